//! What a board shows, as plain data. Pages make a scene; the board knows no rules.

use std::fmt::Write;

use super::{Stroke, Tint, words};
use crate::core::grid::{Cell, Grid, Line, Size};
use crate::core::magic::Notation;
use crate::core::regions::Region;

/// What is in a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Occupant {
    #[default]
    Empty,
    Queen,
    /// A queen that is only being tried.
    Trial,
    Cross,
    /// Pencil marks: bit v is set for the number v.
    Notes(u64),
    /// In the units of [`Scene::notation`].
    Number(i64),
    /// How many solutions have a queen here.
    Solutions(u64),
    /// An index into [`Scene::symbols`].
    Symbol(u16),
    /// A symbol, and inside it a number with its own tint.
    Pair(u16, u8, Tint),
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq)]
    pub struct Marks: u8 {
        const THREATENED = 1;
        const CONFLICT = 1 << 1;
        /// The latest step changed this cell.
        const CURRENT = 1 << 2;
        const GIVEN = 1 << 3;
        /// The solver put it there.
        const ADDED = 1 << 4;
        /// The player put it there.
        const ENTERED = 1 << 5;
        /// A hint is about this cell.
        const HINTED = 1 << 6;
        /// It shows its region's letter.
        const LETTERED = 1 << 7;
    }
}

/// A cell's whole appearance. It is redrawn only when this changes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub content: Occupant,
    pub marks: Marks,
    pub tint: Tint,
    pub region: Option<Region>,
}

impl From<Occupant> for Look {
    #[inline]
    fn from(content: Occupant) -> Self {
        Self { content, marks: Marks::empty(), tint: Tint::NONE, region: None }
    }
}

impl Look {
    /// What a screen reader says of a cell that looks like this, and has this text.
    pub fn name(self, cell: Cell, text: &str) -> String {
        const MARKS: [(Marks, &str); 6] = [
            (Marks::THREATENED, ", under attack"),
            (Marks::CONFLICT, ", in conflict"),
            (Marks::CURRENT, ", marked"),
            (Marks::GIVEN, ", given"),
            (Marks::ADDED, ", added"),
            (Marks::HINTED, ", in the hint"),
        ];
        let content = match self.content {
            Occupant::Empty => "empty",
            Occupant::Queen => "queen",
            Occupant::Trial => "being tried",
            Occupant::Cross => "crossed out",
            Occupant::Solutions(count) => &words::count_large(count, "solution"),
            Occupant::Notes(_) => &["pencil marks ", text].concat(),
            Occupant::Number(_) | Occupant::Symbol(_) | Occupant::Pair(..) => text,
        };
        // With room for it all, since a slider step names every cell in view anew.
        let mut name = String::with_capacity(64);
        write!(name, "Row {}, column {}: {content}", cell.row + 1, cell.col + 1).expect("a string has room");
        name.extend(self.region.map(|region| format!(", region {region}")));
        name.extend(MARKS.iter().filter(|(mark, _)| self.marks.contains(*mark)).map(|&(_, words)| words));
        name
    }
}

/// A line's total, in the margin.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sum {
    pub line: Line,
    /// Unknown while the line has empty cells.
    pub total: Option<i64>,
    pub is_wrong: bool,
    /// What an unfinished line is short of the constant, where a player is told that.
    pub lack: Option<i64>,
}

impl Sum {
    /// "Row 2 adds up to 15".
    pub fn name(self, notation: Notation) -> String {
        let line = words::capital(words::line(self.line));
        match (self.total, self.lack) {
            (Some(total), _) => format!("{line} adds up to {}", notation.number(total)),
            (None, Some(lack @ ..0)) => format!("{line} is already {} over", -lack),
            (None, Some(lack)) => format!("{line} lacks {lack}"),
            (None, None) => format!("{line} is not full"),
        }
    }

    /// "15", "+8" for what it lacks, or a dot.
    pub fn text(self, notation: Notation) -> String {
        match (self.total, self.lack) {
            (Some(total), _) => notation.number(total).to_string(),
            (None, Some(lack)) => format!("{lack:+}"),
            (None, None) => "·".to_owned(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub looks: Grid<Look>,
    pub is_chequered: bool,
    /// Where the latest step was. The board keeps it in view.
    pub latest: Option<Cell>,
    pub is_won: bool,
    pub is_heat_map: bool,
    /// Whether the numbers round the board are an array's indexes.
    pub counts_from_zero: bool,
    pub symbols: Vec<String>,
    /// What numbers and sums count, and how they are written.
    pub notation: Notation,
    pub has_decimal_comma: bool,
    /// The most characters in any cell.
    pub widest: usize,
    /// None, or each row, each column, then the diagonals ↘ and ↗.
    pub sums: Vec<Sum>,
    /// The most characters that a sum has, or will have.
    pub widest_sum: usize,
    pub strokes: Vec<Stroke>,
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
    pub fn text(&self, content: Occupant) -> String {
        match content {
            Occupant::Empty | Occupant::Queen | Occupant::Trial => String::new(),
            Occupant::Notes(marks) => {
                let noted = (1..u64::BITS).filter(|number| marks >> number & 1 == 1);
                noted.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
            }
            Occupant::Cross => "×".to_owned(),
            Occupant::Pair(index, number, _) => format!("{},{number}", self.symbols[usize::from(index)]),
            Occupant::Solutions(count @ ..100_000) => count.to_string(),
            Occupant::Solutions(count) => {
                let units = [(1_000_000_000_000, 'T'), (1_000_000_000, 'G'), (1_000_000, 'M')];
                let (size, unit) =
                    units.into_iter().find(|(size, _)| count >= 10 * size).unwrap_or((1000, 'k'));
                format!("{}{unit}", count / size)
            }
            Occupant::Number(units) if self.has_decimal_comma => {
                self.notation.number(units).to_string().replace('.', ",")
            }
            Occupant::Number(units) => self.notation.number(units).to_string(),
            Occupant::Symbol(index) => self.symbols[usize::from(index)].clone(),
        }
    }
}

/// The characters that a number takes.
pub fn digits(number: i64) -> usize {
    usize::from(number < 0) + number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1
}
