//! What went wrong in a class that draws a board of queens and says whether they are safe.

mod cases;
mod condition;
mod drawing;
pub mod driver;
mod pattern;

pub use cases::{Case, Direction};
pub use condition::{Condition, Place};
pub use drawing::{Colours, Drawing};
pub use pattern::{Pattern, patterns};
