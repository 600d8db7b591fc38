//! A text as rows of fields, from form alone. Titles and rules are rows too.

mod body;
mod latex;
mod markup;
mod slabs;
mod split;
mod token;

use std::ops::Range;

pub(super) use self::token::{Separator, Token, TokenKind};
use super::field::{Field, Form};
use super::{MOST_LINES, MOST_TOKENS, ReadError};

// How far apart each thing sets two rows.
pub(super) const RULE: u8 = 1;
pub(super) const BLANK: u8 = 2;
const LIST_END: u8 = 8;
/// Rows this far apart are never in one board.
pub(super) const APART: u8 = 100;

/// One line, or one row of a list or a table that does not keep to lines.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub lines: Range<usize>,
    /// Its line, if it has exactly one.
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    /// The tokens before its cells: a prompt, a label or a comment mark.
    pub lead: &'a [Token<'a>],
    /// The tokens after its cells.
    pub tail: &'a [Token<'a>],
    pub cells: Vec<Field>,
    /// How far it is set apart from the row above.
    pub gap: u8,
}

impl Row<'_> {
    /// The words before its cells.
    pub fn title(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.lead
            .iter()
            .filter(|token| matches!(token.class, TokenKind::Letters | TokenKind::Quoted))
            .map(|token| token.text)
    }

    pub fn is_titled(&self) -> bool {
        self.title().next().is_some()
    }

    pub fn filled(&self) -> impl Iterator<Item = &Field> + Clone {
        self.cells.iter().filter(|cell| !cell.is_gap())
    }

    /// Where its lead ends in its line.
    pub fn start(&self) -> usize {
        self.lead.last().map_or(0, |token| token.end as usize)
    }

    /// Its fields if words are cells too. Only a label, or a prompt that ends in a sign, is left out.
    pub fn words(&self) -> Vec<Field> {
        if self.tokens.is_empty() || self.cells.is_empty() {
            return self.cells.clone();
        }
        let ends_prompt = |pair: &[Token]| {
            pair[0].text != ">" && body::ends_prompt(&pair[0]) && pair[0].spaces == 0 && pair[1].spaces > 0
        };
        let prompt = self.tokens.windows(2).rposition(ends_prompt).map(|at| at + 1).filter(|&at| at > 1);
        let start = prompt.unwrap_or_else(|| body::label(self.tokens));
        let mut words = split::fields(&self.tokens[start..], is_from_r(self.tokens));
        // A spreadsheet may have a whole row in one cell, after its name.
        if let [name, row] = &words[..]
            && row.is_literal
            && row.text.matches(',').count() > 1
        {
            let cells =
                row.text.split(',').map(|cell| Field { apart: row.apart, ..Field::new(cell.trim(), false) });
            words = [name.clone()].into_iter().chain(cells).collect();
        }
        words
    }

    /// Its fields if nothing at all is left out.
    pub fn verbatim(&self) -> Vec<Field> {
        split::fields(self.tokens, false)
    }

    /// Whether its title is parted from its cells as they are from each other, as in `kale,1,2`.
    pub fn is_title_a_field(&self) -> bool {
        let is_parting = |token: &Token| matches!(token.text, "," | ";");
        self.is_titled() && self.tokens.get(self.lead.len()).is_some_and(is_parting)
    }

    /// The total of `8 1 6 = 15` or `8 1 6 (sum: 15)`.
    pub fn total(&self) -> Option<i64> {
        let is_marker = |token: &Token| {
            body::ends_prompt(token)
                || ["sum", "total"].iter().any(|word| token.text.eq_ignore_ascii_case(word))
        };
        let marker = self.tail.iter().rposition(is_marker)?;
        let fields = split::fields(&self.tail[marker + 1..], false);
        fields.iter().find(|field| !field.is_gap())?.whole()
    }
}

/// The tokens of a text, line by line.
pub(super) struct Scan<'a> {
    tokens: Vec<Token<'a>>,
    lines: Vec<ScannedLine<'a>>,
}

/// A line that is not empty.
struct ScannedLine<'a> {
    number: usize,
    text: &'a str,
    tokens: Range<usize>,
}

