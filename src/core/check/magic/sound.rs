//! Magic squares that are not the one that was asked for.

use super::program::Program;
use super::rules::{Bearing, Mistake, Siamese, Sidestep};
use super::walk::{Memory, Walk};
use crate::core::grid::{Cell, Grid};
use crate::core::magic::{Draft, MagicSquare, Order};
use crate::core::symmetry::Symmetry;

/// A magic square of 1 to n² that is not the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// It is that one under this symmetry, and so the square that Build makes under the second.
    Image(Symmetry, Symmetry),
    Bachet,
    Other,
}

impl Sound {
    pub fn of(draft: &Draft, asked: Symmetry) -> Self {
        let Ok(order) = Order::new(draft.order()) else { return Self::Other };
        let built = Draft::from(&MagicSquare::new(order));
        let from = |grid: &Grid<Option<i64>>| {
            Symmetry::ALL.into_iter().find(|turn| turn.of_grid(grid) == *draft.grid())
        };
        match from(&asked.of_grid(built.grid())).zip(from(built.grid())) {
            Some((image, turn)) => Self::Image(image, turn),
            None if draft.order() % 2 == 1 && is_bachet(draft.grid()) => Self::Bachet,
            None => Self::Other,
        }
    }
}

/// Whether the square is by Bachet's method: start just above the middle, and go up two when blocked.
fn is_bachet(printed: &Grid<Option<i64>>) -> bool {
    let order = printed.size().rows;
    let method = Siamese::new(order, Symmetry::Identity);
    let program = Program::right(&method)
        .with(Mistake::Start(Cell::new((order / 2).saturating_sub(1), order / 2)))
        .with(Mistake::Sidestep(Sidestep::FromLast(Bearing { down: -2, right: 0 })));
    Walk::new(&method, &program, &mut Memory::new(order))
        .all(|(number, cell)| cell.and_then(|cell| printed[cell]) == Some(number))
}
