//! Keys for thumbs, where there is no keyboard.

/// A key on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// What is handed on when it is pressed: a symbol, or a keyboard key's name.
    pub value: String,
    pub label: String,
    /// It has been used up, which is only a hint.
    pub is_spent: bool,
    /// It is pencilled into the chosen cell.
    pub is_noted: bool,
}

impl Key {
    pub fn new(value: &str, label: &str) -> Self {
        Self { value: value.to_owned(), label: label.to_owned(), is_spent: false, is_noted: false }
    }

    /// Whether it has one of a person's own symbols, which is handed on after an equals sign.
    pub fn is_symbol(&self) -> bool {
        self.value.starts_with('=')
    }
}
