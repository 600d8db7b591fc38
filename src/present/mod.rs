//! What `core` finds, as scenes and sentences; and each page's state, with its link. Nothing here knows
//! of Leptos or the browser, so all of it is tested natively.

pub mod build;
pub mod check;
pub mod class;
mod editor;
pub mod experiment;
pub mod feedback;
pub mod framing;
mod keypad;
pub mod latin;
pub mod layout;
pub mod links;
pub mod magic;
mod names;
pub mod orders;
pub mod overview;
mod params;
pub mod play;
mod position;
mod profile;
pub mod queens;
pub mod regions;
pub mod route;
mod scene;
mod shown;
pub mod solver;
pub mod stroke;
pub mod svg;
mod tint;
mod track;
mod verdict;
pub mod words;
mod working;
pub mod worksheet;

pub use editor::{Editor, Field, FieldView, Resizable, Typed};
pub use keypad::Key;
pub use params::Params;
pub use position::{TextFile, examine, related};
pub use profile::{Input, Profile};
pub use scene::{Look, Marks, Occupant, Scene, Sum, digits};
pub use shown::{Moment, Shown};
pub use stroke::{Pen, Stroke};
pub use tint::Tint;
pub use track::Track;
pub use verdict::{Judgement, Observation, Tone};
pub use working::Working;
