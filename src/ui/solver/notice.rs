//! What the solver has to say, and what can be done about it.

use super::tally::Tally;
use crate::core::grid::Cell;
use crate::core::solve::Count;
use crate::ui::words::{count_large, duration, grouped};

/// What can be done next about an answer.
#[derive(Clone, Default, PartialEq)]
pub enum Offer {
    #[default]
    Nothing,
    /// With the percentage done, if that is known.
    Cancel(Option<usize>),
    /// Ask again, with this budget.
    CompleteAgain(u64),
    CountAgain(u64),
    Toggle(Vec<Cell>),
    Browse {
        index: usize,
        total: Count,
    },
}

/// What the solver has to say.
#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    /// The value of `data-result`.
    pub result: Option<&'static str>,
    pub text: String,
    pub cells: Vec<Cell>,
    pub count: Option<u64>,
    pub millis: Option<u64>,
    pub offer: Offer,
    pub is_failure: bool,
}

impl Notice {
    pub fn new(result: Option<&'static str>, text: impl Into<String>, offer: Offer) -> Self {
        Self { result, text: text.into(), offer, ..Self::default() }
    }

    pub fn counted(count: u64) -> Self {
        let text = if count == 0 {
            "There is no way to complete this.".to_owned()
        } else {
            count_large(count, "solution") + "."
        };
        Self { count: Some(count), ..Self::new(Some("counted"), text, Offer::Nothing) }
    }

    pub fn failure(why: &str) -> Self {
        Self { is_failure: true, ..Self::new(Some("undecided"), why, Offer::Nothing) }
    }
}

impl From<Tally> for Notice {
    fn from(tally: Tally) -> Self {
        match tally {
            Tally::Running { percent, so_far, seconds_left } => {
                let advice = if seconds_left > 3600 {
                    " More queens, or a smaller board, would be quicker."
                } else {
                    ""
                };
                let text =
                    format!("Counting: {} so far, {} left.{advice}", grouped(so_far), duration(seconds_left));
                Self::new(Some("running"), text, Offer::Cancel(Some(percent)))
            }
            Tally::Counted(counts, millis) => Self { millis: Some(millis), ..Self::counted(counts[0]) },
            Tally::Declined => Self::new(Some("undecided"), "There are too many to count.", Offer::Nothing),
            Tally::Failed(why) => Self::failure(why),
        }
    }
}
