//! The controls that pages share.

mod basics;
mod keypad;
mod number;
mod share;
mod theme;
mod toast;
mod undo;
mod verdict;

pub use basics::{Alert, Button, Disclosure, HowItWorks, Switch};
pub use keypad::{Key, Keypad};
pub use number::{NumberField, Setting, Slider};
pub use share::{Share, TextFile};
pub use theme::ThemeButton;
pub use toast::{Toasts, toast};
pub use undo::UndoRedo;
pub use verdict::{Finding, Findings, Judgement, Tone, Verdict};
