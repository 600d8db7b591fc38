//! A cell as it was written, before any puzzle gives it a value.

use std::collections::BTreeSet;

use compact_str::CompactString;

use crate::core::text::fraction::Fraction;
use crate::core::text::{number, syntax};

/// What a field looks like.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Nothing was written, so it is an empty cell or a margin.
    #[default]
    Gap,
    /// The gap outside a bar that begins or ends its line.
    Outside,
    /// A dot, or another way to write an empty cell.
    Blank,
    Number,
    /// Anything else that is too short or too odd to be a word: `Q`, `.Q..`, `b4`, `true`.
    Mark,
    Word,
}

#[derive(Clone, Default)]
pub(super) struct Field {
    /// Ten megabytes hold millions of these, so short ones are not allocated.
    pub text: CompactString,
    pub form: Form,
    /// It was quoted or escaped, so it means what it says, even if that is a dot or nothing.
    pub is_literal: bool,
    /// How strongly it is parted from the field before.
    pub apart: u8,
    /// How many spaces are before it.
    pub spaces: u8,
    /// Where it ends in its line, in bytes.
    pub end: u32,
}

impl Field {
    pub fn new(text: &str, is_literal: bool) -> Self {
        let form = match text {
            "" if is_literal => Form::Blank,
            "" => Form::Gap,
            _ if number::is_digits(text) => Form::Number,
            "." if !is_literal => Form::Blank,
            _ if !is_literal && syntax::is_blank_mark(text) => Form::Blank,
            _ if text.len() == 1 => Form::Mark,
            _ if number::is_number(text) || Fraction::of(text).is_some() => Form::Number,
            _ if text.split(|c: char| !c.is_alphabetic()).any(is_word) => Form::Word,
            _ => Form::Mark,
        };
        Self { text: text.into(), form, is_literal, ..Self::default() }
    }

    pub fn of_char(c: char) -> Self {
        Self::new(c.encode_utf8(&mut [0; 4]), false)
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.form, Form::Gap | Form::Outside)
    }

    /// An empty cell, however it was written.
    pub fn is_empty(&self) -> bool {
        self.is_gap() || self.form == Form::Blank
    }

    pub fn is_number(&self) -> bool {
        self.form == Form::Number
    }

    /// Only punctuation, as in a frame or a comment mark.
    pub fn is_sign(&self) -> bool {
        !self.is_literal && self.text.bytes().all(|byte| byte.is_ascii_punctuation())
    }

    pub fn whole(&self) -> Option<i64> {
        let spelled_out = || number::whole(&self.text, number::Decimal::Point).ok();
        self.is_number().then(|| self.text.parse().ok().or_else(spelled_out)).flatten()
    }

    /// In characters.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }
}

/// Whether letters are a word of a sentence, unlike `A`, `NA`, `true`, `Qu`, `oxoo` and the `Qb` of `Qb4`.
pub(super) fn is_word(letters: &str) -> bool {
    let is_marks =
        letters.chars().all(|c| "QqXxOo".contains(c)) || letters.starts_with('Q') && letters.len() == 2;
    letters.chars().nth(1).is_some()
        && !is_marks
        && !syntax::is_blank_mark(letters)
        && !["true", "false"].iter().any(|truth| letters.eq_ignore_ascii_case(truth))
}

/// The different things that are written in some fields.
pub(super) fn symbols<'a>(fields: impl IntoIterator<Item = &'a Field>) -> BTreeSet<&'a str> {
    let mut symbols = BTreeSet::new();
    symbols.extend(fields.into_iter().filter(|field| !field.is_empty()).map(|field| &*field.text));
    symbols
}

/// Whether the fields count from the start: `0 1 2`, `1 2 3`, `A B C`, `V1 V2 V3`, or backwards.
pub(super) fn is_count<'a>(fields: impl IntoIterator<Item = &'a Field>) -> bool {
    let mut first_stem = None;
    let place = |label: &'a Field| {
        let stem = label.text.split_once(|c: char| c.is_ascii_digit()).map(|(stem, _)| stem);
        place(label).filter(|_| *first_stem.get_or_insert(stem) == stem)
    };
    let Some(mut places) = fields.into_iter().map(place).collect::<Option<Vec<i64>>>() else { return false };
    if places.first() > places.last() {
        places.reverse();
    }
    places.len() > 1
        && matches!(places[0], 0 | 1)
        && places.iter().copied().eq((places[0]..).take(places.len()))
}

/// The number in a label, or the place of its letter in the alphabet.
pub(super) fn place(label: &Field) -> Option<i64> {
    match *label.text.as_bytes() {
        _ if label.is_number() => label.whole(),
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => label.text.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
    }
}

/// Whether some of the fields are further apart than others.
pub(super) fn has_groups(fields: &[Field]) -> bool {
    fields.len() > 2 && fields[2..].iter().any(|field| field.apart != fields[1].apart)
}

/// The fields, cut where they are furthest apart.
pub(super) fn groups(fields: &[Field]) -> impl Iterator<Item = &[Field]> {
    let furthest = fields.iter().skip(1).map(|field| field.apart).max();
    fields.chunk_by(move |_, next| Some(next.apart) < furthest)
}
