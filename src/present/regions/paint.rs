//! Painting a board.

use crate::core::grid::Cell;
use crate::core::regions::{Board, Region};

/// One stroke of the brush, and the board as it leaves it.
#[derive(Clone)]
pub struct Sweep {
    pub board: Board,
    /// Until it leaves its first square, it may be a tap.
    pub has_moved: bool,
    at: Cell,
    region: Region,
}

impl Sweep {
    /// Without a brush, it spreads the region in which it begins.
    pub fn new(mut board: Board, at: Cell, brush: Option<Region>) -> Self {
        let region = brush.or(board.squares().get(at).copied()).unwrap_or_default();
        board.paint(at, region);
        Self { board, has_moved: false, at, region }
    }

    /// Goes on to a square, by way of those that a quick hand skipped. It says whether it moved.
    pub fn reach(&mut self, to: Cell) -> bool {
        let from = std::mem::replace(&mut self.at, to);
        from.way_to(to).for_each(|cell| self.board.paint(cell, self.region));
        self.has_moved |= from != to;
        from != to
    }
}

/// The regions to offer: those on the board, as many more as it lacks, and the one in hand.
pub fn palette(board: &Board, brush: Option<Region>) -> impl Iterator<Item = Region> + use<> {
    let mut offered = board.regions();
    let lacking = board.side().saturating_sub(offered.len());
    offered.extend(Vec::from_iter(Region::all().filter(|region| !offered.contains(region)).take(lacking)));
    Region::all().filter(move |region| offered.contains(region) || brush == Some(*region))
}
