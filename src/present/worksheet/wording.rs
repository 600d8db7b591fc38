//! The words that a worksheet prints. A teacher can replace each phrase, so as to set it in any language.

use crate::core::link::Link;
use crate::present::Params;

/// Where a phrase has its number, or its title.
const SLOT: char = '#';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phrase {
    Title,
    Name,
    Instruction,
    Puzzle,
    /// Under a square whose total is part of the question.
    Total,
    /// Under a square of 1 to n².
    Unused,
    Key,
    KeyNote,
    Answer,
}

impl Phrase {
    pub const ALL: [Self; 9] = [
        Self::Title,
        Self::Name,
        Self::Instruction,
        Self::Puzzle,
        Self::Total,
        Self::Unused,
        Self::Key,
        Self::KeyNote,
        Self::Answer,
    ];

    /// Its name in a link, and on the page.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Title => ("title", "Title"),
            Self::Name => ("say-name", "Name line"),
            Self::Instruction => ("say-instruction", "Instruction"),
            Self::Puzzle => ("say-puzzle", "Over a puzzle"),
            Self::Total => ("say-total", "The total"),
            Self::Unused => ("say-unused", "Numbers to use"),
            Self::Key => ("say-key", "Key’s title"),
            Self::KeyNote => ("say-key-note", "Key’s note"),
            Self::Answer => ("say-answer", "Over an answer"),
        }
    }

    /// The most characters that leave a page as many puzzles.
    pub fn longest(self) -> usize {
        if matches!(self, Self::Instruction | Self::KeyNote) { 200 } else { 80 }
    }
}

/// A phrase as it is printed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printed {
    pub text: String,
    /// The teacher wrote it, so a browser must not translate it.
    pub is_own: bool,
}

impl Printed {
    /// A phrase with no slot has the filling after it, so that nothing is left off the sheet.
    pub(super) fn filled(&self, filling: &str) -> Self {
        let text = match self.text.split_once(SLOT) {
            Some((before, after)) => [before, filling, after].concat(),
            None => format!("{} {filling}", self.text.trim_end()),
        };
        Self { text, ..*self }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Wording {
    /// In the order of [`Phrase::ALL`]. An empty one is as usual.
    own: [String; Phrase::ALL.len()],
    pub has_decimal_comma: bool,
}

impl Wording {
    pub(super) fn from_link(params: &Params) -> Self {
        let own = |phrase: Phrase| {
            params.link.get(phrase.names().0).unwrap_or_default().chars().take(phrase.longest()).collect()
        };
        let has_decimal_comma = params.choice("decimal", &["point", "comma"]) == Some(1);
        Self { own: Phrase::ALL.map(own), has_decimal_comma }
    }

    pub(super) fn add_to(&self, link: Link) -> Link {
        let add = |link: Link, phrase: Phrase| {
            link.with_some(phrase.names().0, Some(self.own(phrase)).filter(|own| !own.is_empty()))
        };
        Phrase::ALL
            .into_iter()
            .fold(link, add)
            .with_some("decimal", self.has_decimal_comma.then_some("comma"))
    }

    pub fn own(&self, phrase: Phrase) -> &str {
        &self.own[phrase as usize]
    }

    pub fn set(&mut self, phrase: Phrase, text: String) {
        self.own[phrase as usize] = text;
    }

    /// Whether nothing but the title has been changed.
    pub fn is_usual(&self) -> bool {
        self.own[1..].iter().all(String::is_empty) && !self.has_decimal_comma
    }

    /// A text with the chosen mark in its decimals.
    pub(super) fn decimals(&self, text: &str) -> String {
        let is_digit =
            |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
        let is_point =
            |at: usize| self.has_decimal_comma && is_digit(at.checked_sub(1)) && is_digit(Some(at + 1));
        text.char_indices().map(|(at, c)| if c == '.' && is_point(at) { ',' } else { c }).collect()
    }
}
