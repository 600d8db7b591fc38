//! Graeco-Latin squares: two Latin squares that, laid one on the other, show every pair once.
//!
//! The constructions work on *blocks*: a row, a column and the two symbols there, from 0. Any two
//! of those four places hold each pair of values in exactly one block.

use std::array;

use super::{LatinSquare, Order};
use crate::core::grid::{Cell, Grid};
use crate::core::tally::repeats;

type Block = [usize; 4];

/// There is no orthogonal pair of order 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "There is no orthogonal pair of order 6. In 1782 Euler asked for 36 officers, of 6 ranks from 6 regiments, \
     to stand in a square with every rank and every regiment in each row and column. In 1900 Tarry proved \
     that they cannot. Every other order from 3 has a pair."
)]
pub struct NoPair;

impl LatinSquare {
    /// Two orthogonal squares. For an odd order they are the two digits, in base n, of the Siamese
    /// magic square.
    ///
    /// ```
    /// # use quadrille::core::latin::{LatinSquare, Order};
    /// let [a, b] = LatinSquare::orthogonal_pair(Order::new(10)?)?;
    /// assert!(a.is_orthogonal_to(&b));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn orthogonal_pair(order: Order) -> Result<[Self; 2], NoPair> {
        let blocks = blocks(order.get()).ok_or(NoPair)?;
        Ok([2, 3].map(|place| {
            let mut numbers = Grid::filled(order.size(), 0);
            for block in &blocks {
                numbers[Cell::new(block[0], block[1])] = block[place] + 1;
            }
            Self::from_numbers(numbers)
        }))
    }

    /// Whether the two squares show no pair of numbers twice.
    pub fn is_orthogonal_to(&self, other: &Self) -> bool {
        let pairs = self.grid().values().iter().zip(other.grid().values());
        self.order() == other.order()
            && repeats(pairs.map(|(&a, &b)| (a << 8 | b) as i64).collect()).is_empty()
    }
}

fn blocks(n: usize) -> Option<Vec<Block>> {
    match n {
        _ if n % 2 == 1 => Some(odd(n)),
        4 => Some(self_orthogonal(&[0, 3, 1, 2], 1)),
        8 => Some(self_orthogonal(&[0, 7, 1, 4, 6, 3, 2, 5], 4)),
        10 => Some(self_orthogonal(&[0, 9, 1, 6, 5, 3, 8, 2, 4, 7], 6)),
        14 => Some(self_orthogonal(&[0, 13, 1, 4, 2, 7, 11, 10, 12, 5, 3, 8, 6, 9], 8)),
        _ => product(n).or_else(|| wilson(n)),
    }
}

fn each_cell(n: usize, block: impl Fn(usize, usize) -> Block) -> Vec<Block> {
    (0..n * n).map(|cell| block(cell / n, cell % n)).collect()
}

/// i + j and i + 2j, shifted so that they spell the Siamese square.
fn odd(n: usize) -> Vec<Block> {
    each_cell(n, |i, j| [i, j, (i + j + n.div_ceil(2)) % n, (i + 2 * j + 1) % n])
}

/// A square that is orthogonal to its own transpose. Each row is the one above, moved one place
/// and increased by one, round all but the last row, column and symbol.
fn self_orthogonal(top: &[usize], bottom_left: usize) -> Vec<Block> {
    let m = top.len() - 1;
    let symbol = |i: usize, j: usize| match (i == m, j == m) {
        (true, true) => m,
        (true, false) => (bottom_left + j) % m,
        (false, true) => (top[m] + i) % m,
        (false, false) => match top[(j + m - i) % m] {
            fixed if fixed == m => m,
            other => (other + i) % m,
        },
    };
    each_cell(m + 1, |i, j| [i, j, symbol(i, j), symbol(j, i)])
}

/// Each block of one pair, with each block of another inside it.
fn product(n: usize) -> Option<Vec<Block>> {
    (3..=n / 3).filter(|&inner| n.is_multiple_of(inner)).find_map(|inner| {
        let (outers, inners) = (blocks(n / inner)?, blocks(inner)?);
        let nested = |outer: &Block, block: &Block| array::from_fn(|k| outer[k] * inner + block[k]);
        Some(outers.iter().flat_map(|outer| inners.iter().map(|block| nested(outer, block))).collect())
    })
}

/// Wilson's construction for n = 3t + u. Order t has a third orthogonal square, whose first u
/// symbols pick the blocks that are blown up by 4 and not 3, and so reach an extra point.
fn wilson(n: usize) -> Option<Vec<Block>> {
    let t = (5..=n / 3).find(|&t| t % 2 == 1 && t % 3 != 0 && n - 3 * t <= t)?;
    let u = n - 3 * t;
    let (three, mut four) = (odd(3), blocks(4)?);
    four.retain(|block| *block != [3; 4]);
    let mut all: Vec<Block> = odd(u).iter().map(|block| block.map(|point| 3 * t + point)).collect();
    for outer in each_cell(t, |i, j| [i, j, (i + j) % t, (i + 2 * j) % t]) {
        let label = (outer[0] + 3 * outer[1]) % t;
        for inner in if label < u { &four } else { &three } {
            all.push(array::from_fn(|k| if inner[k] == 3 { 3 * t + label } else { 3 * outer[k] + inner[k] }));
        }
    }
    Some(all)
}
