//! A random solution for a puzzle to begin from. These do not use the solvers, which are free to
//! change, because a seed must keep its puzzle.

use crate::core::grid::{Cell, Grid, Size};
use crate::core::latin::{LatinSquare, Order};
use crate::core::rng::Rng;

pub(super) fn queens(side: usize, rng: &mut Rng) -> Grid<u8> {
    let mut queens = Vec::new();
    place_queens(side, &mut queens, rng);
    Grid::from_fn(Size::square(side), |cell| queens.contains(&cell).into())
}

pub(super) fn latin(side: usize, rng: &mut Rng) -> Grid<u8> {
    let order = Order::new(side).expect("a playable size is an order");
    LatinSquare::random(order, rng.bits().into()).grid().map(|&number| number as u8)
}

fn place_queens(side: usize, queens: &mut Vec<Cell>, rng: &mut Rng) -> bool {
    if queens.len() == side {
        return true;
    }
    for col in rng.permutation(side) {
        let cell = Cell::new(queens.len(), col);
        if queens.iter().all(|queen| queen.line_to(cell).is_none()) {
            queens.push(cell);
            if place_queens(side, queens, rng) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

/// Swaps numbers until every line has the constant, taking a worse square now and then to get out of
/// a hollow. It starts from a shuffle, so it reaches squares of every sort.
pub(super) fn magic(side: usize, rng: &mut Rng) -> Grid<u8> {
    let size = Size::square(side);
    // A cell that is off a diagonal adds to a spare line, which nobody reads.
    let spare = 2 * side + 2;
    let diagonal = |is_on: bool, line| if is_on { line } else { spare };
    let lines_of = |Cell { row, col }| {
        [row, side + col, diagonal(row == col, 2 * side), diagonal(row + col + 1 == side, 2 * side + 1)]
    };
    let lines: Vec<[usize; 4]> = size.cells().map(lines_of).collect();
    let add = |excess: &mut [i32; 16], place: usize, amount: i32| {
        lines[place].iter().for_each(|&line| excess[line] += amount)
    };
    let error = |excess: &[i32; 16]| excess[..spare].iter().map(|excess| excess.unsigned_abs()).sum::<u32>();
    loop {
        let mut numbers: Vec<i32> =
            rng.permutation(size.area()).iter().map(|&index| index as i32 + 1).collect();
        let mut excess = [-((side * (size.area() + 1) / 2) as i32); 16];
        numbers.iter().enumerate().for_each(|(place, &number)| add(&mut excess, place, number));
        let mut least = error(&excess);
        for _ in 0..100 * size.area().pow(2) {
            if least == 0 {
                return Grid::from_fn(size, |cell| numbers[cell.row * side + cell.col] as u8);
            }
            let (a, b, mut tried) = (rng.below(size.area()), rng.below(size.area()), excess);
            add(&mut tried, a, numbers[b] - numbers[a]);
            add(&mut tried, b, numbers[a] - numbers[b]);
            // Each point of error more is taken about a third as often.
            if error(&tried) <= least + rng.bits().leading_zeros() * 2 / 3 {
                (excess, least) = (tried, error(&tried));
                numbers.swap(a, b);
            }
        }
    }
}
