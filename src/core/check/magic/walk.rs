//! Running a program, and noting what of it the run has depended on.

use super::program::{Parts, Program, Styles};
use super::rules::{Bearing, Edge, Purpose, Siamese, Sidestep, Test, Wrap};
use crate::core::grid::Cell;

/// A row and a column, which may be off the array.
type Spot = (isize, isize);

/// The array, with as much again on each side. Most runs are short, so it is cleared without visiting it all.
pub struct Memory {
    order: isize,
    run: u32,
    /// The last run that wrote in each place.
    runs: Vec<u32>,
}

impl Memory {
    pub fn new(order: usize) -> Self {
        Self { order: order as isize, run: 0, runs: vec![0; 9 * order * order] }
    }

    fn address(&self, (row, col): Spot) -> Option<usize> {
        let (n, near) = (self.order, -self.order..2 * self.order);
        (near.contains(&row) && near.contains(&col)).then_some(((row + n) * 3 * n + col + n) as usize)
    }
}

/// Gives each number in turn, and where it is printed if it is on the array.
pub struct Walk<'a> {
    method: &'a Siamese,
    program: &'a Program,
    memory: &'a mut Memory,
    number: i64,
    last: Option<Spot>,
    /// A program that is the same in these parts and styles runs the same so far.
    pub parts: Parts,
    pub styles: Styles,
}

impl Iterator for Walk<'_> {
    type Item = (i64, Option<Cell>);

    fn next(&mut self) -> Option<Self::Item> {
        let (program, number) = (self.program, self.number);
        let spot = match self.last {
            _ if number > program.numbers.last => return None,
            None => spot(program.start),
            Some(last) => self.after(last)?,
        };
        let written = self.resolve(program.indexes(Purpose::Write, spot));
        let address = self.memory.address(written)?;
        if number != 0 || !program.numbers.is_zero_free {
            self.memory.runs[address] = self.memory.run;
        }
        (self.last, self.number) = (Some(spot), number + program.numbers.by);
        let (row, col) = program.indexes(Purpose::Print, written);
        Some((number, self.is_inside(written).then_some(Cell::new(row as usize, col as usize))))
    }
}

impl<'a> Walk<'a> {
    pub fn new(method: &'a Siamese, program: &'a Program, memory: &'a mut Memory) -> Self {
        memory.run += 1;
        let (parts, styles) = (Parts::NUMBERS | Parts::INDEXES | Parts::START, Styles::empty());
        Self { method, program, memory, number: program.numbers.first, last: None, parts, styles }
    }

    /// Ask only where the answer makes a difference: the search tries each style that was asked about.
    fn has(&mut self, style: Styles) -> bool {
        self.styles |= style;
        self.program.styles.contains(style)
    }

    /// Where the next number goes, unless the program is lost.
    fn after(&mut self, last: Spot) -> Option<Spot> {
        let program = self.program;
        self.parts |= Parts::DIRECTION | Parts::WRAP | Parts::TEST;
        let from = program.indexes(Purpose::Step, last);
        let (row, col) = moved(from, program.direction);
        let usual = self.method.direction;
        if self.beyond(row, usual.down) > 0 && self.beyond(col, usual.right) > 0 {
            self.parts |= Parts::CORNER;
            if let Some(cell) = program.corner {
                return cell.map(spot);
            } else if self.has(Styles::KNOWS_CORNER) {
                return Some(moved(spot(self.method.corner()), self.method.sidestep));
            }
        }
        let ahead = self.step(from, program.direction, program.wrap);
        if !self.is_blocked(ahead) {
            return Some(program.indexes(Purpose::Arrive, ahead));
        }
        self.parts |= Parts::SIDESTEP;
        let mut to = self.step_aside(last, ahead)?;
        for _ in 0..self.method.order {
            if !(self.is_taken(to) && self.has(Styles::INSISTS)) {
                return Some(to);
            }
            to = self.step_aside(to, to)?;
        }
        None
    }

    fn is_blocked(&mut self, ahead: Spot) -> bool {
        let last = self.number - self.program.numbers.by;
        match self.program.test {
            None => {
                let is_taken = self.is_taken(ahead);
                let is_due = (last as u32).is_multiple_of(self.method.order as u32);
                if is_due != is_taken && self.has(Styles::COUNTS) { is_due } else { is_taken }
            }
            Some(Test::Counts { first, every }) => (last - first) % every == 0,
            Some(test) => test == Test::Always,
        }
    }

