//! What a program printed besides its board: what it was asked for, what it claims, and how it ended.
//!
//! A misread line would fault a right program, so whatever is unclear counts as not said.

mod asked;
mod code;
mod crash;
mod safety;
mod sum;
mod word;

pub use asked::{Asked, mentions_both, number_of_queens};
pub use code::{compile_error, first_compile_error, is_source, lacks_library};
pub use crash::{Cause, Crash, is_runaway};
pub use safety::safety;
pub use sum::{SaidSum, speaks_of_sum, sum};
