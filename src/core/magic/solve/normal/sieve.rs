//! An exhaustive search that chooses each line's numbers as a set, without putting them in order.
//!
//! Every set that gives a line its sum is listed once. From then on there is no arithmetic: a line's
//! sets limit what its cells can hold, and its cells limit which sets are left. The order within a
//! line comes free, because a cell holds the one number that its row's set shares with its column's.

use super::Ending;
use super::blanks::Blanks;
use super::set::{Set, overlap};

/// What is known about a line at one point of the search.
#[derive(Clone, Copy)]
struct LineState<const WORDS: usize> {
    /// The sets still possible are `start..end` of the line's list. Sifting only reorders that
    /// range, so the wider range of an earlier point still holds the same sets.
    start: usize,
    end: usize,
    /// The numbers in some of those sets.
    possible: Set<WORDS>,
    /// The numbers that the line must hold.
    certain: Set<WORDS>,
    /// Whether anything has changed since the sets were last sifted.
    is_stale: bool,
}

/// A point of the search.
#[derive(Clone)]
struct Node<const WORDS: usize> {
    /// What each open blank can hold.
    cells: Vec<Set<WORDS>>,
    lines: Vec<LineState<WORDS>>,
}

pub(super) struct Sieve<const WORDS: usize> {
    /// The open blanks of each line, counted among the open ones.
    members: Vec<Vec<usize>>,
    /// The lines through each open blank.
    crossing: Vec<Vec<usize>>,
    /// The sets of each line that has been listed so far.
    sets: Vec<Vec<Set<WORDS>>>,
    /// How often each line has run out of sets. Troublesome lines are settled first.
    failures: Vec<u64>,
    /// The points still to be explored.
    stack: Vec<Node<WORDS>>,
    /// Room for [`Self::sift`] to work in.
    scratch: Vec<Set<WORDS>>,
}

impl<const WORDS: usize> Sieve<WORDS> {
    pub(super) fn new(position: &Blanks) -> Self {
        let crossing: Vec<Vec<_>> =
            position.open().map(|blank| position.blanks[blank].lines().collect()).collect();
        let mut members = vec![Vec::new(); position.needs.len()];
        for (cell, lines) in crossing.iter().enumerate() {
            lines.iter().for_each(|&line| members[line].push(cell));
        }
        let root = Node { cells: vec![Set::first(crossing.len()); crossing.len()], lines: Vec::new() };
        let failures = vec![1; members.len()];
        Self { members, crossing, sets: Vec::new(), failures, stack: vec![root], scratch: Vec::new() }
    }

    /// Lists one line's sets or explores one point. The position must be the same every time.
    pub(super) fn step(&mut self, position: &Blanks, nanos: &mut u64) -> Ending {
        let Some(mut node) = self.stack.pop() else { return Ending::Exhausted };
        *nanos += 300;
        if let Some(&need) = position.needs.get(self.sets.len()) {
            let sets = Set::all_meeting(need, &position.unused, nanos);
            if sets.is_empty() {
                return Ending::Exhausted;
            }
            let possible = Set::first(node.cells.len());
            node.lines.push(LineState {
                start: 0,
                end: sets.len(),
                possible,
                certain: Set::EMPTY,
                is_stale: true,
            });
            self.sets.push(sets);
            self.stack.push(node);
        } else if self.propagate(&mut node, nanos).is_some() {
            if !node.cells.iter().any(|cell| cell.has_several()) {
                let mut numbers = position.numbers.clone();
                for (blank, cell) in position.open().zip(&node.cells) {
                    numbers[blank] = position.unused[cell.least()];
                }
                return Ending::Found(numbers);
            }
            self.branch(node);
        }
        Ending::Working
    }

    /// Either the line with fewest sets takes its first, or it takes one of the others.
    fn branch(&mut self, mut node: Node<WORDS>) {
        let count = |line: usize| (node.lines[line].end - node.lines[line].start) as u64;
        let undecided = (0..node.lines.len()).filter(|&line| count(line) > 1);
        let line = undecided
            .min_by_key(|&line| (count(line) << 32) / self.failures[line])
            .expect("when each line has one set, each cell has one number");
        node.lines[line].is_stale = true;
        let mut others = node.clone();
        others.lines[line].start += 1;
        node.lines[line].end = others.lines[line].start;
        self.stack.extend([others, node]);
    }

