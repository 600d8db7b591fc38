//! A line as tokens. Nothing is rewritten: each token is a piece of the line, and knows its place.

use crate::core::text::syntax;

/// What parts two cells, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Space = 1,
    Comma,
    Slash,
    Semicolon,
    Tab,
    Bar,
    /// A line end inside a line, such as `\n` in a string.
    Break,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Digits,
    Letters,
    /// A date or a time of day.
    Stamp,
    Quoted,
    Open,
    Close,
    Parts(Separator),
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub class: TokenKind,
    /// Where it ends in its line, in bytes.
    pub end: u32,
    /// How many spaces are before it.
    pub spaces: u8,
}

impl Token<'_> {
    /// Whether it is all or part of a cell or a word.
    pub fn is_content(&self) -> bool {
        !matches!(self.class, TokenKind::Open | TokenKind::Close | TokenKind::Parts(_))
    }

    /// Whether the two are parts of one word.
    pub fn touches(&self, next: &Self) -> bool {
        self.is_content() && next.is_content() && next.spaces == 0
    }
}

/// Adds the tokens of a line, but stops once there are more than `most` in all.
pub fn cut<'a>(line: &'a str, tokens: &mut Vec<Token<'a>>, most: usize) {
    let mut lexer = Lexer { line, at: 0, may_quote: true, string_end: None, is_in_scalar: false };
    let mut spaces = 0_u8;
    while let Some(c) = line[lexer.at..].chars().next().filter(|_| tokens.len() <= most) {
        let start = lexer.at;
        let (class, length) = lexer.next(c);
        lexer.at += length;
        match class {
            Some(class) => {
                let spaces = std::mem::take(&mut spaces);
                tokens.push(Token { text: &line[start..lexer.at], class, end: lexer.at as u32, spaces });
            }
            None => spaces = spaces.saturating_add(u8::from(c.is_whitespace())),
        }
    }
}

struct Lexer<'a> {
    line: &'a str,
    at: usize,
    /// After a quote that does not close, none is tried again, which keeps this linear.
    may_quote: bool,
    /// The place of the quote that closes a string of several cells.
    string_end: Option<usize>,
    /// Inside `np.int64(3)`, which is how NumPy 2 prints 3.
    is_in_scalar: bool,
}

impl Lexer<'_> {
    /// The class and the length of what begins with this character. What does not show has no class.
    fn next(&mut self, c: char) -> (Option<TokenKind>, usize) {
        let rest = &self.line[self.at..];
        let class = match c {
            ' ' => return (None, 1),
            '0'..='9' => {
                let digits = (Some(TokenKind::Digits), length_of(rest, |c| c.is_ascii_digit()));
                return stamp(rest).map_or(digits, |length| (Some(TokenKind::Stamp), length));
            }
            _ if self.string_end == Some(self.at) => TokenKind::Close,
            'n' if scalar_type(rest).is_some() => {
                self.is_in_scalar = true;
                return (None, scalar_type(rest).unwrap_or(1));
            }
            ')' if std::mem::take(&mut self.is_in_scalar) => return (None, 1),
            _ if c.is_alphabetic() => {
                return (Some(TokenKind::Letters), length_of(rest, char::is_alphabetic));
            }
            '"' | '\'' | '“' | '‘' => return self.string(c),
            '\\' if self.string_end > Some(self.at) && rest.starts_with("\\n") => {
                return (Some(TokenKind::Parts(Separator::Break)), 2);
            }
            '\x1b' => return (None, escape(rest)),
            '[' | '{' | '(' => TokenKind::Open,
            ']' | '}' | ')' => TokenKind::Close,
            ',' => TokenKind::Parts(Separator::Comma),
            '/' => TokenKind::Parts(Separator::Slash),
            ';' => TokenKind::Parts(Separator::Semicolon),
            '\t' => TokenKind::Parts(Separator::Tab),
            '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => TokenKind::Parts(Separator::Break),
            _ if syntax::is_bar(c) => TokenKind::Parts(Separator::Bar),
            _ if c.is_whitespace() || c.is_control() || syntax::is_invisible(c) => {
                return (None, c.len_utf8());
            }
            _ => TokenKind::Sign,
        };
        (Some(class), c.len_utf8())
    }

    /// A string is one token, unless it holds several cells: then its quotes are brackets.
    fn string(&mut self, quote: char) -> (Option<TokenKind>, usize) {
        let (before, rest) = self.line.split_at(self.at);
        let sign = (Some(TokenKind::Sign), quote.len_utf8());
        if !self.may_quote
            || self.string_end > Some(self.at)
            || !before.chars().next_back().is_none_or(is_boundary)
        {
            return sign;
        }
        let Some((close, length)) = closing_quote(rest, quote) else {
            self.may_quote = false;
            return sign;
        };
        let (inside, before) = (&rest[quote.len_utf8()..close], before.trim_end());
        let is_alone = before.is_empty() && matches!(rest[length..].trim_end(), "" | ",");
        let is_in_code = is_alone || before.ends_with([':', '=']) || before.trim_start().starts_with('[');
        let cells = || inside.split([' ', ',']).filter(|cell| !cell.is_empty());
        let has_cells =
            cells().count() > 2 && cells().all(|cell| cell.matches(char::is_alphabetic).count() < 2);
        if is_in_code && (has_cells || inside.matches("\\n").count() > 1) {
            self.string_end = Some(self.at + close);
            return (Some(TokenKind::Open), quote.len_utf8());
        }
        (Some(TokenKind::Quoted), length)
    }
}

