//! One denominator for a whole square, so that all of its arithmetic is in whole numbers.

use super::number::gcd;
use super::{FINEST, LARGEST, Number, Style};

/// What the `i64`s of a square count, and how its numbers are written.
///
/// A square of halves and quarters counts quarters: each is one *unit*. The default counts ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    denominator: i64,
    style: Style,
}

impl Default for Notation {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl Notation {
    pub(super) const WHOLE: Self = Self { denominator: 1, style: Style::Fraction };

    /// The coarsest notation that has room for this number too, unless that is beyond [`FINEST`].
    pub(super) fn including(self, number: Number) -> Option<Self> {
        let parts = number.denominator() / gcd(self.denominator, number.denominator());
        Some(Self { style: self.style.max(number.style()), ..self.divided(parts)? })
    }

    /// With each unit cut into so many parts, unless that is beyond [`FINEST`].
    pub(super) fn divided(self, parts: i64) -> Option<Self> {
        let denominator = self.denominator.checked_mul(parts).filter(|&denominator| denominator <= FINEST)?;
        Some(Self { denominator, ..self })
    }

    /// How many units make a number that it includes, unless that is beyond [`LARGEST`].
    pub(super) fn units(self, number: Number) -> Option<i64> {
        let units = number.numerator().checked_mul(self.denominator / number.denominator())?;
        (-LARGEST..=LARGEST).contains(&units).then_some(units)
    }

    /// The number that is so many units.
    pub fn number(self, units: i64) -> Number {
        Number::reduced(units, self.denominator, self.style)
    }

    /// The number that is so many units, if it is whole.
    pub(crate) fn whole(self, units: i64) -> Option<i64> {
        (units % self.denominator == 0).then(|| units / self.denominator)
    }

    /// Whether its unit is 1.
    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }
}