    fn step_aside(&mut self, last: Spot, taken: Spot) -> Option<Spot> {
        let (Siamese { direction, sidestep, .. }, program) = (*self.method, self.program);
        let (from, heading) = match program.sidestep {
            Some(Sidestep::FromLast(heading)) => (last, heading),
            Some(Sidestep::FromTaken(heading)) => (taken, heading),
            Some(Sidestep::Lost | Sidestep::Other) => return None,
            None if taken != moved(last, direction) && self.has(Styles::UNDOES) => {
                (taken, sidestep.minus(direction))
            }
            None => (last, sidestep),
        };
        let from = self.program.indexes(Purpose::Sidestep, from);
        let (bare, wrapped) = (moved(from, heading), self.step(from, heading, Wrap::RIGHT));
        let shared = self.step(from, heading, self.program.wrap);
        Some(if bare != wrapped && self.has(Styles::BARE_SIDESTEP) {
            bare
        } else if shared != wrapped && self.has(Styles::SHARES_WRAP) {
            shared
        } else {
            wrapped
        })
    }

    fn step(&mut self, from: Spot, heading: Bearing, wrap: Wrap) -> Spot {
        let (to, usual) = (moved(from, heading), self.method.direction);
        let (row, col) = (self.wrap(to.0, wrap.rows, usual.down), self.wrap(to.1, wrap.cols, usual.right));
        if wrap.rows == Edge::Alone && self.is_off(to.0) {
            (row, from.1)
        } else if wrap.cols == Edge::Alone && self.is_off(to.1) {
            (from.0, col)
        } else if row != to.0 && col != to.1 && self.has(Styles::ONE_WRAP) {
            (to.0, col)
        } else {
            (row, col)
        }
    }

    /// What becomes of an index, on an axis along which the method steps by `usual`.
    fn wrap(&mut self, index: isize, edge: Edge, usual: isize) -> isize {
        let n = self.memory.order;
        let (beyond, entry) = (self.beyond(index, usual), if usual < 0 { n - 1 } else { 0 });
        match edge {
            Edge::Early if beyond >= 0 => entry,
            Edge::Short { adds_order } => (index + if adds_order { n } else { 0 }).rem_euclid(n - 1),
            _ if !self.is_off(index) => index,
            _ if beyond < 0 && self.has(Styles::TWO_EDGES) => {
                if index % n != index && self.has(Styles::REMAINDERS) { index % n } else { index }
            }
            Edge::Lands(line) => line,
            Edge::Remainder => index % n,
            Edge::Never => index,
            Edge::Late if beyond == 1 => index,
            Edge::Late if beyond > 1 => entry,
            _ if beyond > 1 && self.has(Styles::RESETS) => entry,
            _ => index.rem_euclid(n),
        }
    }

    /// How far an index is past the edge that the method leaves by.
    fn beyond(&self, index: isize, usual: isize) -> isize {
        if usual < 0 { -index } else { index - (self.memory.order - 1) }
    }

    /// The place in memory that a pair of indexes stands for.
    fn resolve(&mut self, (row, col): Spot) -> Spot {
        let n = self.memory.order;
        let from_end = |index| if index < 0 { index + n } else { index };
        if (row < 0 || col < 0) && self.has(Styles::FROM_END) {
            (from_end(row), from_end(col))
        } else if self.is_off(col) && self.has(Styles::FLAT) {
            (row + col.div_euclid(n), col.rem_euclid(n))
        } else {
            (row, col)
        }
    }

    fn is_taken(&mut self, spot: Spot) -> bool {
        let spot = self.resolve(spot);
        self.memory.address(spot).is_some_and(|address| self.memory.runs[address] == self.memory.run)
            || !self.is_inside(spot) && self.has(Styles::JUNK_OUTSIDE)
    }

    fn is_off(&self, index: isize) -> bool {
        !(0..self.memory.order).contains(&index)
    }

    fn is_inside(&self, (row, col): Spot) -> bool {
        !self.is_off(row) && !self.is_off(col)
    }
}

fn spot(cell: Cell) -> Spot {
    (cell.row as isize, cell.col as isize)
}

fn moved((row, col): Spot, heading: Bearing) -> Spot {
    (row + heading.down, col + heading.right)
}
