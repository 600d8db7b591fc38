//! What went wrong in a class that draws a board of queens and says whether they are safe.

mod answer;
mod blame;
mod case;
mod condition;
mod drawing;
pub mod driver;
mod format1;
mod format2;
mod run;
mod suite;
mod trial;

pub use case::{Action, Case};
pub use condition::{Condition, Direction, Place};
pub use drawing::Colours;
pub(crate) use drawing::Drawing;
pub use run::{Bug, Run, Showing};
pub use trial::{Failing, Lapse, Member, Trial};
