//! Queens, magic squares and Latin squares: build, check, solve and generate them.
//!
//! Everything about the puzzles is in [`core`], which needs no browser. Turn the default features
//! off to use it without Leptos. Rows and columns count from 0, from the top left.
//!
//! ```
//! use quadrille::core::magic::{MagicSquare, Order};
//! use quadrille::core::queens::Chessboard;
//!
//! let square = MagicSquare::new(Order::new(3)?);
//! assert_eq!(square.to_string(), "8 1 6\n3 5 7\n4 9 2");
//!
//! let mut board = Chessboard::new(4, 7)?;
//! board.place_queen(0, 1)?;
//! board.place_queen(1, 3)?;
//! assert!(board.all_queens_safe());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod core;
#[cfg(any(feature = "app", feature = "worker"))]
mod job;
#[cfg(feature = "app")]
mod ui;

// For the programs in `src/bin`, and no part of the library's promise.
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use job::worker::answer_jobs;
#[cfg(feature = "app")]
#[doc(hidden)]
pub use ui::parts;
