//! Which puzzle is asked for. Play and the worksheet read it from their links alike.

use super::Day;
use crate::core::link::Link;
use crate::core::play::{Filling, Kind, Level, VERSION};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SEED;
use crate::present::Params;

/// Seeds that are dates, or that a search for a fresh puzzle could walk into dates from.
const NEAR_DATES: std::ops::Range<u64> = 19_000_000..30_000_000;

/// The first day whose queens are on 12×12. The 8×8 board has too few puzzles for a year.
const LARGER_QUEENS_FROM: u64 = 20_261_230;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Request {
    pub kind: Kind,
    pub seed: u64,
}

impl Request {
    /// The seed of a puzzle that came from no generator.
    pub const BROUGHT: u64 = 0;

    pub fn from_link(params: &Params) -> Self {
        let puzzle = params.route.puzzle;

        let size = params.count("size", Kind::sizes(puzzle)).unwrap_or(Kind::usual(puzzle).size());
        let level = Level::ALL[params.choice("level", &Level::ALL.map(Level::slug)).unwrap_or(0)];
        if let Err(not_offered) = Kind::new(puzzle, size, level) {
            params.complain(&not_offered);
        }
        Self { kind: Kind::nearest(puzzle, size, level), seed: params.seed() }
    }

    pub fn daily(puzzle: Puzzle, day: Day) -> Self {
        let (usual, seed) = (Kind::usual(puzzle), day.number());
        let is_larger = puzzle == Puzzle::Queens && seed >= LARGER_QUEENS_FROM;
        Self { kind: if is_larger { Kind::nearest(puzzle, 12, usual.level()) } else { usual }, seed }
    }

    /// The day whose puzzle this is, if it is one. An earlier release dealt the usual kind on every day.
    pub fn day(self) -> Option<Day> {
        let puzzle = self.kind.puzzle();
        Day::from_number(self.seed)
            .filter(|&day| self == Self::daily(puzzle, day) || self.kind == Kind::usual(puzzle))
    }

    /// The seed after this one, or else `spare`. Seeds that are dates are kept for the dailies.
    pub fn next(self, spare: u64) -> Self {
        let is_taken = NEAR_DATES.contains(&self.seed) || self.seed + 1000 > SEED.max() as u64;
        Self { kind: self.kind.offered(), seed: if is_taken { spare } else { self.seed + 1 } }
    }

    /// The link to a game. Chat apps drop a comma from the end of a link, so it never ends in one.
    pub fn game_link(self, givens: &Filling) -> Link {
        let (puzzle, givens) = (self.kind.puzzle(), givens.in_link());
        let end = givens.ends_with(',').then_some(1);
        let link = match self.seed {
            Self::BROUGHT => Link::to(&format!("{}/play", puzzle.slug()))
                .with_some("size", (puzzle == Puzzle::Queens).then_some(self.kind.size())),
            _ => self.link("play"),
        };
        link.with(givens_key(puzzle), givens).with_some("end", end)
    }

    /// What stands over the board.
    pub fn title(self, today: Day) -> String {
        match self.day() {
            Some(day) if day == today => format!("Today’s puzzle, {day}"),
            Some(day) => format!("The puzzle of {day}"),
            None if self.seed == Self::BROUGHT => self.name(),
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

    /// The link to a worksheet of puzzles like this.
    pub fn worksheet(self) -> Link {
        Self { kind: self.kind.offered(), ..self }.link("worksheet")
    }

    /// "4×4, easy".
    pub fn name(self) -> String {
        format!("{0}×{0}, {1}", self.kind.size(), self.kind.level().slug())
    }

    pub fn rule(self) -> String {
        let side = self.kind.size();
        match self.kind.puzzle() {
            Puzzle::Queens => format!("Make it {side} queens, with no two in one row, column or diagonal."),
            Puzzle::Regions => {
                "Put one queen in each row, column and region. No two may touch, even at a corner.".to_owned()
            }
            Puzzle::Magic => {
                let (last, constant) = (side * side, Filling::blank(self.kind).rules().constant());
                format!(
                    "Use 1 to {last} once each, so that every row, column and long diagonal adds up to {constant}."
                )
            }
            Puzzle::Latin => format!("Put 1 to {side} once in every row and every column."),
        }
    }
}

/// The parameter that has a game's givens.
pub(super) fn givens_key(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Regions => "map",
        Puzzle::Queens | Puzzle::Magic | Puzzle::Latin => "givens",
    }
}
