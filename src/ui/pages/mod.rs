//! One file a page.

pub mod check;
pub mod latin;
pub mod magic;
pub mod queens;
