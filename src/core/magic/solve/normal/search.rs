//! An exhaustive search that fills one blank at a time, until what is left suits the [`Sieve`].

use super::Ending;
use super::blanks::{Blanks, SMALL_BLANKS};
use super::sieve::Sieve;

/// A sieve with sets just wide enough for the numbers that are left.
enum Endgame {
    Narrow(Sieve<1>),
    Wide(Sieve<{ SMALL_BLANKS / 64 }>),
}

/// Finds every completion once. It keeps its own stack, so it can be paused after any step.
pub(super) struct SetSearch {
    position: Blanks,
    /// The blanks filled so far, in order.
    path: Vec<usize>,
    /// For each blank, a number to try before the others, or 0.
    guide: Vec<i64>,
    endgame: Option<Endgame>,
    is_retreating: bool,
}

impl SetSearch {
    pub(super) fn new(position: Blanks) -> Self {
        let guide = vec![0; position.blanks.len()];
        Self { position, path: Vec::new(), guide, endgame: None, is_retreating: false }
    }

    /// Starts again, heading for this completion: others are likeliest to be found near it.
    pub(super) fn look_near(&mut self, completion: &[i64]) {
        // A sieve that has the whole position takes no guide, so it keeps what it has done.
        if !self.path.is_empty() {
            (self.endgame, self.is_retreating) = (None, false);
        }
        while let Some(blank) = self.path.pop() {
            self.position.clear(blank);
        }
        self.guide = completion.to_vec();
    }

    pub(super) fn step(&mut self, nanos: &mut u64) -> Ending {
        let step = match &mut self.endgame {
            Some(Endgame::Narrow(sieve)) => sieve.step(&self.position, nanos),
            Some(Endgame::Wide(sieve)) => sieve.step(&self.position, nanos),
            None => {
                *nanos += 200 + 10 * self.position.needs.len() as u64 + self.position.blanks.len() as u64;
                return if self.is_retreating { self.retreat() } else { self.advance(nanos) };
            }
        };
        if let Ending::Exhausted = step {
            (self.endgame, self.is_retreating) = (None, true);
            return Ending::Working;
        }
        step
    }

    fn advance(&mut self, nanos: &mut u64) -> Ending {
        let position = &self.position;
        if position.unreachable_line().is_some() {
            self.is_retreating = true;
        } else if position.is_small() {
            self.endgame = Some(match position.unused.len() {
                ..=64 => Endgame::Narrow(Sieve::new(position)),
                _ => Endgame::Wide(Sieve::new(position)),
            });
        } else if let Some(blank) = self.tightest_blank(nanos) {
            let wanted = self.guide[blank];
            let guided = position.candidates(&position.blanks[blank], wanted - 1).next();
            self.try_number(blank, guided.filter(|&number| number == wanted).or_else(|| self.next(blank, 0)));
        }
        Ending::Working
    }

    fn retreat(&mut self) -> Ending {
        let Some(blank) = self.path.pop() else { return Ending::Exhausted };
        let last = self.position.clear(blank);
        self.try_number(blank, self.next(blank, if last == self.guide[blank] { 0 } else { last }));
        Ending::Working
    }

    fn try_number(&mut self, blank: usize, number: Option<i64>) {
        self.is_retreating = number.is_none();
        if let Some(number) = number {
            self.position.fill(blank, number);
            self.path.push(blank);
        }
    }

    /// The least candidate above that one, apart from the guide's, which had the first turn.
    fn next(&self, blank: usize, above: i64) -> Option<i64> {
        let mut candidates = self.position.candidates(&self.position.blanks[blank], above);
        candidates.find(|&number| number != self.guide[blank])
    }

    /// A blank on one of the fullest lines. Where those lack a pair, the one with fewest candidates.
    fn tightest_blank(&self, nanos: &mut u64) -> Option<usize> {
        let Blanks { blanks, needs, unused, .. } = &self.position;
        let fewest = needs.iter().map(|need| need.blanks).filter(|&blanks| blanks > 0).min()?;
        let is_tight = |&blank: &usize| blanks[blank].lines().any(|line| needs[line].blanks == fewest);
        let mut tight = self.position.open().filter(is_tight);
        *nanos += 2 * unused.len() as u64;
        if fewest != 2 {
            return tight.next();
        }
        tight.take(32).min_by_key(|&blank| {
            *nanos += 15 * unused.len() as u64;
            self.position.candidates(&blanks[blank], 0).count()
        })
    }
}