    /// Draws conclusions until there are no more, or gives `None` at a contradiction.
    fn propagate(&mut self, node: &mut Node<WORDS>, nanos: &mut u64) -> Option<()> {
        loop {
            // Short lists are cheap to sift, and often fail before a long one has to be looked at.
            let stale = node.lines.iter().enumerate().filter(|(_, choice)| choice.is_stale);
            *nanos += 3 * node.lines.len() as u64;
            if let Some((line, _)) = stale.min_by_key(|(_, choice)| choice.end - choice.start) {
                if self.sift(node, line, nanos).is_none() {
                    self.failures[line] += 1;
                    return None;
                }
            } else if !Self::place_numbers(node)? {
                return Some(());
            }
        }
    }

    /// Drops the sets that do not suit a line's cells, then narrows the cells to the sets left.
    fn sift(&mut self, node: &mut Node<WORDS>, line: usize, nanos: &mut u64) -> Option<()> {
        let LineState { start, end, certain: required, .. } = node.lines[line];
        let cells = &mut self.scratch;
        cells.clear();
        cells.extend(self.members[line].iter().map(|&cell| node.cells[cell]));
        let (allowed, shared) = overlap(cells.iter().copied());
        let sets = &mut self.sets[line][start..end];
        *nanos += (80 + 9 * sets.len() as u64) * WORDS as u64;

        // A set needs a number for each cell, and cannot have two that fit only the same cell.
        let kept = keep(sets, |set| ((set - allowed) | (required - set)).is_empty());
        let kept = keep(&mut sets[..kept], |set| {
            let suits = |cell: Set<WORDS>| !(set & cell).is_empty() & !((set - shared) & cell).has_several();
            cells.iter().fold(true, |all, &cell| all & suits(cell))
        });
        let first = *sets[..kept].first()?;
        let (possible, certain) =
            sets[..kept].iter().fold((first, first), |(or, and), &set| (or | set, and & set));
        node.lines[line] = LineState { start, end: start + kept, possible, certain, is_stale: false };

        for &cell in &self.members[line] {
            self.narrow(node, cell, possible)?;
        }
        // That took away only numbers that are in none of the sets, so it cannot rule one out.
        node.lines[line].is_stale = false;
        for &cell in &self.members[line] {
            // A number that the line must hold, and only this cell can, goes here.
            let own = (certain - shared) & node.cells[cell];
            if !own.is_empty() {
                self.narrow(node, cell, own)?;
            }
        }
        if certain != required {
            *nanos += 5 * node.cells.len() as u64;
            self.reserve(node, line)?;
        }
        Some(())
    }

    /// Keeps the numbers that a line must hold out of every cell off it.
    fn reserve(&self, node: &mut Node<WORDS>, line: usize) -> Option<()> {
        let certain = node.lines[line].certain;
        for (cell, lines) in self.crossing.iter().enumerate() {
            if !(node.cells[cell] & certain).is_empty() && !lines.contains(&line) {
                self.narrow(node, cell, node.cells[cell] - certain)?;
            }
        }
        Some(())
    }

    fn narrow(&self, node: &mut Node<WORDS>, cell: usize, limit: Set<WORDS>) -> Option<()> {
        let narrowed = node.cells[cell] & limit;
        if narrowed != node.cells[cell] {
            node.cells[cell] = narrowed;
            self.crossing[cell].iter().for_each(|&line| node.lines[line].is_stale = true);
        }
        (!narrowed.is_empty()).then_some(())
    }

    /// Every number is in some row and some column, so one that fits only one of them is certain
    /// there. Says whether that is news.
    fn place_numbers(node: &mut Node<WORDS>) -> Option<bool> {
        let order = node.lines.len() / 2 - 1;
        let mut is_news = false;
        for parallel in node.lines.chunks_exact_mut(order).take(2) {
            let (once, twice) = overlap(parallel.iter().map(|choice| choice.possible));
            if once.len() as usize != node.cells.len() {
                return None;
            }
            for choice in parallel {
                let own = choice.possible - twice;
                if !(own - choice.certain).is_empty() {
                    (choice.certain, choice.is_stale, is_news) = (choice.certain | own, true, true);
                }
            }
        }
        Some(is_news)
    }
}

/// Moves the items that pass to the front, and counts them. It does not branch on the test, whose
/// result a processor cannot foresee.
#[inline]
fn keep<T: Copy>(items: &mut [T], test: impl Fn(T) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..items.len() {
        let passes = test(items[index]);
        items.swap(kept, index);
        kept += usize::from(passes);
    }
    kept
}
