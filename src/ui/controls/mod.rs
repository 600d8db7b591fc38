//! The controls that pages share.

mod anchor;
mod basics;
mod choice;
mod field;
mod framing;
mod keypad;
mod kind;
mod pictures;
mod share;
mod text;
mod theme;
mod timeline;
mod timeline_keys;
mod toast;
mod undo;
mod verdict;

pub use basics::{Alert, Button, Disclosure, Each, HowItWorks, Note, Queen, Switch, Tick, When};
pub use choice::{Labelled, Segments, Select};
use field::Slide;
pub use field::{NumberField, SeedField, Setting, Slider};
pub use framing::{CopyEmbedCode, FullPage, Present};
pub use keypad::Keypad;
pub use kind::KindPicker;
pub use share::{CheckThis, CopyLink, Share, WorksheetLink, copy, download};
pub use text::TextBox;
pub use theme::ThemeButton;
pub use timeline::Timeline;
pub use toast::{Toasts, refuse, toast};
pub use undo::UndoRedo;
pub use verdict::Verdict;
