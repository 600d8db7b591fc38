//! What a Latin square may be besides.

use super::{Draft, Verdict};
use crate::core::grid::{Cell, Line};
use crate::core::symmetry::Symmetry;
use crate::core::tally::repeats;

/// Something more that is true of a Latin square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// Its first row and first column are in order.
    Reduced,
    /// It equals its transpose.
    Symmetric,
    /// Each symbol is once on each long diagonal.
    Diagonal,
    /// Along the rows, each symbol comes just after each other symbol once.
    Balanced,
}

impl Draft {
    /// The properties of a Latin square, each with some cells that show it. Any other square has none.
    pub fn properties(&self) -> Vec<(Property, Vec<Cell>)> {
        if self.order() == 1 || self.check().verdict != Verdict::Latin {
            return Vec::new();
        }
        let all = [Property::Reduced, Property::Symmetric, Property::Diagonal, Property::Balanced];
        all.into_iter().filter_map(|property| Some((property, self.example(property)?))).collect()
    }

    fn example(&self, property: Property) -> Option<Vec<Cell>> {
        let (grid, n) = (self.grid(), self.order());
        let cells = |lines: [Line; 2]| -> Vec<Cell> {
            lines.iter().flat_map(|line| line.cells(grid.size())).collect()
        };
        let symbol = |cell: Cell| grid[cell].unwrap_or(0) as i64;
        match property {
            Property::Reduced => Some(cells([Line::Row(0), Line::Column(0)]))
                .filter(|edges| edges.iter().all(|&cell| grid[cell] == Some(cell.row + cell.col))),
            Property::Symmetric => {
                (Symmetry::Transpose.of_grid(grid) == *grid).then(|| cells([Line::Row(1), Line::Column(1)]))
            }
            Property::Diagonal => Some(cells(Line::long_diagonals(n))).filter(|both| {
                both.chunks(n)
                    .all(|diagonal| repeats(diagonal.iter().map(|&cell| symbol(cell)).collect()).is_empty())
            }),
            Property::Balanced => {
                let next = |cell: Cell| Cell::new(cell.row, cell.col + 1);
                let leaders = || grid.size().cells().filter(|cell| cell.col + 1 < n);
                let pairs = leaders().map(|cell| symbol(cell) * n as i64 + symbol(next(cell))).collect();
                let example = || {
                    leaders().filter(|&cell| symbol(cell) == 0).flat_map(|cell| [cell, next(cell)]).collect()
                };
                repeats(pairs).is_empty().then(example)
            }
        }
    }
}
