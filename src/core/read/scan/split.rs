//! Tokens to fields. Each field remembers how strongly it was parted from the last, so a line keeps its groups.

use compact_str::CompactString;

use super::token::{Separator, Token, TokenKind};
use crate::core::read::field::{Field, Form};
use crate::core::text::fraction::Fraction;
use crate::core::text::{number, write};

/// How far apart the end of a list sets two fields. Each further list that ends there adds one.
const LIST_END: u8 = Separator::Break as u8;

/// `is_code` if every string is quoted as a matter of course, so that `"."` is still an empty cell.
pub fn fields(tokens: &[Token], is_code: bool) -> Vec<Field> {
    let in_cell = InCell::of(tokens);
    let parts = |at: usize| match tokens[at].class {
        TokenKind::Parts(separator) if !in_cell.holds(tokens, at) => Some(separator),
        _ => None,
    };
    let is_content =
        |at: usize| parts(at).is_none() && !matches!(tokens[at].class, TokenKind::Open | TokenKind::Close);
    let has_separators = (0..tokens.len()).any(|at| parts(at).is_some());

    let mut splitter = Splitter { is_code, has_separators, ..Splitter::default() };
    let mut at = 0;
    while at < tokens.len() {
        let start = at;
        at += 1;
        match (parts(start), tokens[start].class) {
            (Some(separator), _) => splitter.part(separator, &tokens[start]),
            (_, TokenKind::Open) => splitter.open(),
            (_, TokenKind::Close) => splitter.close(&tokens[start]),
            _ => {
                at += (at..tokens.len()).take_while(|&next| is_content(next)).count();
                splitter.piece(&tokens[start..at]);
            }
        }
    }
    splitter.finish()
}

/// Which of a line's commas and slashes are inside its cells, as in `1,012 1,019` and `1/2 3/4`.
struct InCell {
    commas: bool,
    slashes: bool,
}

impl InCell {
    fn of(tokens: &[Token]) -> Self {
        let is = |token: &Token, separator| token.class == TokenKind::Parts(separator);
        let is_inner = |token: &Token| token.is_content() || is(token, Separator::Comma);
        let words = || tokens.chunk_by(|a, b| is_inner(a) && is_inner(b) && b.spaces == 0);
        let is_cell = |word: &[Token]| match word.iter().filter(|token| is(token, Separator::Comma)).count() {
            0 => !matches!(word[0].class, TokenKind::Open),
            1 => word.windows(3).any(|three| {
                is(&three[1], Separator::Comma)
                    && three[2].class == TokenKind::Digits
                    && three[0].class == TokenKind::Digits
            }),
            _ => number::is_number(&text(word)),
        };
        let has = |separator| tokens.iter().any(|token| is(token, separator));
        let commas = has(Separator::Comma) && words().nth(1).is_some() && words().all(is_cell);

        // In `8 1 6/3 5 7/4 9 2` and `8/1/6`, slashes part rows and cells.
        let rows = || tokens.split(|token| is(token, Separator::Slash));
        let width = |row: &[Token]| row.chunk_by(Token::touches).filter(|word| word[0].is_content()).count();
        let slashes = has(Separator::Slash) && {
            let order = rows().count();
            let is_square = order > 2 && rows().filter(|row| width(row) == order).count() + 1 >= order;
            let is_one_word =
                rows().all(|row| width(row) < 2) && tokens.iter().skip(1).all(|token| token.spaces == 0);
            let has_spaced = tokens.iter().any(|token| is(token, Separator::Slash) && token.spaces > 0);
            has_spaced || !(is_square || is_one_word && order > 2)
        };
        Self { commas, slashes }
    }

    fn holds(&self, tokens: &[Token], at: usize) -> bool {
        let is_tight =
            || at > 0 && tokens[at].spaces == 0 && tokens.get(at + 1).is_some_and(|next| next.spaces == 0);
        match tokens[at].class {
            TokenKind::Parts(Separator::Comma) => self.commas,
            TokenKind::Parts(Separator::Slash) => self.slashes && is_tight(),
            _ => false,
        }
    }
}

#[derive(Default)]
struct Splitter {
    is_code: bool,
    has_separators: bool,
    fields: Vec<Field>,
    /// How far the next field is from the last.
    apart: u8,
    /// The separator that was passed last, if no field has followed it.
    pending: Option<Separator>,
    /// For each bracket that is open, how many fields came before it.
    opened: Vec<usize>,
    is_after_bracket: bool,
}

