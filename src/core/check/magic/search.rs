//! Finding the fewest mistakes that make the right program print a given square.
//!
//! Every set of one, two and then three suspects is tried. That is quick for two reasons: a wrong run ends at its
//! first wrong step, and no rule is changed that the run had not yet used by then.

use super::program::{Filled, Placing, Program};
use super::rules::{Blocked, Mistake};
use super::suspects::{self, oddity};
use super::trail::Trail;

/// A rotation of the right square takes three wrong rules. More would explain too much.
const MOST_MISTAKES: usize = 3;
/// The numbers that may be placed in all trial runs: some tenths of a second.
const MOST_STEPS: usize = 12_000_000;

/// Of equally few mistakes, the commonest.
pub fn fewest(trail: &Trail) -> Option<Vec<Mistake>> {
    let rules = suspects::by_rule(trail);
    let mut search = Search::new(trail);
    (1..=MOST_MISTAKES).find_map(|count| {
        search.add_mistakes(count, &rules);
        search.best.take().map(|best| best.mistakes)
    })
}

/// How far into the method a run has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Starting,
    Moving,
    Blocked,
}

impl Stage {
    fn of(placing: Placing) -> Self {
        match placing {
            Placing { from: None, .. } => Self::Starting,
            Placing { is_blocked: false, .. } => Self::Moving,
            Placing { is_blocked: true, .. } => Self::Blocked,
        }
    }

    /// The earliest at which a mistake can make a difference.
    fn needed_by(mistake: Mistake) -> Self {
        match mistake {
            Mistake::Transposed | Mistake::Numbers(_) | Mistake::Start(_) => Self::Starting,
            Mistake::Direction(_) | Mistake::Wrap(_) | Mistake::Blocked(Blocked::Counts { .. }) => {
                Self::Moving
            }
            Mistake::Blocked(_) => Self::Blocked,
        }
    }
}

/// Mistakes that are tried together.
#[derive(Clone, Default)]
struct Theory {
    mistakes: Vec<Mistake>,
    oddity: usize,
}

struct Search<'a> {
    trail: &'a Trail<'a>,
    filled: Filled,
    steps_left: usize,
    current: Theory,
    best: Option<Theory>,
}

impl<'a> Search<'a> {
    fn new(trail: &'a Trail) -> Self {
        let filled = Filled::new(trail.order());
        Self { trail, filled, steps_left: MOST_STEPS, current: Theory::default(), best: None }
    }

    /// Tries each way to get `count` more of these rules wrong.
    fn add_mistakes(&mut self, count: usize, rules: &[Vec<Mistake>]) {
        let is_outdone = self.best.as_ref().is_some_and(|best| best.oddity <= self.current.oddity);
        if is_outdone || self.steps_left == 0 {
            return;
        }
        match self.fails_at() {
            None => self.best = Some(self.current.clone()),
            Some(_) if count == 0 => {}
            Some(stage) => {
                for (index, suspects) in rules.iter().enumerate() {
                    for &mistake in suspects.iter().filter(|&&mistake| Stage::needed_by(mistake) <= stage) {
                        self.suppose(mistake, count - 1, &rules[index + 1..]);
                    }
                }
            }
        }
    }

    fn suppose(&mut self, mistake: Mistake, more: usize, later_rules: &[Vec<Mistake>]) {
        let oddity = oddity(mistake, self.trail.order());
        self.current.mistakes.push(mistake);
        self.current.oddity += oddity;
        self.add_mistakes(more, later_rules);
        self.current.oddity -= oddity;
        self.current.mistakes.pop();
    }

    /// How far the current program gets before it differs from the output, if it ever does.
    fn fails_at(&mut self) -> Option<Stage> {
        let program = Program::with(self.trail.order(), &self.current.mistakes);
        let mut stage = Stage::Starting;
        if program.numbers.last != self.trail.last_number() {
            return Some(stage);
        }
        let mut seen = 0;
        for placing in program.run(&mut self.filled) {
            self.steps_left = self.steps_left.saturating_sub(1);
            stage = stage.max(Stage::of(placing));
            if !self.trail.allows(placing) {
                return Some(stage);
            }
            seen += usize::from(self.trail.place_of(placing.number).is_some());
        }
        // A program that counts from 2 cannot have printed a 1.
        (seen < self.trail.written).then_some(stage)
    }
}
