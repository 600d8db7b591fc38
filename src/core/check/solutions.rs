//! A list of queens' solutions: which repeat, and which are missing.

use std::collections::{HashMap, HashSet};

use super::{Finding, Judged};
use crate::core::puzzle::Position;
use crate::core::queens::{Chessboard, Counter, Verdict};
use crate::core::read::Content;

/// Missing solutions are looked for if all of them can be counted in this many seconds.
const QUICK: f64 = 0.6;

/// The different solutions in a list whose boards have one size.
pub(crate) struct Solutions<'a> {
    found: HashSet<&'a Chessboard>,
    empty: Chessboard,
}

impl<'a> Solutions<'a> {
    /// There are none to speak of for a single board, or where counting would take long.
    pub fn of(parts: &'a [Judged]) -> Option<Self> {
        let found: HashSet<&Chessboard> = parts.iter().filter_map(solution).collect();
        let empty = found.iter().next()?.with_queens([]);
        let is_list = parts.len() > 1 && found.iter().all(|board| board.size() == empty.size());
        (is_list && Counter::new(&empty).seconds() < QUICK).then_some(Self { found, empty })
    }

    pub fn missing(&self) -> impl Iterator<Item = Chessboard> {
        self.empty.solutions(false).filter(|solution| !self.found.contains(solution))
    }

    /// How many are missing, and how many there are.
    pub fn count(&self) -> (u64, u64) {
        let all = self.empty.count();
        (all - self.found.len() as u64, all)
    }

    /// A list with over half of the solutions was meant to have them all.
    fn lack(&self) -> Option<Finding> {
        let found = self.found.len();
        let missing = self.missing().take(found).count();
        (1..found).contains(&missing).then_some(Finding::Missing(missing, found + missing))
    }
}

/// A repeat is held against its own board, and what is missing against the last of its size.
pub(super) fn examine(parts: &mut [Judged]) {
    let mut first_places = HashMap::new();
    let mut found = Vec::new();
    for (index, board) in parts.iter().enumerate().filter_map(|(index, part)| Some((index, solution(part)?)))
    {
        let first = *first_places.entry(board).or_insert(index);
        found.extend((first != index).then_some((index, Finding::Repeat(first))));
    }
    let size = |part: &Judged| part.content.as_ref().map(Content::size);
    let mut end = 0;
    for list in parts.chunk_by(|a, b| size(a) == size(b)) {
        end += list.len();
        found.extend(Solutions::of(list).and_then(|solutions| solutions.lack()).map(|lack| (end - 1, lack)));
    }
    for (index, finding) in found {
        parts[index].findings.insert(0, finding);
    }
}

fn solution(part: &Judged) -> Option<&Chessboard> {
    match &part.content {
        Some(Content::Position(Position::Queens(board))) if board.verdict() == Verdict::Solved => Some(board),
        _ => None,
    }
}
