//! Queens on a square that is divided into as many regions as it has rows. A solution has one queen in each row,
//! column and region, and no two of them touch, even at a corner.
//!
//! ```
//! use quadrille::regions::{Board, Map};
//! use quadrille::{Answer, Budget};
//!
//! let map: Map = "AABB/CABB/CCBB/CCDD".parse()?;
//! let Answer::Found(solution) = Board::from(map).complete(&mut Budget::of_millis(100)) else { panic!() };
//! assert_eq!(solution.to_string(), "AaBB\nCABb\ncCBB\nCCdD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod grow;
mod map;
pub mod picture;
mod solve;

pub use board::Board;
pub use check::{Clash, Conflict, Verdict};
pub(crate) use grow::grow;
pub use map::{BadMap, Map, Region};
