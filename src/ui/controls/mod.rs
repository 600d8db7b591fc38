//! The controls that pages share.

mod basics;
mod choice;
mod keypad;
mod names;
mod number;
mod share;
mod text;
mod theme;
mod timeline;
mod toast;
mod undo;
mod verdict;

pub use basics::{Alert, Button, Disclosure, HowItWorks, Switch};
pub use choice::{Labelled, Segments, Select};
pub use keypad::{Key, Keypad};
pub use names::{NamesBox, read_names};
use number::Slide;
pub use number::{NumberField, OptionalField, SeedField, Setting, Slider};
pub use share::{CopyLink, Share, TextFile, copy, download};
pub use text::TextBox;
pub use theme::ThemeButton;
pub use timeline::{Moment, Timeline};
pub use toast::{Toasts, toast};
pub use undo::UndoRedo;
pub use verdict::{Finding, Findings, Judgement, Tone, Verdict};
