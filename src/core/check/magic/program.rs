//! Running a program for the Siamese square, with any of its rules wrong.

use super::rules::{Blocked, Heading, Mistake, Numbers, Wrap, right_start, transposed};
use crate::core::grid::{Cell, Grid, Size};

#[derive(Clone, Copy)]
pub struct Program {
    order: usize,
    start: Cell,
    direction: Heading,
    wrap: Wrap,
    blocked: Blocked,
    pub numbers: Numbers,
    is_transposed: bool,
}

/// One number being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub number: i64,
    pub cell: Cell,
    /// Where the number before it went.
    pub from: Option<Cell>,
    /// Whether the cell ahead of that one was taken.
    pub is_blocked: bool,
}

impl Placing {
    fn transposed(self) -> Self {
        Self { cell: transposed(self.cell), from: self.from.map(transposed), ..self }
    }
}

/// The cells that a run has filled. Most runs end after a few, so it is cleared without visiting them all.
pub struct Filled {
    run: u32,
    /// The last run that filled each cell.
    runs: Grid<u32>,
}

impl Filled {
    pub fn new(order: usize) -> Self {
        Self { run: 0, runs: Grid::filled(Size::square(order), 0) }
    }

    fn clear(&mut self) {
        self.run += 1;
    }

    fn insert(&mut self, cell: Cell) {
        self.runs[cell] = self.run;
    }

    fn contains(&self, cell: Cell) -> bool {
        self.runs[cell] == self.run
    }
}

impl Program {
    /// The right program, but for these mistakes.
    pub fn with(order: usize, mistakes: &[Mistake]) -> Self {
        let mut program = Self {
            order,
            start: right_start(order),
            direction: Heading::UP_AND_RIGHT,
            wrap: Wrap::RIGHT,
            blocked: Blocked::RIGHT,
            numbers: Numbers::right(order),
            is_transposed: false,
        };
        for &mistake in mistakes {
            match mistake {
                Mistake::Start(start) => program.start = start,
                Mistake::Direction(direction) => program.direction = direction,
                Mistake::Wrap(wrap) => program.wrap = wrap,
                Mistake::Blocked(blocked) => program.blocked = blocked,
                Mistake::Numbers(numbers) => program.numbers = numbers,
                Mistake::Transposed => program.is_transposed = true,
            }
        }
        program
    }

    /// Each number in turn, where it is printed.
    pub fn run(self, filled: &mut Filled) -> impl Iterator<Item = Placing> {
        filled.clear();
        let mut last = None;
        (self.numbers.first..=self.numbers.last).map(move |number| {
            let placing = match last {
                None => Placing { number, cell: self.start, from: None, is_blocked: false },
                Some(last) => self.place_after(last, number, filled),
            };
            if number != 0 || !self.numbers.is_zero_free {
                filled.insert(placing.cell);
            }
            last = Some(placing.cell);
            if self.is_transposed { placing.transposed() } else { placing }
        })
    }

    fn place_after(&self, last: Cell, number: i64, filled: &Filled) -> Placing {
        let ahead = self.wrap.step(last, self.direction, self.order);
        let is_blocked = filled.contains(ahead);
        let placed = number - self.numbers.first;
        let cell = match self.blocked {
            Blocked::FromLast(heading) if is_blocked => self.step_aside(last, heading),
            Blocked::FromTaken(heading) if is_blocked => self.step_aside(ahead, heading),
            Blocked::Counts { first, every } if placed % every == first % every => {
                self.step_aside(last, Heading::DOWN)
            }
            _ => ahead,
        };
        Placing { number, cell, from: Some(last), is_blocked }
    }

    fn step_aside(&self, from: Cell, heading: Heading) -> Cell {
        let wrap = if self.wrap.when_blocked { self.wrap } else { Wrap::RIGHT };
        wrap.step(from, heading, self.order)
    }
}
