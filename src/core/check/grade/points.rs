//! Points, to the hundredth.

use std::fmt;
use std::iter::Sum;
use std::ops::Sub;

use serde::{Deserialize, Serialize};

use crate::core::text::number::is_digits;

/// It displays as `7`, `7.5` or `7.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points {
    hundredths: u64,
}

impl Points {
    pub fn whole(points: u32) -> Self {
        Self { hundredths: u64::from(points) * 100 }
    }

    /// With a decimal point or a comma. Places after the second are dropped.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let hundredths: u64 =
            Some(format!("{places:0<2}")).filter(|places| is_digits(places))?[..2].parse().ok()?;
        Some(Self { hundredths: Self::whole(whole.parse().ok()?).hundredths + hundredths })
    }

    pub fn hundredths(self) -> u64 {
        self.hundredths
    }

    /// In whole points or tenths, if there are enough of those for each share to have one.
    pub(super) fn share(self, part: u64, all: u64) -> Self {
        let step = [100, 10].into_iter().find(|step| self.hundredths >= all * step).unwrap_or(1);
        Self { hundredths: rounded(self.hundredths * part, all * step) * step }
    }

    /// The same share of another total.
    pub fn scaled(self, from: Self, to: Self) -> Self {
        Self { hundredths: rounded(to.hundredths * self.hundredths, from.hundredths) }
    }
}

fn rounded(dividend: u64, divisor: u64) -> u64 {
    (dividend + divisor / 2) / divisor.max(1)
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { hundredths: self.hundredths - other.hundredths }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self { hundredths: points.map(|points| points.hundredths).sum() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
