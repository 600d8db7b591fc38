//! One file a page.

pub mod check;
pub mod experiment;
pub mod latin;
pub mod magic;
pub mod play;
mod playhead;
pub mod queens;
pub mod search;
pub mod worksheet;
