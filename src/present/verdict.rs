//! How a board stands, in words that point at it.

use crate::core::grid::Cell;
use crate::core::magic::Number;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Won,
    Bad,
}

/// A sentence about some cells.
#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    /// What it and others of its kind are called: "wrong sums".
    pub group: &'static str,
    pub text: String,
    pub cells: Vec<Cell>,
}

impl Observation {
    pub fn new(group: &'static str, text: String, cells: Vec<Cell>) -> Self {
        Self { group, text, cells }
    }

    /// A sentence about no cell in particular.
    pub fn remark(text: impl Into<String>) -> Self {
        Self::new("remarks", text.into(), Vec::new())
    }
}

/// A verdict, put into words.
#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    /// The value of `data-verdict`. It is empty while there is none.
    pub code: &'static str,
    pub tone: Tone,
    pub headline: String,
    pub findings: Vec<Observation>,
    /// A magic square's constant.
    pub constant: Option<Number>,
    /// Whether two Latin squares are orthogonal.
    pub orthogonal: Option<bool>,
}

impl Judgement {
    pub fn new(code: &'static str, tone: Tone, headline: String) -> Self {
        Self { code, tone, headline, findings: Vec::new(), constant: None, orthogonal: None }
    }

    /// What was given has been refused, so nothing is judged. An alert says why.
    pub fn unread() -> Self {
        Self::new("unread", Tone::Plain, "No verdict until this can be read.".to_owned())
    }

    /// Whether there is a verdict.
    pub fn is_given(&self) -> bool {
        !matches!(self.code, "" | "unread")
    }

    /// The answer is on its way.
    pub fn awaited(headline: &str) -> Self {
        Self::new("", Tone::Plain, headline.to_owned())
    }
}
