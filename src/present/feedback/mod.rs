//! What the judge found, said as a good teaching assistant would: what was asked for, what the program did, and no code.

mod code;
mod conditions;
pub(crate) mod crash;
pub mod driver;
mod either;
mod finding;
pub mod latin;
pub mod magic;
pub(crate) mod queens;

pub use code::name;
pub use finding::of;
use serde::{Deserialize, Serialize};

use super::words::excerpt;
use super::{Marks, Observation, Scene, Stroke};
use crate::core::grid::Cell;

/// A sentence about some cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl From<&Remark> for Observation {
    fn from(remark: &Remark) -> Self {
        Self::new("remarks", remark.text.clone(), remark.cells.clone())
    }
}

/// What there is to say of a board beyond its own verdict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// It comes before the board's own verdict.
    pub headline: Option<String>,
    /// Whether the board's own verdict, if it is a good one, would mislead.
    pub overrules: bool,
    /// The cause in a word or two, where no code names it.
    pub label: Option<String>,
    pub remarks: Vec<Remark>,
    /// In small print: what was not checked.
    pub notes: Vec<String>,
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
