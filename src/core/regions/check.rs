//! Which queens clash, and which squares they rule out.

use super::{Board, Region};
use crate::core::grid::{Cell, Grid, Line};

/// Why some queens cannot all stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// They share this row or column.
    Line(Line),
    /// They share this region.
    Region(Region),
    /// The two touch at a corner.
    Corner,
}

/// Two or more queens that break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The rule.
    pub clash: Clash,
    /// The queens, in reading order.
    pub queens: Vec<Cell>,
}

/// How a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No rule is broken, and more queens are needed.
    Safe,
    /// No rule is broken, and each row has its queen.
    Solved,
    /// Some queens break a rule.
    Conflict,
    /// It has too few regions or too many, so it is not yet a puzzle.
    NoMap,
}

impl Board {
    /// How the board stands.
    pub fn verdict(&self) -> Verdict {
        if self.map().is_err() {
            Verdict::NoMap
        } else if !self.conflicts().is_empty() {
            Verdict::Conflict
        } else if self.queens().len() == self.side() {
            Verdict::Solved
        } else {
            Verdict::Safe
        }
    }

    /// Every row, column and region that holds more than one queen, and then every pair that touches at a corner.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let queens = || self.queens().iter().copied();
        let in_lines = Line::rows_and_columns(self.side())
            .map(|line| (Clash::Line(line), queens().filter(|&queen| line.contains(queen)).collect()));
        let in_regions = Region::all().map(|region| {
            (Clash::Region(region), queens().filter(|&queen| self.squares()[queen] == region).collect())
        });
        let at_corners = queens().flat_map(|above| {
            let below = queens()
                .filter(move |below| below.row == above.row + 1 && below.col.abs_diff(above.col) == 1);
            below.map(move |below| (Clash::Corner, vec![above, below]))
        });
        let groups = in_lines.chain(in_regions).chain(at_corners);
        groups
            .map(|(clash, queens)| Conflict { clash, queens })
            .filter(|group| group.queens.len() > 1)
            .collect()
    }

    /// Whether two different squares cannot both have a queen.
    pub fn are_rivals(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        a != b && (down == 0 || across == 0 || down + across == 2 || self.squares()[a] == self.squares()[b])
    }

    /// The squares that a queen on `from` would rule out.
    pub fn attacked_from(&self, from: Cell) -> Vec<Cell> {
        self.size()
            .cells()
            .filter(|&cell| self.size().contains(from) && self.are_rivals(from, cell))
            .collect()
    }

    /// Which empty squares are ruled out.
    pub fn threats(&self) -> Grid<bool> {
        Grid::from_fn(self.size(), |cell| {
            !self.queens().contains(&cell) && self.queens().iter().any(|&queen| self.are_rivals(queen, cell))
        })
    }
}
