//! Which puzzle is asked for. Play and the worksheet read it from their links alike.

use super::Day;
use crate::core::link::Link;
use crate::core::play::{Filling, Kind, Level, VERSION};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SEED;
use crate::present::Params;

/// Seeds that are dates, or that a search for a fresh puzzle could walk into dates from.
const NEAR_DATES: std::ops::Range<u64> = 19_000_000..30_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Request {
    pub kind: Kind,
    pub seed: u64,
}

impl Request {
    pub fn from_link(params: &Params) -> Self {
        let puzzle = params.route.puzzle;

        let size = params.count("size", Kind::sizes(puzzle)).unwrap_or(Kind::daily(puzzle).size());
        let level = Level::ALL[params.choice("level", &Level::ALL.map(Level::slug)).unwrap_or(0)];
        if let Err(not_offered) = Kind::new(puzzle, size, level) {
            params.complain(&not_offered);
        }
        Self { kind: Kind::nearest(puzzle, size, level), seed: params.seed() }
    }

    pub fn daily(puzzle: Puzzle, day: Day) -> Self {
        Self { kind: Kind::daily(puzzle), seed: day.number() }
    }

    /// The day whose puzzle this is, if it is one.
    pub fn day(self) -> Option<Day> {
        Day::from_number(self.seed).filter(|_| self.kind == Kind::daily(self.kind.puzzle()))
    }

    /// The seed after this one, or else `spare`. Seeds that are dates are kept for the dailies.
    pub fn next(self, spare: u64) -> Self {
        let is_taken = NEAR_DATES.contains(&self.seed) || self.seed + 1000 > SEED.max() as u64;
        Self { seed: if is_taken { spare } else { self.seed + 1 }, ..self }
    }

    /// The link to a game. Chat apps drop a comma from the end of a link, so it never ends in one.
    pub fn game_link(self, givens: &Filling) -> Link {
        let givens = givens.in_link();
        let end = givens.ends_with(',').then_some(1);
        self.link("play").with("givens", givens).with_some("end", end)
    }

    /// What stands over the board.
    pub fn title(self, today: Day) -> String {
        match self.day() {
            Some(day) if day == today => format!("Today’s puzzle, {day}"),
            Some(day) => format!("The puzzle of {day}"),
            None => format!("{}, number {}", self.name(), self.seed),
        }
    }

    pub fn link(self, page: &str) -> Link {
        let link = Link::to(&format!("{}/{page}", self.kind.puzzle().slug()));
        link.with("size", self.kind.size())
            .with("level", self.kind.level().slug())
            .with("seed", self.seed)
            .with("v", VERSION)
    }

    /// "4×4, easy".
    pub fn name(self) -> String {
        format!("{0}×{0}, {1}", self.kind.size(), self.kind.level().slug())
    }

    pub fn rule(self) -> String {
        let side = self.kind.size();
        match self.kind.puzzle() {
            Puzzle::Queens | Puzzle::Regions => {
                format!("Make it {side} queens, with no two in one row, column or diagonal.")
            }
            Puzzle::Magic => {
                let (last, constant) = (side * side, Filling::blank(self.kind).constant());
                format!(
                    "Use 1 to {last} once each, so that every row, column and long diagonal adds up to {constant}."
                )
            }
            Puzzle::Latin => format!("Put 1 to {side} once in every row and every column."),
        }
    }
}
