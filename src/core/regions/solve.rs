//! Completing a board, and counting the ways to.
//!
//! It is an exact cover. A queen uses her row, her column and her region, each of which must have one; and the four
//! corners of her square, which no other queen may use.

use super::{Board, Region};
use crate::core::cover::{Cover, Solutions};
use crate::core::grid::{Cell, Line};
use crate::core::solve::{Answer, Budget, Count, Obstacle};
use crate::core::text::prose;

/// Nanoseconds of counting between reports of progress.
const REPORT_NANOS: u64 = 50_000_000;

impl Board {
    /// Adds queens until the board is solved.
    pub fn complete(&self, budget: &mut Budget) -> Answer<Self> {
        self.complete_where(|_| true, budget)
    }

    /// A solution with these queens other than `found`. If that is impossible, `found` is the only one.
    pub fn another(&self, found: &Self, budget: &mut Budget) -> Answer<Self> {
        self.complete_where(|other| other != found, budget)
    }

    /// How many solutions have these queens. `progress` hears the count so far, now and then.
    pub fn count(&self, budget: &mut Budget, progress: &mut dyn FnMut(u64)) -> Count {
        let (mut solutions, mut count) = match self.solutions(budget) {
            Answer::Found((solutions, _)) => (solutions, 0),
            Answer::Impossible(_) => return Count::Exactly(0),
            Answer::Undecided => return Count::AtLeast(0),
        };
        while budget.left() > 0 {
            let is_done = budget.share(REPORT_NANOS, |budget| {
                loop {
                    match solutions.next(budget) {
                        Answer::Found(_) => count += 1,
                        end => break end != Answer::Undecided,
                    }
                }
            });
            if is_done {
                return Count::Exactly(count);
            }
            progress(count);
        }
        Count::AtLeast(count)
    }

    /// The solution with this index, in a fixed order that starts with the one from [`Board::complete`].
    pub fn solution(&self, index: usize, budget: &mut Budget) -> Option<Self> {
        let Answer::Found((mut solutions, free)) = self.solutions(budget) else { return None };
        for _ in 0..index {
            solutions.next(budget);
        }
        let Answer::Found(choices) = solutions.next(budget) else { return None };
        Some(self.with_choices(&free, choices))
    }

    /// Listing begins only once there is known to be a solution, since it is slow to prove that there is none.
    fn solutions(&self, budget: &mut Budget) -> Answer<(Solutions<7>, Vec<Cell>)> {
        match self.cover(budget) {
            Ok((cover, free)) => {
                cover.clone().solve(|_| true, budget).map(|first| (Solutions::new(cover, &first), free))
            }
            Err(obstacle) => Answer::Impossible(obstacle),
        }
    }

    fn complete_where(&self, wanted: impl Fn(&Self) -> bool, budget: &mut Budget) -> Answer<Self> {
        match self.cover(budget) {
            Ok((cover, free)) => {
                let with = |choices: &[usize]| self.with_choices(&free, choices);
                cover.solve(|choices| wanted(&with(choices)), budget).map(|choices| with(&choices))
            }
            Err(obstacle) => Answer::Impossible(obstacle),
        }
    }

    fn with_choices(&self, free: &[Cell], choices: &[usize]) -> Self {
        self.with_queens(choices.iter().map(|&choice| free[choice]).chain(self.queens().iter().copied()))
    }

    /// The problem of choosing among the free squares, and those squares; or what plainly stands in the way.
    fn cover(&self, budget: &mut Budget) -> Result<(Cover<7>, Vec<Cell>), Obstacle> {
        budget.spend(200 * self.size().area() as u64);
        let map = self.map().map_err(|why| Obstacle::new(why.to_string(), Vec::new()))?;
        if let Some(&[a, b, ..]) = self.conflicts().first().map(|conflict| &conflict.queens[..]) {
            return Err(Obstacle::new(format!("The queens in {a} and in {b} cannot both stay."), vec![a, b]));
        }
        let mut free = self.threats().cells_where(|&is_threatened| !is_threatened);
        free.retain(|cell| !self.queens().contains(cell));

        let side = self.side();
        let lines =
            Line::rows_and_columns(side).map(|line| (prose::line(line), line.cells(self.size()).collect()));
        let regions = map
            .regions()
            .into_iter()
            .map(|region| (format!("region {region}"), self.squares().cells_where(|&other| other == region)));
        let mut required = vec![false; 2 * side + Region::COUNT + (side + 1).pow(2)];
        for (name, cells) in lines.chain(regions) {
            if !cells.iter().any(|cell| free.binary_search(cell).is_ok() || self.queens().contains(cell)) {
                return Err(Obstacle::new(format!("Every square of {name} is ruled out."), cells));
            }
        }
        // So each row, column and region that lacks a queen has a free square.
        let uses: Vec<[u16; 7]> = free.iter().map(|&cell| self.items(cell)).collect();
        uses.iter().flat_map(|items| &items[..3]).for_each(|&item| required[usize::from(item)] = true);
        Ok((Cover::new(&required, uses), free))
    }

    /// A cover wants an item always in the same slot, so corners are ordered by the parity of their place.
    fn items(&self, cell @ Cell { row, col }: Cell) -> [u16; 7] {
        let side = self.side();
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            2 * side + Region::COUNT + (row + (row + down) % 2) * (side + 1) + col + (col + across) % 2
        });
        [row, side + col, 2 * side + self.squares()[cell].index(), a, b, c, d].map(|item| item as u16)
    }
}
