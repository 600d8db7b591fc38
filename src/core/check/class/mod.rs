//! Whose files are whose, in a class's download; and the gradebook that their points go into.

mod gradebook;
mod roster;
mod systems;
mod table;
mod typed;
mod work;

pub use gradebook::{BadGradebook, Filled, Gradebook, Posting};
pub use roster::{Folder, Roster, Student};
pub use systems::{System, is_typed};
pub use work::{Handed, Work};
