//! The page. Data goes one way: link → state → `core` → a scene → the board.

mod address;
mod board;
mod browser;
mod controls;
mod effect;
mod pages;
pub mod parts;
mod route;
mod shell;
mod solver;
mod undoable;
mod words;