impl<'a> Scan<'a> {
    pub fn new(lines: &mut dyn Iterator<Item = (usize, &'a str)>) -> Result<Self, ReadError> {
        let mut scan = Self { tokens: Vec::new(), lines: Vec::new() };
        let mut lines = lines.filter(|(_, text)| !text.is_empty()).peekable();
        while let Some((number, mut text)) = lines.next() {
            let start = scan.tokens.len();
            token::cut(text, &mut scan.tokens, MOST_TOKENS);
            if scan.tokens.len() > MOST_TOKENS || scan.lines.len() == MOST_LINES {
                return Err(ReadError::TooMuchText);
            }
            let end = start + body::without_trailer(&scan.tokens[start..], lines.peek().is_none());
            if end < scan.tokens.len() && scan.tokens[end].spaces == 0 {
                text = &text[..scan.tokens[end - 1].end as usize];
            }
            scan.tokens.truncate(end);
            scan.lines.push(ScannedLine { number, text, tokens: start..end });
        }
        Ok(scan)
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        let (mut at, mut gap, mut depth, mut next_line) = (0, 0_u8, 0_usize, 0);
        while let Some(line) = self.lines.get(at) {
            gap = gap.saturating_add(BLANK * (line.number - next_line).min(3) as u8);
            if let Some((length, table)) = markup::table(&self.lines[at..]) {
                rows.extend(table);
                (at, gap) = (at + length, APART);
            } else {
                let last = &self.lines[at + self.wrapped_list(at, depth)];
                let tokens = &self.tokens[line.tokens.start..last.tokens.end];
                let text = if last.number == line.number { line.text } else { "" };
                at += 1 + self.wrapped_list(at, depth);
                let count = |class| tokens.iter().filter(|token| token.class == class).count();
                depth = (depth + count(TokenKind::Open)).saturating_sub(count(TokenKind::Close));
                let ended = count(TokenKind::Close).saturating_sub(count(TokenKind::Open)).min(3) as u8;
                rows.push(Row {
                    lines: line.number..last.number + 1,
                    text,
                    gap: gap.min(APART),
                    ..row(tokens)
                });
                gap = LIST_END * ended;
            }
            next_line = self.lines[at - 1].number + 1;
        }
        slabs::joined(rows)
    }

    /// How many more lines the list takes that is left open on this one, if its line ends part nothing.
    fn wrapped_list(&self, at: usize, depth: usize) -> usize {
        let tokens = |line: &ScannedLine| &self.tokens[line.tokens.clone()];
        let is_bracket = |token: &&Token| matches!(token.class, TokenKind::Open | TokenKind::Close);
        let first = tokens(&self.lines[at]);
        if first.iter().rfind(is_bracket).is_none_or(|last| last.class == TokenKind::Close) {
            return 0;
        }
        let mut goes_on = depth > 0 || first.iter().filter(is_bracket).count() > 1 && first[0].text == "[";
        for (more, pair) in self.lines[at..].windows(2).enumerate() {
            goes_on |= tokens(&pair[0]).last().is_some_and(|last| last.text == ",");
            let line = tokens(&pair[1]);
            let bracket = line.iter().position(|token| is_bracket(&token));
            let is_prose =
                |token: &Token| token.class == TokenKind::Letters && super::field::is_word(token.text);
            if line[..bracket.unwrap_or(line.len())].iter().any(|token| is_prose(token) || token.text == "|")
            {
                break;
            } else if let Some(bracket) = bracket {
                return if goes_on && line[bracket].class == TokenKind::Close { more + 1 } else { 0 };
            }
        }
        0
    }
}

fn row<'a>(tokens: &'a [Token<'a>]) -> Row<'a> {
    let mut stretches = body::find(tokens);
    let mut cells: Vec<Field> = Vec::new();
    for stretch in &stretches {
        let mut more = split::fields(&tokens[stretch.clone()], is_from_r(tokens));
        // What parts a row from its title or its remark leaves no empty cell.
        if stretch.end < tokens.len() {
            more.pop_if(|last| last.form == Form::Gap);
        }
        if stretch.start > 0 && more.first().is_some_and(|first| first.form == Form::Gap) {
            more.remove(0);
        }
        if cells.is_empty() {
            cells = more;
        } else if let Some(first) = more.first_mut() {
            first.apart = u8::MAX;
            cells.append(&mut more);
        }
    }
    if cells.iter().all(Field::is_gap) {
        stretches = Vec::from_iter(Some(body::label(tokens)..tokens.len()));
        cells = split::fields(&tokens[stretches[0].clone()], is_from_r(tokens));
    }
    let (start, end) = (stretches[0].start, stretches[stretches.len() - 1].end);
    Row { tokens, lead: &tokens[..start], tail: &tokens[end..], cells, ..Row::default() }
}

fn is_from_r(tokens: &[Token]) -> bool {
    tokens[..body::label(tokens)].last().is_some_and(|last| last.text == "]")
}
