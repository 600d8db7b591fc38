//! A diagnosis, said as a good teaching assistant would: what the method does, what the program did, and no code.

mod code;
mod conditions;
mod crash;
pub mod driver;
pub(crate) mod latin;
pub(crate) mod magic;
pub(crate) mod queens;

pub use code::Code;
use serde::{Deserialize, Serialize};

use super::words::{excerpt, list};
use super::{Finding, Marks, Scene, Stroke};
use crate::core::grid::Cell;

/// A sentence about some cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl From<&Remark> for Finding {
    fn from(remark: &Remark) -> Self {
        Self::new("remarks", remark.text.clone(), remark.cells.clone())
    }
}

/// How an output compares with the right one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub is_match: bool,
    pub codes: Vec<Code>,
    pub headline: String,
    pub remarks: Vec<Remark>,
    /// The program's move, and the right one.
    pub strokes: Vec<Stroke>,
    /// Where the right move ends, and where the program's does.
    pub ends: Option<(Cell, Option<Cell>)>,
    /// The step on Build at which the program goes wrong.
    pub link: Option<String>,
    /// Two lines to set one above the other.
    pub excerpt: Option<String>,
}

impl Feedback {
    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.remarks.push(Remark { text: text.into(), cells: Vec::new() });
    }

    pub(crate) fn blame(&mut self, code: Code, text: impl Into<String>) {
        if let Err(place) = self.codes.binary_search(&code) {
            self.codes.insert(place, code);
        }
        self.say(text);
    }

    /// Ties the last thing said to these cells.
    fn point_at(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(remark) = self.remarks.last_mut() {
            remark.cells.extend(cells);
        }
    }

    fn say_first_difference(&mut self, name: &str, cell: Cell, expected: &str, found: &str) {
        let found = if found.is_empty() { "nothing".to_owned() } else { excerpt(found) };
        self.say(format!(
            "The first difference from {name} is in {cell}: expected {expected}, found {found}."
        ));
        self.point_at([cell]);
    }

    /// It is a match, with this headline, unless something was blamed.
    fn conclude(mut self, matched: impl Into<String>) -> Self {
        if !self.codes.is_empty() {
            return self.conclude_mismatch();
        }
        self.is_match = true;
        self.headline = matched.into();
        self
    }

    fn conclude_mismatch(mut self) -> Self {
        let rules: Vec<&str> =
            self.codes.iter().filter(|&&code| code != Code::Crash).map(|code| code.name()).collect();
        let verdict = if self.codes.contains(&Code::Crash) {
            "It does not match: the program crashed."
        } else if rules.is_empty() {
            "It does not match the expected output."
        } else {
            "It does not match."
        };
        self.is_match = false;
        self.headline = if rules.is_empty() {
            verdict.to_owned()
        } else {
            format!("{verdict} Look at {}.", list(&rules))
        };
        self
    }

    /// The headline, and then each remark.
    pub(crate) fn sentences(&self) -> impl Iterator<Item = &str> {
        [&*self.headline].into_iter().chain(self.remarks.iter().map(|remark| &*remark.text))
    }

    /// The value of `data-mistakes`.
    pub fn mistakes(&self) -> String {
        self.codes.iter().map(|code| code.slug()).collect::<Vec<_>>().join(" ")
    }

    pub fn draw(&self, scene: &mut Scene) {
        let size = scene.size();
        if let Some((right, found)) = self.ends.filter(|&(right, _)| size.contains(right)) {
            scene.mark(&[right], Marks::CURRENT);
            scene.mark(found.filter(|&found| size.contains(found)).as_slice(), Marks::CONFLICT);
            scene.latest = Some(right);
        }
        scene.strokes.extend(&self.strokes);
    }
}
