//! The mathematics. Nothing here knows of the browser, the clock or a source of entropy.

pub mod bounds;
pub mod check;
mod cover;
pub mod grid;
pub mod history;
pub mod latin;
pub mod link;
pub mod magic;
pub mod play;
pub mod puzzle;
pub mod queens;
pub mod read;
pub mod regions;
pub mod rng;
mod serial;
pub mod solve;
pub mod step;
pub mod symmetry;
mod tally;
pub mod text;
