//! A page's state, with its history and with what is being typed into its fields.
//!
//! There is one rule for every field. Its text is applied to the state at which the typing began, so a
//! refused 150 leaves no trace of the 15 on the way to it. Refused text stays in the field, and is tried
//! again whenever another field changes. Any other move puts the true value back.

use std::error::Error;

use crate::core::bounds::Bounds;
use crate::core::grid::{MAX_SIDE, Size};
use crate::core::history::History;
use crate::core::queens::Chessboard;

type Refusal = Box<dyn Error>;

/// One number of a state.
pub struct Field<T> {
    /// These also name the field.
    pub bounds: fn(&T) -> Bounds,
    /// An optional field may have no value.
    pub get: fn(&T) -> Option<String>,
    /// A refusal must leave the state as it was.
    pub set: fn(&mut T, Typed) -> Result<(), Refusal>,
}

impl<T> Copy for Field<T> {}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// The text in a field.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub text: &'a str,
    bounds: Bounds,
}

impl Typed<'_> {
    pub fn number(self) -> Result<i64, Refusal> {
        Ok(self.bounds.parse(self.text)?)
    }

    pub fn count(self) -> Result<usize, Refusal> {
        self.number().map(|count| count as usize)
    }

    pub fn optional_count(self) -> Result<Option<usize>, Refusal> {
        Ok(self.optional()?.map(|count| count as usize))
    }

    /// An empty field is no number.
    pub fn optional(self) -> Result<Option<i64>, Refusal> {
        (!self.text.trim().is_empty()).then(|| self.number()).transpose()
    }
}

/// What a field shows.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldView {
    pub bounds: Bounds,
    /// The state's value.
    pub value: String,
    /// The same, or else what was typed.
    pub text: String,
    pub refusal: Option<String>,
    /// The refusal can wait: 1 may be on its way to 12.
    pub may_go_on: bool,
}

struct Typing<T> {
    field: Field<T>,
    name: &'static str,
    text: String,
    refusal: Option<String>,
    /// It is empty, as a number input reports any letter, and the text before it had been refused aloud.
    follows_refusal: bool,
}

pub struct Editor<T> {
    history: History<T>,
    /// The name of the drag or the run of typing that is under way.
    gesture: Option<&'static str>,
    /// The field in use, then those whose text was refused.
    typing: Vec<Typing<T>>,
}

impl<T: Clone + PartialEq> Editor<T> {
    pub fn new(state: T) -> Self {
        Self { history: History::new(state), gesture: None, typing: Vec::new() }
    }

    pub fn history(&self) -> &History<T> {
        &self.history
    }

    pub fn state(&self) -> &T {
        self.history.present()
    }

    /// Makes a move, as one undo step.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.settle();
        self.adjust("move", change);
        self.settle();
    }

    /// Continues the named gesture, from the state at which it began. A whole gesture is one undo step.
    pub fn adjust(&mut self, gesture: &'static str, change: impl FnOnce(&mut T)) {
        self.typing.clear();
        self.begin(gesture);
        self.history.adjust(|start| {
            let mut next = start.clone();
            change(&mut next);
            next
        });
    }

    /// Adds to the state something that follows from it, and is no move.
    pub fn amend(&mut self, change: impl FnOnce(&mut T)) {
        self.history.amend(change);
    }

    /// Takes a field's whole text, after a key or a step of its slider.
    pub fn type_in(&mut self, field: Field<T>, text: String) {
        let name = (field.bounds)(self.state()).name();
        let before = self.view(field);
        let follows_refusal = text.is_empty() && before.refusal.is_some() && !before.may_go_on;
        self.begin(name);
        self.typing.retain(|typing| typing.name != name);
        self.typing.insert(0, Typing { field, name, text, refusal: None, follows_refusal });
        self.history.adjust(|start| {
            let mut next = start.clone();
            for Typing { field, text, refusal, .. } in &mut self.typing {
                let typed = Typed { text, bounds: (field.bounds)(&next) };
                *refusal = (field.set)(&mut next, typed).err().map(|why| why.to_string());
            }
            next
        });
    }

    fn begin(&mut self, gesture: &'static str) {
        if self.gesture != Some(gesture) {
            self.settle();
            self.gesture = Some(gesture);
        }
    }

    /// Ends the gesture, if there is one.
    pub fn settle(&mut self) {
        self.history.settle();
        self.gesture = None;
        self.typing.retain(|typing| typing.refusal.is_some());
    }

    /// Puts the true value back in every field.
    pub fn forget_typing(&mut self) {
        self.typing.clear();
        self.settle();
    }

    pub fn undo(&mut self) {
        self.forget_typing();
        self.history.undo();
    }

    pub fn redo(&mut self) {
        self.forget_typing();
        self.history.redo();
    }

    /// Whether the state is what every field says. If not, nothing should be made from it.
    pub fn is_as_typed(&self) -> bool {
        self.typing.iter().all(|typing| typing.refusal.is_none())
    }

    pub fn view(&self, field: Field<T>) -> FieldView {
        let (bounds, value) = ((field.bounds)(self.state()), (field.get)(self.state()).unwrap_or_default());
        let typing = self.typing.iter().find(|typing| typing.name == bounds.name());
        let text = typing.map_or_else(|| value.clone(), |typing| typing.text.clone());
        // "3/" and "1 1" may be on their way to fractions.
        let is_half_typed = text.ends_with('/') || text.trim().contains(' ');
        let is_patient =
            self.gesture == Some(bounds.name()) && !typing.is_some_and(|typing| typing.follows_refusal);
        let may_go_on = is_patient && (bounds.could_become(&text) || is_half_typed);
        FieldView {
            bounds,
            value,
            text,
            refusal: typing.and_then(|typing| typing.refusal.clone()),
            may_go_on,
        }
    }
}

/// A state with a board in it, whose size can be changed.
pub trait Resizable: Sized {
    const ROWS: Field<Self> = Field {
        bounds: |_| Chessboard::ROWS,
        get: |state| Some(state.size().rows.to_string()),
        set: |state, typed| typed.count().map(|rows| state.resize(Size { rows, ..state.size() })),
    };
    const COLUMNS: Field<Self> = Field {
        bounds: |_| Chessboard::COLUMNS,
        get: |state| Some(state.size().cols.to_string()),
        set: |state, typed| typed.count().map(|cols| state.resize(Size { cols, ..state.size() })),
    };
    const ORDER: Field<Self> = Field {
        bounds: |state| state.orders().unwrap_or(Bounds::new("Order", 1, MAX_SIDE as i64)),
        get: |state| Some(state.size().rows.to_string()),
        set: |state, typed| typed.count().map(|order| state.resize(Size::square(order))),
    };
    const SQUARE_ROWS: Field<Self> = Field { set: Self::ORDER.set, ..Self::ROWS };
    const SQUARE_COLUMNS: Field<Self> = Field { set: Self::ORDER.set, ..Self::COLUMNS };

    fn size(&self) -> Size;
    fn resize(&mut self, size: Size);

    /// The orders that it may have, if not all.
    fn orders(&self) -> Option<Bounds> {
        None
    }
}

impl Resizable for Size {
    fn size(&self) -> Size {
        *self
    }

    fn resize(&mut self, size: Size) {
        *self = size;
    }
}