fn length_of(text: &str, is_part: fn(char) -> bool) -> usize {
    text.find(|c| !is_part(c)).unwrap_or(text.len())
}

fn is_boundary(c: char) -> bool {
    c.is_whitespace() || syntax::is_invisible(c) || syntax::is_bar(c) || ",;:=/[](){}".contains(c)
}

/// Where the quote that ends the string begins and ends. A doubled quote does not end it.
fn closing_quote(text: &str, opening: char) -> Option<(usize, usize)> {
    let quote = match opening {
        '“' => '”',
        '‘' => '’',
        straight => straight,
    };
    let mut chars = text.char_indices().skip(1).peekable();
    while let Some((at, c)) = chars.next() {
        let is_lone = c == quote && chars.next_if(|&(_, next)| next == quote).is_none();
        if is_lone && chars.peek().is_none_or(|&(_, next)| is_boundary(next)) {
            return Some((at, at + c.len_utf8()));
        }
    }
    None
}

/// The length of a leading `np.int64(`.
fn scalar_type(text: &str) -> Option<usize> {
    let name = text.strip_prefix("np.").filter(|name| !name.starts_with("array"))?;
    let length = length_of(name, |c| c.is_ascii_alphanumeric() || c == '_');
    Some("np.".len() + if name[length..].starts_with('(') { length + 1 } else { 0 })
}

/// The length of a terminal's escape sequence, such as a colour.
fn escape(text: &str) -> usize {
    let Some(rest) = text.strip_prefix("\x1b[") else { return 1 };
    let parameters = length_of(rest, |c| matches!(c, ' '..='?'));
    2 + parameters + usize::from(rest[parameters..].starts_with(|c: char| c.is_ascii()))
}

/// The length of a leading date or time.
fn stamp(text: &str) -> Option<usize> {
    const FORMS: [&str; 7] =
        ["9999-99-99", "99-99-9999", "9-99-9999", "99-9-9999", "9-9-9999", "99:99:99", "9:99:99"];
    let fits = |(form, byte): (u8, u8)| match form {
        b'9' => byte.is_ascii_digit(),
        b'-' => b"-/.".contains(&byte),
        _ => byte == form,
    };
    let begins = |form: &&&str| text.len() >= form.len() && form.bytes().zip(text.bytes()).all(fits);
    FORMS.iter().find(begins).map(|form| form.len())
}
