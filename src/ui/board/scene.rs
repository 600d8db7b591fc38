//! What a board shows, as plain data. Pages make a scene; the board knows no rules.

use super::Tint;
use crate::core::grid::{Cell, Grid, Line, Size};

/// What is in a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Queen,
    Number(i64),
    /// An index into [`Scene::symbols`].
    Symbol(u16),
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Marks: u8 {
        const THREATENED = 1;
        const CONFLICT = 1 << 1;
        /// Something that is pointed at bears on this cell.
        const LIT = 1 << 2;
    }
}

/// A cell's whole appearance. It is redrawn only when this changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub content: Content,
    pub marks: Marks,
    pub tint: Tint,
}

impl From<Content> for Look {
    #[inline]
    fn from(content: Content) -> Self {
        Self { content, marks: Marks::empty(), tint: Tint::NONE }
    }
}

/// A line's total, in the margin.
#[derive(Clone, Copy, PartialEq)]
pub struct Sum {
    pub line: Line,
    /// Unknown while the line has empty cells.
    pub total: Option<i64>,
    pub is_wrong: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub looks: Grid<Look>,
    pub is_chequered: bool,
    pub is_won: bool,
    pub symbols: Vec<String>,
    /// The most characters in any cell.
    pub widest: usize,
    /// None, or each row, each column, then the diagonals ↘ and ↗.
    pub sums: Vec<Sum>,
    pub strokes: Vec<super::Stroke>,
}

impl Scene {
    pub fn size(&self) -> Size {
        self.looks.size()
    }

    pub fn mark(&mut self, cells: &[Cell], marks: Marks) {
        for &cell in cells {
            self.looks[cell].marks |= marks;
        }
    }

    /// What is written in a cell.
    pub fn text(&self, content: Content) -> String {
        match content {
            Content::Empty | Content::Queen => String::new(),
            Content::Number(number) => number.to_string(),
            Content::Symbol(index) => self.symbols[usize::from(index)].clone(),
        }
    }

    /// The most characters in any sum, or 0 if there are no sums.
    pub fn widest_sum(&self) -> usize {
        self.sums.iter().map(|sum| digits(sum.total.unwrap_or(0))).max().unwrap_or(0)
    }
}

/// The characters that a number takes.
pub fn digits(number: i64) -> usize {
    usize::from(number < 0) + number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1
}
