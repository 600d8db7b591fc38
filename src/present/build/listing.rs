//! The loop behind a method, as pseudocode, at one of the method's own steps.

use crate::core::bounds::Bounds;
use crate::core::link::Link;

/// The numbers that lines have, on the page and in links.
pub const LINE: Bounds = Bounds::new("Line", 1, 10);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub lines: Vec<CodeLine>,
    /// The number of the line that decides this step.
    pub current: Option<usize>,
    /// Each variable, with its value after the step.
    pub values: Vec<(&'static str, String)>,
    pub note: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeLine {
    pub code: String,
    /// The line with its values put in, if this step ran it.
    pub worked: Option<String>,
}

impl Listing {
    pub(super) fn new(code: &str, note: &'static str) -> Self {
        let line = |code: &str| CodeLine { code: code.to_owned(), worked: None };
        Self { lines: code.lines().map(line).collect(), note, ..Self::default() }
    }

    pub(super) fn run(&mut self, line: usize, worked: impl Into<String>) {
        self.lines[line - 1].worked = Some(worked.into());
    }

    pub(super) fn set(&mut self, name: &'static str, value: impl ToString) {
        self.values.push((name, value.to_string()));
    }
}

/// Opens the loop on a Build page, and marks the line at which a program goes wrong if that is known.
pub fn pointing_at(link: Link, line: Option<usize>) -> Link {
    link.with("loop", "on").with_some("line", line)
}
