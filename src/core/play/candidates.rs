//! What each cell could still hold. To a reasoner, every puzzle is needs with ways to meet them.

use super::{Filling, House, Rules};
use crate::core::grid::{Cell, Grid};

/// A value in a cell. A queen is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where.
    pub cell: Cell,
    /// What.
    pub value: u8,
}

/// Something that a solution does in exactly one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// This cell holds a number.
    Cell(Cell),
    /// This house holds this value.
    InHouse(House, u8),
}

/// The indexes of the set bits, from the lowest.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

#[derive(Clone)]
pub(super) struct Candidates<'a> {
    pub rules: &'a Rules,
    pub values: Grid<u8>,
    /// Bit v is set if the cell is empty, and could hold v.
    pub open: Grid<u64>,
    /// How many places each house has for each value, unless it holds it already.
    places: Vec<Option<u16>>,
}

impl<'a> Candidates<'a> {
    /// All that would break no rule at once.
    pub fn new(filling: &'a Filling) -> Self {
        let (rules, greatest) = (filling.rules(), usize::from(filling.greatest()));
        let mut places = Vec::new();
        for &house in rules.houses() {
            let first = house.index(rules.side()) * greatest;
            places.resize(places.len().max(first + greatest), None);
            places[first..first + greatest].fill(Some(rules.cells(house).len() as u16));
        }
        let open = Grid::filled(rules.size(), (2 << greatest) - 2);
        let mut candidates = Self { rules, values: open.map(|_| 0), open, places };
        for cell in filling.filled() {
            candidates.place(Choice { cell, value: filling.values()[cell] });
        }
        candidates
    }

    pub fn place(&mut self, Choice { cell, value }: Choice) {
        self.rules.for_rivals(cell, |cell| self.strike(Choice { cell, value }));
        bits(self.open[cell]).for_each(|value| self.strike(Choice { cell, value: value as u8 }));
        self.values[cell] = value;
        for home in self.rules.homes(cell) {
            let slot = self.slot(home, value);
            self.places[slot] = None;
        }
    }

    #[inline]
    pub fn strike(&mut self, choice: Choice) {
        if self.allows(choice) {
            self.open[choice.cell] &= !(1 << choice.value);
            for home in self.rules.homes(choice.cell) {
                let slot = self.slot(home, choice.value);
                self.places[slot] = self.places[slot].map(|places| places - 1);
            }
        }
    }

    #[must_use]
    pub fn without(&self, choices: &[Choice]) -> Self {
        let mut fewer = self.clone();
        choices.iter().for_each(|&choice| fewer.strike(choice));
        fewer
    }

    #[inline]
    pub fn allows(&self, Choice { cell, value }: Choice) -> bool {
        self.open[cell] >> value & 1 == 1
    }

    pub fn is_full(&self) -> bool {
        self.places.iter().all(Option::is_none)
    }

    /// How many ways the need has, unless it is met.
    #[inline]
    pub fn count(&self, need: Need) -> Option<usize> {
        match need {
            Need::Cell(cell) => (self.values[cell] == 0).then(|| self.open[cell].count_ones() as usize),
            Need::InHouse(house, value) => {
                self.places.get(self.slot(house.index(self.rules.side()), value))?.map(usize::from)
            }
        }
    }

    #[inline]
    pub fn ways(&self, need: Need) -> impl Iterator<Item = Choice> + Clone {
        let (cell, values, cells, value) = match need {
            Need::Cell(cell) => (cell, self.open[cell], &[][..], 0),
            Need::InHouse(house, value) => (Cell::default(), 0, self.rules.cells(house), value),
        };
        let places = cells.iter().map(move |&cell| Choice { cell, value }).filter(|&way| self.allows(way));
        bits(values).map(move |value| Choice { cell, value: value as u8 }).chain(places)
    }

    /// The move that the need forces, if it has one way left.
    #[inline]
    pub fn forced(&self, need: Need) -> Option<Choice> {
        if self.count(need) == Some(1) { self.ways(need).next() } else { None }
    }

    #[inline]
    fn slot(&self, house: usize, value: u8) -> usize {
        house * usize::from(self.rules.greatest()) + usize::from(value) - 1
    }
}
