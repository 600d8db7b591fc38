//! Exact cover, which is what a Latin square, a board of queens and a map of regions all come to.
//!
//! There are *items*, and *choices* that each use `N` of them. A solution is a set of choices that
//! uses every required item once and every other item at most once. A queen uses a row, a column
//! and two diagonals. A symbol in a square uses a cell, its turn in a row and its turn in a column.
//!
//! No one method is good at every position, so [`Cover::solve`] lets several take turns.

mod belief;
mod bound;
mod portfolio;
mod state;
mod tree;
mod walk;

pub(crate) use state::Cover;
pub(crate) use tree::Solutions;
