//! Checking, completing and counting a position of any puzzle.

use serde::{Deserialize, Serialize};

use super::Position;
use crate::core::solve::{Answer, Budget, Count, Obstacle};
use crate::core::{latin, magic, queens, regions};

/// What is asked of a position beyond its puzzle's own rules. The default asks nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// What a magic square's lines must add up to.
    pub sum: Option<magic::Number>,
    /// Which numbers a magic square may hold. Without it, that is told from the givens.
    pub rule: Option<magic::Rule>,
}

impl Terms {
    /// Asks for this sum, if there is one.
    pub fn of_sum(sum: Option<i64>) -> Self {
        Self { sum: sum.map(Into::into), rule: None }
    }

    /// These givens on these terms.
    pub fn exercise(self, givens: &magic::Draft) -> Result<magic::Exercise, magic::BadDraft> {
        magic::Exercise::new(givens, self.sum, self.rule)
    }

    /// Terms that are beyond the limits are an obstacle like any other.
    fn answer(
        self,
        givens: &magic::Draft,
        solve: impl FnOnce(magic::Exercise) -> Answer<magic::Draft>,
    ) -> Answer<Position> {
        match self.exercise(givens) {
            Ok(exercise) => solve(exercise).map(Position::Magic),
            Err(why) => Answer::Impossible(Obstacle::new(why.to_string(), Vec::new())),
        }
    }

    /// Where repeats are allowed, equal sums are all that being magic takes.
    fn verdict(self, draft: &magic::Draft) -> magic::Verdict {
        match self.exercise(draft).map(|exercise| exercise.check()) {
            Ok(report) if report.faults.is_empty() && draft.is_full() => magic::Verdict::Magic,
            Ok(report) => report.verdict,
            Err(_) => magic::Verdict::NotMagic,
        }
    }
}

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Of a board with queens.
    Queens(queens::Verdict),
    /// Of a square of numbers.
    Magic(magic::Verdict),
    /// Of a square of symbols.
    Latin(latin::Verdict),
    /// Of a board of regions.
    Regions(regions::Verdict),
}

impl Verdict {
    /// Whether the position is finished, and right.
    pub fn is_solved(self) -> bool {
        match self {
            Self::Queens(verdict) => verdict == queens::Verdict::Solved,
            Self::Regions(verdict) => verdict == regions::Verdict::Solved,
            Self::Magic(verdict) => verdict == magic::Verdict::Magic,
            Self::Latin(verdict) => verdict == latin::Verdict::Latin,
        }
    }

    /// Whether a rule is broken. An unfinished position need not break one.
    pub fn has_fault(self) -> bool {
        match self {
            Self::Queens(verdict) => verdict == queens::Verdict::Conflict,
            Self::Regions(verdict) => verdict == regions::Verdict::Conflict,
            Self::Magic(verdict) => !matches!(verdict, magic::Verdict::Magic | magic::Verdict::Partial),
            Self::Latin(verdict) => verdict == latin::Verdict::NotLatin,
        }
    }
}

impl Position {
    /// How it stands. Each puzzle's own type can list the faults.
    ///
    /// ```
    /// use quadrille::{Answer, Budget, Count, Position, Puzzle, Terms};
    ///
    /// let position = Position::read(Puzzle::Latin, "A . .\n. . .\n. . B")?.remove(0).value;
    /// let (terms, mut budget) = (Terms::default(), Budget::of_millis(100));
    /// assert!(!position.check(terms).has_fault());
    /// assert_eq!(position.count(terms, &mut budget, &mut |_| ()), Count::Exactly(1));
    ///
    /// let Answer::Found(square) = position.complete(terms, &mut budget) else { panic!() };
    /// assert!(square.check(terms).is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, terms: Terms) -> Verdict {
        match self {
            Self::Queens(board) => Verdict::Queens(board.verdict()),
            Self::Regions(board) => Verdict::Regions(board.verdict()),
            Self::Magic(draft) => Verdict::Magic(terms.verdict(draft)),
            Self::Latin(draft) => Verdict::Latin(draft.check().verdict),
        }
    }

    /// A solution that keeps what is there.
    pub fn complete(&self, terms: Terms, budget: &mut Budget) -> Answer<Self> {
        match self {
            Self::Queens(board) => board.complete(budget).map(Self::Queens),
            Self::Regions(board) => board.complete(budget).map(Self::Regions),
            Self::Magic(draft) => terms.answer(draft, |exercise| exercise.complete(budget)),
            Self::Latin(draft) => draft.complete(budget).map(Self::Latin),
        }
    }

    /// A completion other than `found`. [`Answer::Impossible`] means that there is no other.
    pub fn another(&self, terms: Terms, found: &Self, budget: &mut Budget) -> Answer<Self> {
        match (self, found) {
            (Self::Queens(board), Self::Queens(found)) => board.another(found, budget).map(Self::Queens),
            (Self::Regions(board), Self::Regions(found)) => board.another(found, budget).map(Self::Regions),
            (Self::Magic(draft), Self::Magic(found)) => {
                terms.answer(draft, |exercise| exercise.another(found, budget))
            }
            (Self::Latin(draft), Self::Latin(found)) => draft.another(found, budget).map(Self::Latin),
            (Self::Queens(_) | Self::Regions(_) | Self::Magic(_) | Self::Latin(_), _) => {
                self.complete(terms, budget)
            }
        }
    }

    /// How many completions there are. `progress` hears the count so far, now and then.
    pub fn count(&self, terms: Terms, budget: &mut Budget, progress: &mut dyn FnMut(u64)) -> Count {
        match self {
            Self::Queens(board) => board.count_within(budget, progress),
            Self::Regions(board) => board.count(budget, progress),
            Self::Magic(draft) => {
                terms.exercise(draft).map_or(Count::Exactly(0), |exercise| exercise.count(budget, progress))
            }
            Self::Latin(draft) => draft.count(budget, progress),
        }
    }

    /// The completion with this index, in an order that is always the same. Listing queens has no
    /// budget, but begins only once a solution is known to exist.
    pub fn solution(&self, terms: Terms, index: usize, budget: &mut Budget) -> Answer<Self> {
        let first = self.complete(terms, budget);
        let Answer::Found(_) = first else { return first };
        let found = match self {
            Self::Queens(board) => board.solutions(false).nth(index).map(Self::Queens),
            Self::Regions(board) => board.solution(index, budget).map(Self::Regions),
            Self::Magic(draft) => {
                let listed = terms.exercise(draft).map(|exercise| exercise.solutions(index + 1, budget));
                listed.into_iter().flatten().nth(index).map(Self::Magic)
            }
            Self::Latin(draft) => draft.solutions(index + 1, budget).into_iter().nth(index).map(Self::Latin),
        };
        found.map_or_else(
            || match self.count(terms, budget, &mut |_| ()) {
                Count::Exactly(count) if count <= index as u64 => Answer::Impossible(Obstacle::no_more()),
                Count::Exactly(_) | Count::AtLeast(_) | Count::Endless => Answer::Undecided,
            },
            Answer::Found,
        )
    }
}
