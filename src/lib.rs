//! Queens, magic squares and Latin squares: build, check, solve and generate them.
//!
//! Everything about the puzzles is in [`core`], which needs no browser, and its main types are here
//! too. Turn the default features off to use it without Leptos. Rows and columns count from 0, from
//! the top left.
//!
//! ```
//! use quadrille::{Chessboard, MagicSquare, magic};
//!
//! let square = MagicSquare::new(magic::Order::new(3)?);
//! assert_eq!(square.to_string(), "8 1 6\n3 5 7\n4 9 2");
//!
//! let mut board = Chessboard::new(4, 7)?;
//! board.place_queen(0, 1)?;
//! board.place_queen(1, 3)?;
//! assert!(board.all_queens_safe());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position`] reads, checks, completes and counts any of the puzzles. [`Judge`] gives a program's output its
//! [`Outcome`].

pub mod core;

pub use crate::core::check::{Judge, Outcome};
pub use crate::core::grid::{Cell, Grid, Size};
pub use crate::core::latin::LatinSquare;
pub use crate::core::magic::MagicSquare;
pub use crate::core::puzzle::{Position, Puzzle, Terms};
pub use crate::core::queens::Chessboard;
pub use crate::core::solve::{Answer, Budget, Count};
pub use crate::core::{latin, magic, queens, regions};

// These are public for the programs in `src/bin` and for the tests. They are no part of the library's promise.
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod present;
#[cfg(all(feature = "cli", unix))]
#[doc(hidden)]
pub mod run;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