impl Splitter {
    fn push(&mut self, field: Field, end: u32, spaces: u8) {
        let apart = std::mem::take(&mut self.apart).max(Separator::Space as u8);
        self.fields.push(Field { apart, end, spaces, ..field });
        (self.pending, self.is_after_bracket) = (None, false);
    }

    fn part(&mut self, separator: Separator, token: &Token) {
        let is_first = self.fields.is_empty() && self.pending.is_none() && !self.is_after_bracket;
        if is_first || self.pending == Some(separator) {
            let form = if is_first && separator == Separator::Bar { Form::Outside } else { Form::Gap };
            self.apart = separator as u8;
            self.push(Field { form, ..Field::default() }, token.end, 0);
        }
        self.apart = self.apart.max(separator as u8);
        self.pending = Some(separator).filter(|_| !self.is_after_bracket || separator == Separator::Bar);
    }

    fn open(&mut self) {
        self.opened.push(self.fields.len());
        self.is_after_bracket = true;
    }

    /// Brackets round one cell, as in `[Q][ ]` or a game's `(2)`, make no group.
    fn close(&mut self, token: &Token) {
        match self.opened.pop().map(|before| self.fields.len() - before) {
            Some(0) if token.spaces > 0 => self.push(Field::new("", true), token.end, 0),
            Some(0 | 1) => {}
            _ => self.apart = self.apart.max(LIST_END).saturating_add(1),
        }
        (self.pending, self.is_after_bracket) = (None, true);
    }

    /// Between separators, `low dose` and `1 1/2` are one cell, but `8 1 6` is three.
    fn piece(&mut self, tokens: &[Token]) {
        let words = || tokens.chunk_by(|_, next| next.spaces == 0);
        let is_phrase = self.has_separators && words().nth(1).is_some() && {
            let whole = Field::new(&text(tokens), false);
            let is_quoted = tokens.iter().any(|token| token.class == TokenKind::Quoted);
            !is_quoted && (whole.form == Form::Word || Fraction::of(&whole.text).is_some())
        };
        for word in tokens.chunk_by(|_, next| is_phrase || next.spaces == 0) {
            self.push(self.field(word), word[word.len() - 1].end, word[0].spaces);
        }
    }

    fn field(&self, word: &[Token]) -> Field {
        match word {
            [only] if only.class == TokenKind::Quoted => {
                let is_literal = only.text.starts_with('"') && !self.is_code && self.opened.is_empty();
                let inside = unquoted(only.text);
                let inside = if is_literal { &inside } else { inside.trim() };
                Field::new(inside, is_literal || inside.is_empty())
            }
            [only] => Field::new(only.text, false),
            _ => {
                let text = text(word);
                let bold = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
                Field::new(
                    bold.filter(|text| {
                        number::is_digits(text) || self.has_separators && text.contains(char::is_alphabetic)
                    })
                    .unwrap_or(&text),
                    false,
                )
            }
        }
    }

    /// Only what parts the cells can leave an empty one. In `8 1 6;` and `| Q . . |` the others frame the row.
    fn finish(mut self) -> Vec<Field> {
        if let Some(separator) = self.pending {
            let form = if separator == Separator::Bar { Form::Outside } else { Form::Gap };
            self.push(Field { form, ..Field::default() }, 0, 0);
        }
        let weakest = self.fields.iter().skip(1).map(|field| field.apart).min().unwrap_or(0);
        let is_parting = ![Separator::Slash as u8, Separator::Break as u8].contains(&weakest);
        let mut next_apart =
            self.fields.iter().skip(1).map(|field| field.apart).collect::<Vec<_>>().into_iter();
        self.fields.retain(|field| {
            let beside = next_apart.next().unwrap_or(field.apart).min(field.apart);
            !field.is_gap() || is_parting && beside <= weakest
        });
        self.fields.shrink_to_fit();
        self.fields
    }
}

/// What is inside the quotes, without the apostrophe that guards a formula.
fn unquoted(string: &str) -> String {
    let mut chars = string.chars();
    let (quote, _) = (chars.next(), chars.next_back());
    let mut inside =
        if quote == Some('"') { chars.as_str().replace("\"\"", "\"") } else { chars.as_str().into() };
    if inside.starts_with('\'') && write::is_formula(inside.trim_start_matches('\'')) {
        inside.remove(0);
    }
    inside
}

/// The tokens as they show, with one space wherever they have any between them.
pub fn text(tokens: &[Token]) -> CompactString {
    let mut text = CompactString::default();
    for token in tokens {
        if token.spaces > 0 && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(token.text);
    }
    text
}
