//! The part of an address after `#`: a page and its parameters.

use std::fmt::{self, Display};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Everything is escaped but what reads well and is safe in a fragment.
const ITEM: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const VALUE: &AsciiSet = &ITEM.remove(b',').remove(b'/');

/// A page and its parameters. Any text parses, and parameters keep their order.
///
/// ```
/// # use quadrille::core::link::Link;
/// let link = Link::to("latin/experiment").with_list("conditions", ["A,1", "Füße"]).with("seed", 7);
/// assert_eq!(link.to_string(), "#/latin/experiment?conditions=A%2C1,F%C3%BC%C3%9Fe&seed=7");
/// assert_eq!(Link::parse(&link.to_string()).list("conditions").unwrap(), ["A,1", "Füße"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    path: String,
    /// Still escaped, because a list is split at its commas before its items are decoded.
    query: String,
}

impl Link {
    /// A link to a page, such as `magic/check`.
    pub fn to(path: &str) -> Self {
        Self { path: path.to_owned(), query: String::new() }
    }

    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Self {
        // Pasting a link after the `#/` that is already there doubles it.
        let fragment = fragment.trim_start_matches(['#', '/']);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self { path: path.trim_matches('/').to_owned(), query: query.to_owned() }
    }

    /// The page, without slashes at its ends.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Adds a parameter.
    #[must_use]
    pub fn with(self, key: &str, value: impl Display) -> Self {
        self.with_text(key, &value.to_string())
    }

    /// Adds a parameter, if there is a value for it.
    #[must_use]
    pub fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Adds a parameter that is `on` or `off`, unless it is as it usually is.
    #[must_use]
    pub fn with_switch(self, key: &str, is_on: bool, is_usually_on: bool) -> Self {
        if is_on == is_usually_on { self } else { self.with_escaped(key, if is_on { "on" } else { "off" }) }
    }

    /// Adds a parameter whose items may hold any character, commas too.
    #[must_use]
    pub fn with_list(self, key: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let escape = |item: &str| utf8_percent_encode(item, ITEM).to_string();
        let items: Vec<String> = items.into_iter().map(|item| escape(item.as_ref())).collect();
        self.with_escaped(key, &items.join(","))
    }

    /// Takes a parameter away.
    pub(crate) fn without(mut self, key: &str) -> Self {
        let is_other = |pair: &&str| pair.split('=').next() != Some(key);
        self.query = self.query.split('&').filter(is_other).collect::<Vec<_>>().join("&");
        self
    }

    /// A parameter's value. If a key is repeated, the last one counts.
    pub fn get(&self, key: &str) -> Option<String> {
        self.escaped(key).map(decode)
    }

    /// The items of a parameter made by [`Link::with_list`].
    pub fn list(&self, key: &str) -> Option<Vec<String>> {
        self.escaped(key).map(|value| value.split(',').map(decode).collect())
    }

    fn with_text(self, key: &str, value: &str) -> Self {
        self.with_escaped(key, &utf8_percent_encode(value, VALUE).to_string())
    }

    fn with_escaped(mut self, key: &str, value: &str) -> Self {
        if !self.query.is_empty() {
            self.query.push('&');
        }
        self.query.extend([key, "=", value]);
        self
    }

    fn escaped(&self, key: &str) -> Option<&str> {
        let mut pairs = self.query.rsplit('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(name, _)| *name == key).map(|(_, value)| value)
    }
}

fn decode(escaped: &str) -> String {
    percent_decode_str(escaped).decode_utf8_lossy().into_owned()
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.query.is_empty() { "" } else { "?" };
        write!(f, "#/{}{mark}{}", self.path, self.query)
    }
}
