//! Grades, in words: one program's parts, a row for each student, and how a class did.

mod doubt;
mod json;
mod part;
mod rows;

pub use part::{PartResult, Transcript};
pub use rows::{Class, StudentRow, filled, nobodys};
