//! Counting on boards up to 32 wide, several partial boards at once.
//!
//! This is the usual search with bit sets, row by row from the top, turned on its side. Each row has
//! a stack of partial boards. A pass gives every board in a batch its next queen, packs those that
//! can go on into the next row's stack, and packs those with more squares to try back into their own.
//! Nothing branches on a single board, which is where the usual search loses its time.

use super::lanes::{BYTES, Lanes};
use super::position::{Position, Row, members};
use super::stack::{BATCH, Stack};
use crate::core::grid::Cell;

/// The most columns that fit a lane.
pub const WIDEST: usize = 32;

// The fields of a partial board: the squares of its row that are attacked in each direction, and
// those that are still to try.
const COLUMNS: usize = 0;
const FALLING: usize = 1;
const RISING: usize = 2;
const UNTRIED: usize = 3;
/// Further fields, if any, record where the queens are: field `TRAIL + b` has the columns that were
/// filled at a depth with bit `b` set.
const TRAIL: usize = 4;

/// Counts the solutions of a position that has an empty row.
pub fn count(position: &Position) -> u64 {
    if position.size.cols <= 16 {
        Search::<8, TRAIL>::run(position, &mut |_, _| ())
    } else {
        Search::<4, TRAIL>::run(position, &mut |_, _| ())
    }
}

/// The same, while `credit` hears how many solutions use a square, in instalments.
pub fn count_squares(position: &Position, credit: &mut impl FnMut(Cell, u64)) -> u64 {
    if position.size.cols <= 16 {
        Search::<8, { TRAIL + 4 }>::run(position, credit)
    } else {
        Search::<4, { TRAIL + 5 }>::run(position, credit)
    }
}

/// An empty row, as the search meets it.
#[derive(Clone, Copy)]
struct Step {
    row: usize,
    free: u32,
    /// The columns that need a queen and have no free square further down.
    due: u32,
}

fn steps(position: &Position) -> Vec<Step> {
    let free_in = |rows: &[Row]| rows.iter().fold(0, |all, row| all | row.free as u32);
    let rows = &position.rows;
    let usable = free_in(rows);
    let needed = if usable.count_ones() as usize <= rows.len() { usable } else { 0 };
    let step = |(depth, row): (usize, &Row)| Step {
        row: row.index,
        free: row.free as u32,
        due: needed & !free_in(&rows[depth + 1..]),
    };
    rows.iter().enumerate().map(step).collect()
}

struct Search<'a, const N: usize, const FIELDS: usize> {
    steps: Vec<Step>,
    stacks: Vec<Stack<N, FIELDS>>,
    credit: &'a mut dyn FnMut(Cell, u64),
    total: u64,
}

impl<'a, const N: usize, const FIELDS: usize> Search<'a, N, FIELDS> {
    fn run(position: &Position, credit: &'a mut dyn FnMut(Cell, u64)) -> u64 {
        let steps = steps(position);
        let mut stacks = vec![Stack::new(); steps.len()];
        if steps[0].free != 0 {
            stacks[0].store(UNTRIED, 0, Lanes::splat(steps[0].free));
            stacks[0].len = Stack::<N, FIELDS>::WIDTH;
        }
        let mut search = Self { steps, stacks, credit, total: 0 };
        for depth in 0..search.steps.len() {
            search.reduce(depth, 1);
        }
        search.total
    }

    /// Works until this depth holds less than `limit` bytes, and each deeper one less than a batch.
    fn reduce(&mut self, depth: usize, limit: usize) {
        while self.stacks[depth].len >= limit {
            if depth + 1 == self.steps.len() {
                self.finish(depth);
            } else {
                self.advance(depth);
                self.reduce(depth + 1, BATCH);
            }
        }
    }

    /// Tries one more square on each board of the top batch.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn advance(&mut self, depth: usize) {
        let [parents, children, ..] = &mut self.stacks[depth..] else { return };
        let next = self.steps[depth + 1];
        let gap = (next.row - self.steps[depth].row) as u32;
        let (free, due) = (Lanes::splat(next.free), Lanes::splat(next.due));

        // Boards with nothing to try and no room for a child fill up the last vector.
        let end = parents.len;
        parents.store(UNTRIED, end, Lanes::splat(0));
        parents.store(COLUMNS, end, Lanes::splat(u32::MAX));

        let mut at = end.saturating_sub(BATCH);
        let (mut kept, mut born) = (at, children.len);
        while at < end {
            let mut board = [Lanes::splat(0); FIELDS];
            for (field, lanes) in board.iter_mut().enumerate() {
                *lanes = parents.load(field, at);
            }
            let queen = board[UNTRIED].lowest();
            board[UNTRIED] = board[UNTRIED].without(queen);

            let mut child = board;
            child[COLUMNS] = board[COLUMNS].or(queen);
            child[FALLING] = board[FALLING].or(queen).shift_up(gap);
            child[RISING] = board[RISING].or(queen).shift_down(gap);
            let safe = free.without(child[COLUMNS].or(child[FALLING]).or(child[RISING]));
            let overdue = due.without(child[COLUMNS]);
            child[UNTRIED] = safe.and(overdue.or(overdue.full_if_empty()));
            for (bit, trail) in child[TRAIL..].iter_mut().enumerate() {
                if depth >> bit & 1 == 1 {
                    *trail = trail.or(queen);
                }
            }

            // `kept` never passes `at`, so this overwrites only boards that have been read.
            kept += Self::put(parents, kept, &board);
            born += Self::put(children, born, &child);
            at += BYTES;
        }
        (parents.len, children.len) = (kept, born);
    }

    /// Writes the boards that have a square to try, and returns how many bytes they fill.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn put(stack: &mut Stack<N, FIELDS>, at: usize, boards: &[Lanes<N>; FIELDS]) -> usize {
        let alive = boards[UNTRIED].occupied();
        for (field, lanes) in boards.iter().enumerate() {
            stack.store(field, at, lanes.pack(alive));
        }
        alive.bytes()
    }

    /// Empties the last row's stack, where every square still to try completes a solution.
    fn finish(&mut self, last: usize) {
        let stack = &mut self.stacks[last];
        for at in (0..stack.len).step_by(Stack::<N, FIELDS>::WIDTH) {
            let endings = stack.set(UNTRIED, at);
            let solutions = u64::from(endings.count_ones());
            self.total += solutions;
            if FIELDS > TRAIL {
                for col in members(stack.set(COLUMNS, at).into()) {
                    let bits = (TRAIL..FIELDS).rev().map(|field| stack.set(field, at) >> col & 1);
                    let depth = bits.fold(0, |depth, bit| 2 * depth + bit as usize);
                    (self.credit)(Cell::new(self.steps[depth].row, col), solutions);
                }
                for col in members(endings.into()) {
                    (self.credit)(Cell::new(self.steps[last].row, col), 1);
                }
            }
        }
        stack.len = 0;
    }
}
