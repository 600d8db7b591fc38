//! What a player's finishes add up to: days done, a streak, and times.

use super::finish::PREFIX;
use super::{Day, Finish, Request, Storage, clock};
use crate::core::play::{Kind, Level};
use crate::core::puzzle::Puzzle;
use crate::present::words::count;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub finishes: Vec<Finish>,
}

/// The times at one size and level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times {
    pub kind: Kind,
    pub solved: usize,
    /// The least time without hints, or with them if every finish had some.
    pub best: u64,
    pub best_had_hints: bool,
    /// The median.
    pub usual: u64,
}

impl Times {
    /// "0:42", or "0:42 with hints".
    pub fn best_text(self) -> String {
        clock(self.best) + if self.best_had_hints { " with hints" } else { "" }
    }

    pub fn summary(self) -> String {
        format!("Best {}, usually {}.", self.best_text(), clock(self.usual))
    }
}

impl Records {
    pub fn load(storage: &dyn Storage) -> Self {
        let read = |key: String| Finish::decode(&storage.load(&key)?);
        Self { finishes: storage.keys(PREFIX).into_iter().filter_map(read).collect() }
    }

    pub fn is_done(&self, puzzle: Puzzle, day: Day) -> bool {
        self.finishes
            .iter()
            .any(|Finish { request, .. }| request.kind.puzzle() == puzzle && request.day() == Some(day))
    }

    /// Whether the day counts towards a streak, by any of its puzzles.
    pub fn is_kept(&self, day: Day) -> bool {
        self.finishes.iter().any(|finish| finish.streak_day() == Some(day))
    }

    /// What a screen reader says of a day in the row of days.
    pub fn day_text(&self, puzzle: Puzzle, day: Day) -> String {
        match (self.is_kept(day), self.is_done(puzzle, day)) {
            (true, true) => format!("{day}: done"),
            (true, false) => format!("{day}: done, with another puzzle"),
            (false, true) => format!("{day}: done on another day"),
            (false, false) => day.to_string(),
        }
    }

    /// The first of the day's puzzles that is not done, going round from this one.
    pub fn next_daily(&self, from: Puzzle, day: Day) -> Option<Puzzle> {
        let round = Puzzle::ALL.into_iter().cycle().skip_while(|&puzzle| puzzle != from);
        round.take(Puzzle::ALL.len()).find(|&puzzle| !self.is_done(puzzle, day))
    }

    /// "1 of 4 done".
    pub fn done_text(&self, day: Day) -> String {
        let done = Puzzle::ALL.into_iter().filter(|&puzzle| self.is_done(puzzle, day)).count();
        format!("{done} of {} done", Puzzle::ALL.len())
    }

    /// The days in a row on which a daily was solved. It stands until today is over.
    pub fn streak(&self, today: Day) -> usize {
        let days: Vec<Day> = self.finishes.iter().filter_map(Finish::streak_day).collect();
        let run_to = |last: Day| (0..).take_while(|back| days.contains(&last.plus(-back))).count();
        // After a flight to the west, the last day done may be tomorrow.
        (-1..=1).map(|offset| run_to(today.plus(offset))).max().unwrap_or(0)
    }

    pub fn streak_text(&self, today: Day) -> String {
        let last = self.finishes.iter().filter_map(Finish::streak_day).filter(|&day| day < today).max();
        match (self.streak(today), last) {
            (0, None) => "No streak yet.".to_owned(),
            (0, Some(last)) => format!("Your streak of {} ended on {last}.", count(self.streak(last), "day")),
            (days, _) => format!("Streak: {}.", count(days, "day")),
        }
    }

    pub fn times(&self, kind: Kind) -> Option<Times> {
        // A puzzle that was brought may have been all but solved elsewhere.
        let counts = |request: Request| request.kind == kind && request.seed != Request::BROUGHT;
        let finishes = self.finishes.iter().filter(|finish| counts(finish.request));
        let (best_had_hints, best) =
            finishes.clone().map(|finish| (finish.hints > 0, finish.seconds)).min()?;
        let mut seconds: Vec<u64> = Vec::new();
        for finish in finishes {
            seconds.insert(seconds.partition_point(|&less| less < finish.seconds), finish.seconds);
        }
        let solved = seconds.len();
        let usual = seconds[(solved - 1) / 2].midpoint(seconds[solved / 2]);
        Some(Times { kind, solved, best, best_had_hints, usual })
    }

    /// The times at each size and level that has been solved, from the smallest and easiest.
    pub fn all_times(&self, puzzle: Puzzle) -> Vec<Times> {
        let sizes = Kind::sizes(puzzle);
        let at = |size| Level::ALL.into_iter().filter_map(move |level| Kind::new(puzzle, size, level).ok());
        (sizes.min() as usize..=sizes.max() as usize)
            .flat_map(at)
            .filter_map(|kind| self.times(kind))
            .collect()
    }
}
