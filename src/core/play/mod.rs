//! Puzzles to play: each has one solution, which reasoning alone can reach.
//!
//! ```
//! use quadrille::core::play::{Game, Kind, Level};
//! use quadrille::core::puzzle::Puzzle;
//!
//! let deal = Kind::new(Puzzle::Magic, 4, Level::Medium)?.generate(1);
//! let mut game = Game::new(deal.givens);
//! while let Some(deduction) = game.deduce(&deal.solution) {
//!     game.follow(&deduction.conclusion);
//! }
//! assert_eq!(game.entries(), &deal.solution);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod deduction;
mod explain;
mod filling;
mod game;
mod generate;
mod homework;
mod kind;
mod reason;
mod rule;
mod save;
mod solutions;

pub use deduction::{Conclusion, Deduction};
pub use explain::Remark;
pub use filling::{BadFilling, Filling};
pub use game::Game;
pub use generate::{Deal, VERSION};
pub use homework::{Homework, Numbers, Question};
pub use kind::{Kind, Level, NotOffered};
pub use save::Save;
