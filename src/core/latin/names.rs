//! A list of names, for symbols or for an experiment's conditions.

use crate::core::grid::MAX_SIDE;
use crate::core::text::excerpt;

const LONGEST: usize = 200;

/// Why a list is not [`Names`]. Places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadNames {
    /// There are this many, which is too few or too many.
    #[error("There must be from 2 to {MAX_SIDE} names, not {0}.")]
    Count(usize),
    /// The name in this place is empty.
    #[error("Name {} is empty. Give it a name, or take it out.", .0 + 1)]
    Empty(usize),
    /// The name in this place is too long, or is more than one line.
    #[error("Name {} must be one line of at most {LONGEST} characters.", .0 + 1)]
    Long(usize),
    /// This name is there twice.
    #[error("“{}” is a duplicate: it is there twice, and each name must be different.", excerpt(.0))]
    Duplicate(String),
}

/// From 2 to 99 different names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Vec<String>);

impl Names {
    /// Checks a list. Spaces round a name are dropped.
    pub fn new(names: &[impl AsRef<str>]) -> Result<Self, BadNames> {
        if !(2..=MAX_SIDE).contains(&names.len()) {
            return Err(BadNames::Count(names.len()));
        }
        let mut kept: Vec<String> = Vec::new();
        for (place, name) in names.iter().map(|name| name.as_ref().trim()).enumerate() {
            if name.is_empty() {
                return Err(BadNames::Empty(place));
            } else if name.chars().count() > LONGEST || name.contains(['\n', '\r']) {
                return Err(BadNames::Long(place));
            } else if kept.iter().any(|earlier| earlier == name) {
                return Err(BadNames::Duplicate(name.to_owned()));
            }
            kept.push(name.to_owned());
        }
        Ok(Self(kept))
    }

    /// Reads a name on each line, or one line of names parted by tabs, semicolons, commas or spaces.
    ///
    /// ```
    /// # use quadrille::core::latin::Names;
    /// assert_eq!(Names::parse("low dose, high dose")?.get(), ["low dose", "high dose"]);
    /// assert_eq!(Names::parse("1,5 mg\n3 mg\n")?.get(), ["1,5 mg", "3 mg"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, BadNames> {
        let text = text.trim();
        let names: Vec<&str> = match ['\n', '\t', ';', ','].into_iter().find(|&mark| text.contains(mark)) {
            Some(mark) => text.split_terminator(mark).collect(),
            None => text.split_whitespace().collect(),
        };
        Self::new(&names)
    }

    /// The names, in order.
    pub fn get(&self) -> &[String] {
        &self.0
    }
}
