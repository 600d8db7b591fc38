//! What each cell could still hold. To a reasoner, all three puzzles are needs with ways to meet them.

use super::{Filling, Level};
use crate::core::grid::{Cell, Grid, Line};
use crate::core::puzzle::Puzzle;

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub cell: Cell,
    pub value: u8,
}

/// Something that a solution does in exactly one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// This cell holds a number. Its ways are the values.
    Cell(Cell),
    /// This row or column holds this value. Its ways are the places along the line.
    InLine(Line, u8),
    /// The square holds this number. Its ways are the cells in reading order.
    Anywhere(u8),
}

/// The indexes of the set bits, from the lowest.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

/// The cell at that place along a row or column.
pub(super) fn along(line: Line, place: usize) -> Cell {
    match line {
        Line::Column(col) => Cell::new(place, col),
        Line::Row(row) => Cell::new(row, place),
        Line::Falling(_) | Line::Rising(_) => unreachable!("no need is about a diagonal"),
    }
}

#[derive(Clone)]
pub(super) struct Candidates {
    pub filling: Filling,
    /// Bit v is set if the cell holds v, or still could.
    pub open: Grid<u64>,
}

impl Candidates {
    pub fn new(filling: &Filling) -> Self {
        let every_value = (2 << filling.greatest()) - 2;
        let mut candidates = Self { open: filling.values.map(|_| every_value), filling: filling.clone() };
        for cell in filling.filled() {
            candidates.place(Choice { cell, value: filling.values[cell] });
        }
        candidates
    }

    pub fn place(&mut self, Choice { cell, value }: Choice) {
        self.filling.for_rivals(cell, |rival| self.open[rival] &= !(1 << value));
        self.open[cell] = 1 << value;
        self.filling.values[cell] = value;
    }

    pub fn strike(&mut self, choices: &[Choice]) {
        for choice in choices {
            self.open[choice.cell] &= !(1 << choice.value);
        }
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.filling.values[cell] == 0
    }

    /// The needs that it takes just this level to notice.
    pub fn needs(&self, level: Level) -> Vec<Need> {
        let values = 1..=self.filling.greatest();
        let lines = Line::rows_and_columns(self.filling.side());
        match (self.filling.puzzle(), level) {
            (Puzzle::Queens, Level::Easy) | (Puzzle::Latin, Level::Medium) => {
                let mut needs = Vec::with_capacity(2 * self.open.size().area());
                lines.for_each(|line| needs.extend(values.clone().map(|value| Need::InLine(line, value))));
                needs
            }
            (Puzzle::Magic | Puzzle::Latin, Level::Easy) => {
                self.open.size().cells().filter(|&cell| self.is_empty(cell)).map(Need::Cell).collect()
            }
            (Puzzle::Magic, Level::Medium) => values.map(Need::Anywhere).collect(),
            (Puzzle::Regions, _) | (Puzzle::Queens, Level::Medium) | (_, Level::Hard) => Vec::new(),
        }
    }

    /// A bit for each way in which the need could be met.
    #[inline]
    pub fn ways(&self, need: Need) -> u64 {
        let has = |mask: u64, value: u8| mask >> value & 1;
        match need {
            Need::Cell(cell) => self.open[cell],
            Need::InLine(line, value) => {
                let (open, side) = (self.open.values(), self.filling.side());
                let [first, second] =
                    [0, 1].map(|place| along(line, place)).map(|cell| cell.row * side + cell.col);
                (0..side).map(|place| has(open[first + place * (second - first)], value) << place).sum()
            }
            Need::Anywhere(value) => {
                self.open.values().iter().enumerate().map(|(place, &mask)| has(mask, value) << place).sum()
            }
        }
    }

    pub fn choice(&self, need: Need, way: usize) -> Choice {
        match need {
            Need::Cell(cell) => Choice { cell, value: way as u8 },
            Need::InLine(line, value) => Choice { cell: along(line, way), value },
            Need::Anywhere(value) => Choice { cell: self.open.size().cell(way), value },
        }
    }

    pub fn cells(&self, need: Need) -> Vec<Cell> {
        bits(self.ways(need)).map(|way| self.choice(need, way).cell).collect()
    }

    /// The move that the need forces: its only way, if that is not yet taken.
    #[inline]
    pub fn forced(&self, need: Need) -> Option<Choice> {
        let ways = self.ways(need);
        let only = ways.is_power_of_two().then(|| self.choice(need, ways.trailing_zeros() as usize));
        only.filter(|choice| self.is_empty(choice.cell))
    }
}
