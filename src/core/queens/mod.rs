//! Queens on any rectangle. A solution has as many queens as the shorter side has squares, and no
//! two of them share a row, a column or a diagonal.
//!
//! ```
//! use quadrille::core::queens::{Chessboard, Verdict};
//!
//! let mut board = Chessboard::new(4, 4)?;
//! for (row, col) in [(0, 1), (1, 3), (2, 0), (3, 2)] {
//!     board.place_queen(row, col)?;
//! }
//! assert_eq!(board.verdict(), Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod complete;
mod count;
mod link;
mod pairs;
mod recording;
mod search;

pub use board::{Chessboard, OffBoard, Square};
pub use check::{Conflict, Verdict};
pub use complete::Hint;
pub use count::Counter;
pub use link::BadQueen;
pub use pairs::{Along, PairTest};
pub use recording::{Goal, Recording};
pub use search::{Counters, Event, Search};
