//! What the solver has to say, and what can be done about it.

use crate::core::grid::Cell;
use crate::core::magic::Rule;
use crate::core::puzzle::Position;
use crate::core::queens::Hint;
use crate::core::solve::{Answer, Count, Obstacle};
use crate::present::regions::Tip;
use crate::present::words::{count_large, duration, grouped, list};

/// What can be done next about an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Offer {
    #[default]
    Nothing,
    /// With the percentage done, if that is known.
    Cancel(Option<usize>),
    /// Ask again, with this budget.
    CompleteAgain(u64),
    CountAgain(u64),
    Toggle(Vec<Cell>),
    /// Take this looser rule, and this answer under it.
    Allow(Rule, Position),
    Browse {
        index: usize,
        total: Count,
    },
}

/// How a count of a queens board stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Tally {
    Running {
        percent: usize,
        so_far: u64,
        seconds_left: u64,
    },
    /// It would take longer than was allowed.
    Declined,
    /// One count, or one for each square; and the milliseconds that it took.
    Counted(Vec<u64>, u64),
    Failed(&'static str),
}

impl Tally {
    /// What to say in place of a heat map that is not there.
    pub fn heat_note(&self) -> Option<String> {
        Some(match *self {
            Self::Running { percent, seconds_left, .. } => {
                format!("Working it out: {percent}%, {} left.", duration(seconds_left))
            }
            Self::Declined => {
                "There are too many solutions to map. Place more queens, or use a smaller board.".to_owned()
            }
            Self::Failed(why) => why.to_owned(),
            Self::Counted(..) => return None,
        })
    }
}

/// What the solver has to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    /// The value of `data-result`.
    pub result: Option<&'static str>,
    pub text: String,
    pub cells: Vec<Cell>,
    pub count: Option<u64>,
    pub millis: Option<u64>,
    pub offer: Offer,
    pub is_failure: bool,
    pub tip: Option<Tip>,
}

impl Notice {
    pub(super) const IMPOSSIBLE: &str = "This cannot be completed.";

    fn new(result: Option<&'static str>, text: impl Into<String>, offer: Offer) -> Self {
        Self { result, text: text.into(), offer, ..Self::default() }
    }

    #[must_use]
    pub fn after(self, millis: u64) -> Self {
        Self { millis: Some(millis), ..self }
    }

    pub fn completing() -> Self {
        Self::new(Some("running"), "Searching…", Offer::Cancel(None))
    }

    pub fn counting(so_far: Option<u64>) -> Self {
        let text =
            so_far.map_or("Counting…".to_owned(), |count| format!("Counting: {} so far.", grouped(count)));
        Self::new(Some("running"), text, Offer::Cancel(None))
    }

    /// Hint and Browse have no `data-result`.
    pub fn thinking() -> Self {
        Self::new(None, "Thinking…", Offer::Cancel(None))
    }

    pub fn failure(why: &str) -> Self {
        Self { is_failure: true, ..Self::new(Some("undecided"), why, Offer::Nothing) }
    }

    /// What is left to say once the work is stopped.
    pub fn stopped(&self, is_by_move: bool) -> Self {
        let why = if is_by_move { "Stopped, because the board changed." } else { "Cancelled." };
        if self.result == Some("running") {
            Self::new(Some("cancelled"), why, Offer::Nothing)
        } else {
            Self::default()
        }
    }

    fn impossible(result: Option<&'static str>, why: &Obstacle) -> Self {
        Self {
            cells: why.cells().to_vec(),
            ..Self::new(result, format!("{} {why}", Self::IMPOSSIBLE), Offer::Nothing)
        }
    }

