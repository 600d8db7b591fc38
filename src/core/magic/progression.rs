//! Evenly spaced numbers to fill a square with, in place of 1, 2, 3, …

use super::Order;
use crate::core::bounds::{Bounds, OutOfBounds};

const REACH: i64 = 1_000_000_000;

/// A first number, and what is added to get each next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progression {
    start: i64,
    by: i64,
}

/// A sum that no [`Progression`] gives at this order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreachable {
    /// It is not a multiple of what every sum is a multiple of.
    #[error(
        "Evenly spaced whole numbers cannot reach {sum}: at this order their sum is always a multiple of {unit}. Try {} or {}.",
        sum - sum.rem_euclid(*unit), sum - sum.rem_euclid(*unit) + unit
    )]
    NotAMultiple {
        /// The sum that was wanted.
        sum: i64,
        /// The order, or half of an even one.
        unit: i64,
    },
    /// It, or the start that it needs, is too far from 0.
    #[error("That sum is out of reach. {0}")]
    TooFar(#[from] OutOfBounds),
}

impl Progression {
    /// The first numbers that are allowed.
    pub const START: Bounds = Bounds::new("Start", -REACH, REACH);
    /// The increments that are allowed.
    pub const BY: Bounds =
        Bounds::new("Increment", -REACH, REACH).except(0, "With 0, every number would be the same.");
    /// The sums that may be asked for.
    pub const SUM: Bounds = Bounds::new("Wanted sum", -super::LARGEST, super::LARGEST);

    /// Checks a start and an increment.
    pub fn new(start: i64, by: i64) -> Result<Self, OutOfBounds> {
        Ok(Self { start: Self::START.check_number(start)?, by: Self::BY.check_number(by)? })
    }

    /// The first number.
    pub const fn start(self) -> i64 {
        self.start
    }

    /// The increment.
    pub const fn by(self) -> i64 {
        self.by
    }

    /// The number that stands in for `normal`, one of 1 to n².
    #[inline]
    pub const fn number(self, normal: i64) -> i64 {
        self.start + (normal - 1) * self.by
    }

    /// What each line of a magic square of these numbers adds up to: n times their mean.
    pub const fn constant(self, order: Order) -> i64 {
        order.get() as i64 * (self.start + self.number(order.size().area() as i64)) / 2
    }

    /// The progression that gives this constant. It keeps the increment if it can.
    ///
    /// ```
    /// # use quadrille::core::magic::{Order, Progression};
    /// let order = Order::new(3)?;
    /// assert_eq!(Progression::default().with_constant(order, 18)?.start(), 2);
    /// assert!(Progression::default().with_constant(order, 20).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_constant(self, order: Order, sum: i64) -> Result<Self, Unreachable> {
        let (n, sum) = (order.get() as i64, Self::SUM.check_number(sum)?);
        if 2 * sum % n != 0 {
            return Err(Unreachable::NotAMultiple { sum, unit: if n % 2 == 0 { n / 2 } else { n } });
        }
        // The first and last numbers add up to 2 × sum ÷ n. At an even order, that fixes whether the
        // increment is odd or even.
        let twice_start = |by: i64| 2 * sum / n - by * (n * n - 1);
        let by = if twice_start(self.by) % 2 == 0 { self.by } else { 1 + self.by.rem_euclid(2) };
        Ok(Self::new(twice_start(by) / 2, by)?)
    }
}

/// 1, 2, 3, …
impl Default for Progression {
    fn default() -> Self {
        Self { start: 1, by: 1 }
    }
}
