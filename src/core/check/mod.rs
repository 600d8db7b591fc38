//! Which rule a student's program broke.
//!
//! Each assignment's program is modelled as a few rules, each of which can be wrong in many ways. A diagnosis
//! is the fewest wrong rules that reproduce the output exactly. If none do, there is no diagnosis.

pub(crate) mod latin;
pub(crate) mod magic;
#[doc(hidden)]
pub mod queens;
pub(crate) mod said;