    /// Each "Keep going" allows four times the `budget`.
    pub fn completed(givens: &Position, answer: &Answer<Position>, budget: u64) -> Self {
        match answer {
            Answer::Found(found) if found == givens => {
                Self::new(Some("found"), "It is complete already.", Offer::Nothing)
            }
            Answer::Found(_) => {
                Self::new(Some("found"), "Completed. What was added is marked.", Offer::Nothing)
            }
            Answer::Impossible(why) => Self::impossible(Some("impossible"), why),
            Answer::Undecided => Self::new(
                Some("undecided"),
                "Undecided: nothing found yet, but it may be possible.",
                Offer::CompleteAgain(4 * budget),
            ),
        }
    }

    /// Adds whether there is another completion.
    pub fn add_others(&mut self, another: &Answer<()>) {
        self.text += match another {
            Answer::Impossible(_) => " It is the only solution.",
            Answer::Found(()) => " There are other solutions too.",
            Answer::Undecided => " There may be other solutions.",
        }
    }

    pub fn counted(count: Count, budget: u64) -> Self {
        let counted = |text| Self::new(Some("counted"), text, Offer::Nothing);
        match count {
            Count::Exactly(0) => {
                Self { count: Some(0), ..counted("There is no way to complete this.".to_owned()) }
            }
            Count::Exactly(count) => {
                Self { count: Some(count), ..counted(count_large(count, "solution") + ".") }
            }
            Count::Endless => counted(
                "There is a free choice of numbers, so there are endlessly many solutions.".to_owned(),
            ),
            Count::AtLeast(u64::MAX) => Self::new(
                Some("undecided"),
                "There are too many solutions to count: more than 18 billion billion.",
                Offer::Nothing,
            ),
            Count::AtLeast(count) => Self::new(
                Some("undecided"),
                format!("Not finished: {} so far.", count_large(count, "solution")),
                Offer::CountAgain(4 * budget),
            ),
        }
    }

    pub fn hinted(answer: Answer<Hint>) -> Self {
        let toggle = |text, cells: Vec<Cell>| Self {
            cells: cells.clone(),
            ..Self::new(None, text, Offer::Toggle(cells))
        };
        match answer {
            Answer::Found(Hint::Solved) => Self::new(None, "It is solved already.", Offer::Nothing),
            Answer::Found(Hint::Place(cell)) => {
                toggle(format!("A queen at {cell} is safe, and leads to a solution."), vec![cell])
            }
            Answer::Found(Hint::TakeBack(cells)) => {
                let queens = if cells.len() == 1 { "queen" } else { "queens" };
                toggle(format!("Take back the {queens} at {}, and it can be completed.", list(&cells)), cells)
            }
            Answer::Impossible(why) => Self::new(None, why.to_string(), Offer::Nothing),
            Answer::Undecided => Self::new(None, "No hint was found in time.", Offer::Nothing),
        }
    }

    pub fn tipped(tip: Tip) -> Self {
        let cells = tip.toggled.clone();
        let offer = if cells.is_empty() { Offer::Nothing } else { Offer::Toggle(cells.clone()) };
        let said = Self::new(None, tip.text.clone(), offer);
        Self { cells, tip: Some(tip), ..said }
    }

    pub fn browsed(index: usize, answer: &Answer<Position>, total: Count) -> Self {
        match answer {
            Answer::Found(_) => {
                let of = if let Count::Exactly(total) = total {
                    format!(" of {}", grouped(total))
                } else {
                    String::new()
                };
                Self::new(
                    None,
                    format!("Solution {}{of}.", grouped(index as u64 + 1)),
                    Offer::Browse { index, total },
                )
            }
            Answer::Impossible(why) if index == 0 => Self::impossible(None, why),
            Answer::Impossible(why) => Self::new(None, why.to_string(), Offer::Nothing),
            Answer::Undecided => {
                Self::new(None, "None was found in time, but there may be one.", Offer::Nothing)
            }
        }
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
            Tally::Counted(counts, millis) => Self::counted(Count::Exactly(counts[0]), 0).after(millis),
            Tally::Declined => Self::new(Some("undecided"), "There are too many to count.", Offer::Nothing),
            Tally::Failed(why) => Self::failure(why),
        }
    }
}
