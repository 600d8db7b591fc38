//! What a program printed besides its board: what it was asked for, what it claims, and how it crashed.
//!
//! A misread line would fault a right program, so whatever is unclear counts as not said.

mod asked;
mod constant;
mod crash;
mod safety;
mod token;

pub use asked::Asked;
pub use constant::wrong_constant;
pub use crash::{Cause, Crash};
pub use safety::safety;
