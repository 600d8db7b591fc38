//! Latin squares: n symbols, each once in every row and once in every column.
//!
//! ```
//! use quadrille::core::latin::{LatinSquare, Order};
//!
//! let square = LatinSquare::cyclic(Order::new(3)?, 2)?;
//! assert_eq!(square.to_string(), " 2  3  1\n 3  1  2\n 1  2  3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod cyclic;
mod draft;
mod experiment;
mod list;
mod names;
mod orders;
mod orthogonal;
mod property;
mod random;
mod solve;
mod square;

pub use check::{Fault, Report, Verdict};
pub use cyclic::{Reason, cyclic_steps};
pub use draft::{BadDraft, Draft};
pub(crate) use experiment::Role;
pub use experiment::{BadFactors, CsvForm, CsvSlices, Design, Evidence, Factor, Factors, Plan};
pub use names::{BadNames, Names};
pub(crate) use orders::{is_balanced_plan, repeating_participant};
pub use orthogonal::NoPair;
pub use property::Property;
pub use random::RandomWalk;
pub use square::{LatinSquare, MAX_ORDER, MIN_ORDER, NUMBER_WIDTH, Order};
