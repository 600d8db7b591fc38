//! The whole numbers that a setting allows, and what to say about the others.

use crate::core::text::excerpt;

/// A named range of whole numbers. Constructors, number fields and links all ask the same one.
///
/// ```
/// # use quadrille::core::bounds::Bounds;
/// let rows = Bounds::new("Rows", 1, 99);
/// assert_eq!(rows.parse(" 12 "), Ok(12));
/// assert_eq!(
///     rows.parse("2.5").unwrap_err().to_string(),
///     "Rows must be a whole number from 1 to 99, not “2.5”."
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    name: &'static str,
    min: i64,
    max: i64,
    gap: Option<(i64, &'static str)>,
}

/// A value that its [`Bounds`] do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OutOfBounds(String);

impl Bounds {
    /// From `min` to `max`, both included.
    pub const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max, gap: None }
    }

    /// The same without one value, with the sentence that says why.
    pub(crate) const fn except(self, value: i64, why: &'static str) -> Self {
        Self { gap: Some((value, why)), ..self }
    }

    /// What people call the setting.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The least value allowed.
    pub const fn min(self) -> i64 {
        self.min
    }

    /// The greatest value allowed.
    pub const fn max(self) -> i64 {
        self.max
    }

    /// Passes on a count that is allowed.
    pub fn check(self, count: usize) -> Result<usize, OutOfBounds> {
        self.parse(&count.to_string()).map(|_| count)
    }

    /// Passes on a number that is allowed.
    pub fn check_number(self, number: i64) -> Result<i64, OutOfBounds> {
        self.parse(&number.to_string())
    }

    /// Reads an allowed number.
    pub fn parse(self, text: &str) -> Result<i64, OutOfBounds> {
        let text = text.trim();
        let Self { name, min, max, gap } = self;
        let why = match (text.parse(), gap) {
            (Ok(value), Some((gap, why))) if value == gap => format!(" {why}"),
            (Ok(value), _) if (min..=max).contains(&value) => return Ok(value),
            _ => String::new(),
        };
        let allowed = match gap {
            None => format!("a whole number from {min} to {max}"),
            Some((gap, _)) if gap == min + 1 => format!("{min}, or a whole number from {} to {max}", gap + 1),
            Some((gap, _)) => format!("a whole number from {min} to {max} other than {gap}"),
        };
        let found = match text {
            "" => String::new(),
            _ => format!(", not “{}”", excerpt(text)),
        };
        Err(OutOfBounds(format!("{name} must be {allowed}{found}.{why}")))
    }

    /// Whether typing more could still make the text an allowed number: "1" on the way to "12".
    pub fn could_become(self, text: &str) -> bool {
        let Ok(start) = text.trim().parse::<i64>() else {
            return matches!(text.trim(), "" | "-");
        };
        let mut reach = start.unsigned_abs();
        let mut spread = 0u64;
        let (near, far) = match start {
            ..0 => (self.max.min(0).unsigned_abs(), self.min.min(0).unsigned_abs()),
            _ => (self.min.max(0).unsigned_abs(), self.max.max(0).unsigned_abs()),
        };
        while reach != 0 && reach <= far / 10 {
            (reach, spread) = (reach * 10, spread * 10 + 9);
            if reach + spread >= near {
                return true;
            }
        }
        false
    }
}
