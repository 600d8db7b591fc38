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
mod confine;
mod deduce;
mod deduction;
mod filling;
mod game;
mod generate;
mod homework;
mod kind;
mod level;
mod rules;
mod save;
mod solutions;
mod technique;

pub use candidates::{Choice, Need};
pub use deduction::{Conclusion, Deduction, Reason};
pub use filling::{BadFilling, Filling};
pub use game::Game;
pub use generate::{Deal, VERSION};
pub use homework::{Homework, Numbers, Question};
pub use kind::{Kind, Level, NotOffered};
pub use rules::{House, Rules};
pub use save::Save;
