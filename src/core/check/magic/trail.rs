//! The trail that a program leaves: its printed square, indexed by the numbers.

use crate::core::grid::{Cell, Grid, Line};

/// A square that some program may have printed. A 0 is a cell that was never filled.
pub struct Trail<'a> {
    pub printed: &'a Grid<i64>,
    /// Where each number is, from 0 to the greatest.
    places: Vec<Option<Cell>>,
    /// How many cells are filled.
    pub written: usize,
}

impl<'a> Trail<'a> {
    /// No program prints nothing, a number twice, a negative one, or one far beyond n². One of order 1 has no moves.
    pub fn new(printed: &'a Grid<i64>) -> Option<Self> {
        let greatest = usize::try_from(*printed.values().iter().max()?).ok()?;
        let area = printed.size().area();
        if area == 1 || !(1..=2 * area + 1).contains(&greatest) {
            return None;
        }
        let mut places = vec![None; greatest + 1];
        for (cell, &number) in printed.iter().filter(|&(_, &number)| number != 0) {
            let is_repeat = places[usize::try_from(number).ok()?].replace(cell).is_some();
            if is_repeat {
                return None;
            }
        }
        Some(Self { printed, written: places.iter().flatten().count(), places })
    }

    pub fn greatest(&self) -> i64 {
        self.places.len() as i64 - 1
    }

    pub fn place_of(&self, number: i64) -> Option<Cell> {
        *self.places.get(usize::try_from(number).ok()?)?
    }

    /// Each move that can still be seen: the cells of two numbers in a row.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.places.windows(2).filter_map(|pair| pair[0].zip(pair[1]))
    }

    /// Whether the number is printed there or, if it is nowhere, may be under a later one or off the array.
    pub fn allows(&self, number: i64, cell: Option<Cell>) -> bool {
        match self.place_of(number) {
            Some(place) => cell == Some(place),
            None => cell.is_none_or(|cell| self.printed[cell] >= number),
        }
    }

    /// Whether it is a magic square of 1 to n².
    pub fn is_sound(&self) -> bool {
        let size = self.printed.size();
        let constant = (size.rows * (size.area() + 1) / 2) as i64;
        let mut lines = Line::rows_and_columns(size.rows).chain(Line::long_diagonals(size.rows));
        self.written == size.area()
            && lines.all(|line| line.cells(size).map(|cell| self.printed[cell]).sum::<i64>() == constant)
    }
}
