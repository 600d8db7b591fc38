//! Completing a magic square, and counting the ways.
//!
//! Two different problems hide here. With the numbers 1 to n² it is a search ([`normal`]); with any
//! whole numbers it is linear algebra ([`school`]). Each hands out its completions one at a time,
//! and everything public is a way of reading that stream.

mod advice;
mod normal;
mod obstacle;
mod progress;
mod school;
mod stream;

use std::ops::ControlFlow;

pub use self::advice::Clue;
use self::progress::Progress;
use super::Draft;
use crate::core::solve::Obstacle;

/// Why a stream of completions ended.
enum End {
    /// There are no more.
    Exhausted,
    /// There never was one, for this simple reason.
    Blocked(Obstacle),
    /// There is none in whole units, and a unit has to be cut into at least this many parts.
    Fractional(Obstacle, i64),
    /// There may be more.
    Stopped,
}

impl Draft {
    /// Whether the empty cells take only numbers from 1 to n².
    ///
    /// They do when the givens are all in that range, unless `sum` is another than those
    /// numbers make. Otherwise they take any whole numbers.
    pub fn uses_normal_numbers(&self, sum: Option<i64>) -> bool {
        let range = 1..=self.grid().size().area() as i64;
        self.notation().is_whole()
            && self.grid().values().iter().flatten().all(|number| range.contains(number))
            && sum.is_none_or(|sum| sum == self.normal_constant())
    }
}

/// Takes the numbers for the empty cells, in reading order, and the count of completions so far.
type OnCompletion<'a> = dyn FnMut(&[i64], u64) -> ControlFlow<()> + 'a;
