//! The controls that pages share.

mod basics;
mod choice;
mod field;
mod framing;
mod keypad;
mod kind;
mod pictures;
mod share;
mod slider;
mod text;
mod theme;
mod timeline;
mod timeline_keys;
mod toast;
mod undo;
mod verdict;
mod words;

pub use basics::{Button, Disclosure, Each, HowItWorks, Icon, Queen, Switch, Tick, Toggle, When};
pub use choice::{Labelled, Segments, Select};
pub use field::{NumberField, SeedField, Setting};
pub use framing::{CopyEmbedCode, FullPage, PresentButton};
pub use keypad::Keypad;
pub use kind::KindPicker;
pub use share::{CheckThis, CopyLink, Share, ShareMenu, WorksheetLink, copy, download};
use slider::Slide;
pub use slider::Slider;
pub use text::TextBox;
pub use theme::ThemeButton;
pub use timeline::Timeline;
pub use toast::{Toasts, refuse, toast};
pub use undo::UndoRedo;
pub use verdict::Verdict;
pub use words::{Alert, Note, Words, anew};
