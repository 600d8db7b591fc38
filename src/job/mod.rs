//! What the page asks of a worker, and what comes back.
//!
//! Both travel as the text of a [`Link`](crate::core::link::Link), which the page can already write and
//! read. It is no lasting format: the two sides check that they are from one build.

// The page and the worker each use one half of the wire format.
#![cfg_attr(not(all(feature = "app", feature = "worker")), allow(dead_code))]

#[cfg(feature = "worker")]
mod run;
mod wire;
#[cfg(feature = "worker")]
pub mod worker;

use crate::core::grid::Cell;
use crate::core::play::{Filling, Kind};
use crate::core::puzzle::Position;
use crate::core::solve::Count;

/// A worker's first message.
pub const BUILD: &str = env!("QUADRILLE_BUILD");

/// A position, with the sum that a magic square should have.
#[derive(Clone, PartialEq)]
pub struct Problem {
    pub position: Position,
    pub sum: Option<i64>,
}

#[derive(Clone, PartialEq)]
pub enum Job {
    /// Find a completion within so many milliseconds of work.
    Complete(Problem, u64),
    /// Tell whether a square has any completion but this one.
    Another(Problem, Position),
    /// Count a square's completions within so many milliseconds of work.
    Count(Problem, u64),
    /// Find the completion with this index, and how many there are if that is quick.
    Browse { problem: Problem, index: usize, up_to_symmetry: bool },
    /// Suggest a move on a queens board.
    Hint(Position),
    /// Count a share of a queens board's solutions.
    Tally(Position, Share),
    /// Make the puzzle with this seed, or so many different ones for a worksheet.
    Generate { kind: Kind, seed: u64, count: Option<usize> },
    /// Deal these givens if they have one solution, and otherwise count how many they have at least.
    Confirm(Problem),
}

/// One worker's part of a count: every `of`th piece, from `index` on.
#[derive(Clone, Copy, PartialEq)]
pub struct Share {
    pub index: usize,
    /// With 0, the worker does it all if that is quick, and otherwise replies [`Reply::Long`].
    pub of: usize,
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Count,
    /// Count the solutions through each square.
    Heat,
    /// Count without SIMD, to test the one path against the other.
    General,
}

#[derive(Clone, PartialEq)]
pub enum Reply {
    Found(Position),
    /// Whether what was found is the only completion.
    Only(bool),
    Impossible(String, Vec<Cell>),
    Undecided,
    Dealt {
        givens: Filling,
        solution: Filling,
    },
    Counted(Count),
    /// Queens to place, or to take back. A solved board needs neither.
    Toggle(Vec<Cell>),
    /// A count would take one worker about this many seconds.
    Long(u64),
    /// So many more pieces of so many are done. They add one count, or one for each square.
    Tallied {
        pieces: usize,
        of: usize,
        counts: Vec<u64>,
    },
    /// The job is over, after this many milliseconds.
    Done(u64),
}
