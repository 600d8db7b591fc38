//! One file a page.

pub mod check;
pub mod experiment;
pub mod latin;
pub mod magic;
mod playhead;
pub mod queens;
pub mod search;
