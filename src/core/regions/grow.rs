//! Making a map, by growing each region from its queen. A seed must keep its map, so none of this may change
//! while the generator's version stays.

use std::cmp::Ordering;

use super::{Board, Map, Region};
use crate::core::grid::{Cell, Grid, Size};
use crate::core::rng::Rng;

/// How a region likes to grow. A mixture makes a map of blocks, bars and hooks, both large and small.
#[derive(Clone)]
struct Habit {
    appetite: usize,
    /// Whether it would sooner go straight on than fill out.
    is_slender: bool,
}

/// The most of the board that a region may have, in hundredths.
const LARGEST: usize = 40;
/// How often a patch is cleared and grown again, before a fresh start is the better bet.
const PATCHES: usize = 20;

/// A solved board with connected regions, of which at most `singles` are one square, unless this try fails.
/// `rate` says whether a map is too easy, just right or too hard, without the squares that are in no region yet.
///
/// While every region is just its queen, the puzzle is solved at a glance, and each square that is added can only
/// make it harder. So regions take squares for as long as the map does not get too hard. Wherever that leaves
/// something amiss, a patch is cleared and grows again, and stays if it is no worse.
pub(crate) fn grow(
    side: usize,
    singles: usize,
    rng: &mut Rng,
    rate: impl Fn(&Map, &[Cell]) -> Ordering,
) -> Option<Board> {
    let (size, queens) = (Size::square(side), queens(side, rng));
    let habits =
        (0..side).map(|_| Habit { appetite: 1 << rng.below(4), is_slender: rng.below(3) == 0 }).collect();
    let mut garden = Garden { owners: Grid::filled(size, None), areas: vec![0; side], habits, queens };
    garden.clear(|_| true);
    let (mut best, mut least) = (garden.clone(), usize::MAX);
    for _ in 0..PATCHES {
        let is_right = garden.spread(rng, &rate);
        let faults = garden.amiss(singles).len() + if is_right { 0 } else { side };
        if faults == 0 {
            // The letters go by reading order, since in the order of the queens they would give the solution away.
            return Some(Board::of_keys(&garden.owners).ok()?.with_queens(garden.queens));
        } else if faults <= least {
            (best, least) = (garden, faults);
        }
        garden = best.clone();
        let amiss = Some(garden.amiss(singles)).filter(|amiss| !amiss.is_empty());
        let cells = amiss.unwrap_or_else(|| size.cells().collect());
        let (centre, radius) = (cells[rng.below(cells.len())], 3 + rng.below(2));
        garden.clear(|cell| cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col) <= radius);
    }
    None
}

/// A map in the making. A region is known by the row of its queen.
#[derive(Clone)]
struct Garden {
    queens: Vec<Cell>,
    habits: Vec<Habit>,
    owners: Grid<Option<usize>>,
    areas: Vec<usize>,
}

impl Garden {
    /// Adds squares until none can be added, and says whether that made the map just right.
    fn spread(&mut self, rng: &mut Rng, rate: impl Fn(&Map, &[Cell]) -> Ordering) -> bool {
        // What was refused need not be offered again, since the map only gets harder.
        let (mut refused, mut is_right) = (self.owners.map(|_| 0_u32), false);
        while let Some((cell, region)) = draw(&self.offers(&refused), rng) {
            self.owners[cell] = Some(region);
            let map = Map::new(self.owners.map(|owner| owner.and_then(Region::new).unwrap_or_default()));
            match rate(&map.expect("each region has its queen"), &self.owners.cells_where(Option::is_none)) {
                Ordering::Greater => (self.owners[cell], refused[cell]) = (None, refused[cell] | 1 << region),
                rating => (self.areas[region], is_right) = (self.areas[region] + 1, rating.is_eq()),
            }
        }
        is_right
    }

    /// The squares that are in no region, and those that are a region by themselves, beyond so many.
    fn amiss(&self, singles: usize) -> Vec<Cell> {
        let lonely = self.queens.iter().filter(|queen| self.areas[queen.row] == 1).skip(singles);
        lonely.copied().chain(self.owners.cells_where(Option::is_none)).collect()
    }

    /// Each free square that a region beside it could take, with how much it wants to.
    fn offers(&self, refused: &Grid<u32>) -> Vec<(usize, Cell, usize)> {
        let mut offers = Vec::new();
        for cell in self.owners.cells_where(Option::is_none) {
            for (from, region) in
                cell.neighbours().filter_map(|next| Some((next, (*self.owners.get(next)?)?)))
            {
                let area = self.areas[region];
                if refused[cell] >> region & 1 == 0 && 100 * area < LARGEST * refused.size().area() {
                    offers.push((self.habits[region].liking(cell, from, area, &self.owners), cell, region));
                }
            }
        }
        offers
    }

    /// Frees a patch, except for its queens, and whatever that cuts off from them.
    fn clear(&mut self, is_in_patch: impl Fn(Cell) -> bool) {
        let mut kept = self.owners.map(|_| None);
        for (region, &queen) in self.queens.iter().enumerate() {
            let mut edge = vec![queen];
            self.areas[region] = 0;
            while let Some(cell) = edge.pop() {
                if kept[cell].replace(region).is_none() {
                    self.areas[region] += 1;
                    let stays =
                        |&next: &Cell| self.owners.get(next) == Some(&Some(region)) && !is_in_patch(next);
                    edge.extend(cell.neighbours().filter(stays));
                }
            }
        }
        self.owners = kept;
    }
}

impl Habit {
    /// How much a region wants `cell`, which is beside its square `from`.
    fn liking(&self, cell: Cell, from: Cell, area: usize, owners: &Grid<Option<usize>>) -> usize {
        let is_own = |other: Cell| owners.get(other) == Some(&owners[from]);
        let behind = Cell::new((2 * from.row).wrapping_sub(cell.row), (2 * from.col).wrapping_sub(cell.col));
        let shape = match (self.is_slender, cell.neighbours().filter(|&next| is_own(next)).count()) {
            (true, 1) if is_own(behind) => 8,
            (true, _) | (false, 1) => 1,
            (false, _) => 8,
        };
        // Small regions go first, while there is still room for them.
        match area {
            1 => 10_000,
            2 => 100,
            _ => self.appetite * shape,
        }
    }
}

/// One of the offers, with a chance that follows its weight.
fn draw(offers: &[(usize, Cell, usize)], rng: &mut Rng) -> Option<(Cell, usize)> {
    let mut lot = rng.below(offers.iter().map(|(weight, ..)| weight).sum());
    let is_drawn =
        |(weight, ..): &&(usize, Cell, usize)| lot.checked_sub(*weight).map(|rest| lot = rest).is_none();
    offers.iter().find(is_drawn).map(|&(_, cell, region)| (cell, region))
}

/// A queen in each row and column, with no two touching. About one shuffle in eight is such.
fn queens(side: usize, rng: &mut Rng) -> Vec<Cell> {
    loop {
        let cols = rng.permutation(side);
        if cols.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1) {
            return cols.into_iter().enumerate().map(|(row, col)| Cell::new(row, col)).collect();
        }
    }
}
