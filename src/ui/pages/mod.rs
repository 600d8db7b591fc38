//! One file a page.

pub mod latin;
pub mod magic;
pub mod queens;
