//! Completions that use the numbers 1 to n².
//!
//! No one method suits every position, so four take turns. The constructed square answers at once
//! if the givens came from it. [`anneal`] is quick when completions are plentiful. [`search`] is
//! quick when they are few and the square is small, and [`guess`] when it is large with a few blanks
//! in each line. Only those two can tell that there are no more.

mod anneal;
mod arrangement;
mod beliefs;
mod blanks;
mod guess;
mod search;
mod set;
mod sieve;
mod sums;
mod transfer;

use std::collections::BTreeSet;

use self::anneal::Annealer;
use self::blanks::Blanks;
use self::guess::Guesser;
use self::search::SetSearch;
use super::{End, OnCompletion, Progress, obstacle, school};
use crate::core::magic::{Draft, MagicSquare, Order};
use crate::core::solve::Obstacle;
use crate::core::symmetry::Symmetry;

/// The search works alone for this long, which is enough for most small squares.
const HEAD_START_NANOS: u64 = 1_000_000;

/// The methods can find the same completion, so this many are remembered. After that the search,
/// which never repeats itself, goes on alone.
const REMEMBERED: usize = 500;

/// What came of a short piece of work.
enum Ending {
    Working,
    /// A number for each blank.
    Found(Vec<i64>),
    Exhausted,
}

pub(super) fn each_completion(draft: &Draft, progress: &mut Progress, visit: &mut OnCompletion) -> End {
    let blocked = |reason| End::Blocked(obstacle::only_normal(draft, &reason));
    let position = Blanks::new(draft);
    let mut constructed = constructions(draft, &position).into_iter();
    let mut search = SetSearch::new(position.clone());
    let mut annealer: Option<Annealer> = None;
    let mut guesser: Option<Guesser> = None;
    let mut seen = BTreeSet::new();
    let (mut searched, mut annealed, mut guessed, mut spent) = (0, HEAD_START_NANOS, 0, 0);
    loop {
        let mut nanos = 0;
        // Where it applies at all, guessing gets half of the time.
        let is_guessers_turn = 2 * guessed <= spent && seen.len() < REMEMBERED;
        let step = if let Some(numbers) = constructed.next() {
            Ending::Found(numbers)
        } else if let Some(guesser) = guesser.as_mut().filter(|_| is_guessers_turn) {
            let step = guesser.step(&mut nanos);
            guessed += nanos;
            step
        } else if searched <= annealed || seen.len() >= REMEMBERED {
            let step = search.step(&mut nanos);
            // Each method gets three quarters of the time where it is likely to be the better.
            searched += if position.is_small() { nanos / 3 } else { nanos * 3 };
            step
        } else if let Some(annealer) = &mut annealer {
            let step = annealer.step(&mut nanos);
            annealed += nanos;
            step
        } else {
            // The search could take for ever to notice what a little reasoning shows.
            if let Some(reason) = simple_reason(draft, &position, progress) {
                return blocked(reason);
            }
            (annealer, guesser) = (Some(Annealer::new(&position)), Guesser::new(&position));
            Ending::Working
        };
        match step {
            Ending::Found(numbers) if !seen.contains(&numbers) => {
                if !progress.deliver(&numbers, visit) {
                    return End::Stopped;
                }
                if seen.is_empty() {
                    search.look_near(&numbers);
                }
                if seen.len() < REMEMBERED {
                    seen.insert(numbers);
                }
            }
            Ending::Exhausted if seen.is_empty() => {
                return simple_reason(draft, &position, progress).map_or(End::Exhausted, blocked);
            }
            Ending::Exhausted => return End::Exhausted,
            Ending::Found(_) | Ending::Working => {}
        }
        spent += nanos;
        if !progress.spend(nanos) {
            return End::Stopped;
        }
    }
}

/// The completions that are the constructed square: turned, mirrored, or counted backwards.
fn constructions(draft: &Draft, position: &Blanks) -> Vec<Vec<i64>> {
    let Ok(order) = Order::new(draft.order()) else { return Vec::new() };
    let (square, size) = (MagicSquare::new(order), order.size());
    let mut completions = Vec::new();
    for (start, step) in [(0, 1), (size.area() as i64 + 1, -1)] {
        for symmetry in Symmetry::ALL {
            let number = |cell| start + step * square.grid()[symmetry.of_cell(cell, size)];
            if draft.grid().iter().all(|(cell, given)| given.is_none_or(|given| given == number(cell))) {
                completions.push(position.blanks.iter().map(|blank| number(blank.cell)).collect());
            }
        }
    }
    completions
}

fn simple_reason(draft: &Draft, position: &Blanks, progress: &mut Progress) -> Option<Obstacle> {
    if let Some(blank) = position.blanks.iter().find(|blank| position.is_forced_wrong(blank)) {
        return Some(Obstacle::nothing_fits(blank.cell));
    }
    if let Some(line) = position.unreachable_line() {
        return Some(obstacle::out_of_reach(draft, draft.line_sums()[line].line));
    }
    let mut blanks = position.blanks.iter();
    match blanks.find(|blank| position.candidates(blank, 0).next().is_none()) {
        Some(blank) => Some(Obstacle::nothing_fits(blank.cell)),
        None => school::forbids_normal(draft, progress),
    }
}
