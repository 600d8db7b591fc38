//! Grades, in words: one program's parts, a row for each student, and how a class did.

mod doubt;
mod json;
mod part;
mod rows;

pub use part::{Marksheet, PartResult};
pub use rows::{Class, StudentRow, filled, nobodys};
