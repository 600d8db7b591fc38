//! Asking the workers about a position, and showing what they say.

mod crew;
mod notice;
mod outlook;
mod panel;
mod questions;
mod tally;

pub use crew::Crew;
pub use outlook::{HeatSwitch, Outlook, OutlookLine};
pub use panel::SolverPanel;
pub use questions::Solver;
