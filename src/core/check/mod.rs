//! The judge: what is found in a board, a text or a class's files, and the one [`Outcome`] that follows.
//!
//! ```
//! use quadrille::Puzzle;
//! use quadrille::core::check::{Assignment, Code, Judge, Outcome};
//!
//! let judge = Judge::new(Puzzle::Magic).comparing(Assignment::default());
//! assert_eq!(judge.text("8 1 6\n3 5 7\n4 9 2").outcome(), Outcome::Pass);
//!
//! let judged = judge.text("8 1 6\n3 5 7\n4 9 2\nSum = 14");
//! assert_eq!((judged.outcome(), judged.parts[0].codes()), (Outcome::Fail, vec![Code::Claim]));
//! ```

// An outcome is never set: it is computed from findings. Whether an output is the one that was asked for is
// settled by plain comparison in `board`. A diagnosis only explains, so it can be left out, or be wrong, without
// changing a grade.

#[doc(hidden)]
pub mod archive;
mod assignment;
mod board;
#[doc(hidden)]
pub mod class;
mod code;
#[doc(hidden)]
pub mod files;
mod finding;
#[doc(hidden)]
pub mod grade;
mod judge;
#[doc(hidden)]
pub mod latin;
#[doc(hidden)]
pub mod magic;
mod outcome;
#[doc(hidden)]
pub mod queens;
#[doc(hidden)]
pub mod said;
mod selection;
mod solutions;
mod surroundings;

pub use assignment::{Assignment, Shifting, Variant};
pub(crate) use board::standing;
pub use code::Code;
pub use finding::{Expected, Finding, Judged};
pub use judge::{Judge, JudgedText};
pub use outcome::Outcome;
pub use selection::{Selection, WhichReading};
pub(crate) use solutions::Solutions;
