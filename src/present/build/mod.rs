//! The Build pages.

pub mod latin;
pub mod listing;
pub mod magic;
pub mod queens;
pub mod regions;
pub mod safety;
pub mod search;
pub mod turn;
