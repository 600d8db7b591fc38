//! What a magic square may be besides.

use super::{Draft, Verdict};
use crate::core::grid::{Cell, Line};
use crate::core::symmetry::Symmetry;

/// Something more that is true of a magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// Its numbers are 1 to n².
    Normal,
    /// All pairs of cells opposite each other through the centre have one sum.
    Associative,
    /// The diagonals that wrap round the edges have the constant too.
    Pandiagonal,
    /// It is normal, all 2×2 blocks have one sum, and cells n/2 apart on a diagonal add up to n² + 1.
    MostPerfect,
    /// It stays magic when each number is squared.
    Bimagic,
}

impl Property {
    const ALL: [Self; 5] =
        [Self::Normal, Self::Associative, Self::Pandiagonal, Self::MostPerfect, Self::Bimagic];
}

impl Draft {
    /// The properties of a magic square, each with some cells that show it. Any other square has none.
    pub fn properties(&self) -> Vec<(Property, Vec<Cell>)> {
        if self.check().verdict != Verdict::Magic {
            return Vec::new();
        }
        // A single cell has the others only by having nothing to compare.
        let possible = &Property::ALL[..if self.order() == 1 { 1 } else { Property::ALL.len() }];
        possible.iter().filter_map(|&property| Some((property, self.example(property)?))).collect()
    }

    fn example(&self, property: Property) -> Option<Vec<Cell>> {
        let (n, size) = (self.order(), self.grid().size());
        let wrapped = |row: usize, col: usize| Cell::new(row % n, col % n);
        match property {
            Property::Normal => {
                let is_end = |&number: &Option<i64>| number == Some(1) || number == Some(size.area() as i64);
                self.unused_numbers().is_empty().then(|| self.grid().cells_where(is_end))
            }
            Property::Associative => self.agreeing(size.area(), 1, &|i| {
                vec![size.cell(i), Symmetry::HalfTurn.of_cell(size.cell(i), size)]
            }),
            Property::Pandiagonal => self.agreeing(2 * n, 1, &|i| {
                (0..n).map(|row| wrapped(row, if i < n { i + 1 + row } else { i - row })).collect()
            }),
            Property::MostPerfect => {
                let at = |i, steps: &[(usize, usize)]| {
                    let Cell { row, col } = size.cell(i);
                    steps.iter().map(|(down, right)| wrapped(row + down, col + right)).collect()
                };
                self.example(Property::Normal).filter(|_| n.is_multiple_of(4))?;
                self.agreeing(size.area(), 1, &|i| at(i, &[(0, 0), (n / 2, n / 2)]))?;
                self.agreeing(size.area(), 1, &|i| at(i, &[(0, 0), (0, 1), (1, 0), (1, 1)]))
            }
            Property::Bimagic => {
                let lines: Vec<Line> = self.line_sums().iter().map(|sum| sum.line).collect();
                self.agreeing(lines.len(), 2, &|i| lines[i].cells(size).collect())
            }
        }
    }

    /// The first of some groups of cells, if they all have the same sum of powers.
    fn agreeing(&self, groups: usize, power: u32, group: &dyn Fn(usize) -> Vec<Cell>) -> Option<Vec<Cell>> {
        let term = |cell: &Cell| i128::from(self.grid()[*cell].unwrap_or(0)).pow(power);
        let sum = |index| group(index).iter().map(term).sum::<i128>();
        let first = sum(0);
        (1..groups).all(|index| sum(index) == first).then(|| group(0))
    }
}
