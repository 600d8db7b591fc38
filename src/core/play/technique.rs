//! The deductions of each puzzle and level, and what each rules out.

use super::candidates::{Candidates, bits};
use super::confine::Family;
use super::{Choice, Level, Need, Reason};
use crate::core::grid::{Cell, Line};
use crate::core::puzzle::Puzzle;

/// The most houses that one deduction sets against as many others.
const LARGEST_GROUP: usize = 8;

impl Candidates<'_> {
    /// The unmet needs that it takes just this level to notice.
    pub(super) fn needs(&self, level: Level) -> Vec<Need> {
        let mut needs = Vec::new();
        match (self.rules.puzzle(), level) {
            (Puzzle::Queens | Puzzle::Regions, Level::Easy)
            | (Puzzle::Magic | Puzzle::Latin, Level::Medium) => {
                for &house in self.rules.houses() {
                    needs.extend((1..=self.rules.greatest()).map(|value| Need::InHouse(house, value)));
                }
            }
            (Puzzle::Magic | Puzzle::Latin, Level::Easy) => {
                needs.extend(self.rules.size().cells().map(Need::Cell))
            }
            (Puzzle::Queens | Puzzle::Regions, Level::Medium) | (_, Level::Hard) => {}
        }
        needs.retain(|&need| self.count(need).is_some());
        needs
    }

    /// The first reason of just this level that rules something out, with no trying.
    pub(super) fn find(&self, level: Level) -> Option<Reason> {
        let (rules, bites) = (self.rules, |reason: &Reason| !self.ruled_out(reason).is_empty());
        let squeeze = || rules.houses().iter().copied().map(Reason::Squeeze).find(bites);
        let confined = |pairs: &[[Family; 2]], most| {
            let both_ways = pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            let mut found = both_ways.filter_map(|(family, other)| self.confinement(family, other, most));
            // Anything smaller than a pair is found at a lower level.
            if most <= 2 { found.next() } else { found.min_by_key(Reason::length) }
        };
        let (rows, columns) = (Family::Rows(1), Family::Columns(1));
        let houses = [[Family::Regions, rows], [Family::Regions, columns], [rows, columns]];
        match (rules.puzzle(), level) {
            (Puzzle::Queens, Level::Medium) => squeeze(),
            (Puzzle::Regions, Level::Easy) => confined(&houses[..2], 1),
            (Puzzle::Regions, Level::Medium) => squeeze().or_else(|| confined(&houses, 2)),
            (Puzzle::Regions, Level::Hard) => confined(&houses, LARGEST_GROUP),
            (Puzzle::Magic, _) => {
                let is_of_level = |&line: &Line| self.gaps(line).len() == level as usize + 1;
                rules.lines().filter(is_of_level).map(Reason::Sum).find(bites)
            }
            (Puzzle::Latin, Level::Hard) => {
                let lines =
                    Vec::from_iter(rules.houses().iter().map(|&at| [Family::Cells(at), Family::Numbers(at)]));
                let wings =
                    Vec::from_iter((1..=rules.greatest()).map(|at| [Family::Rows(at), Family::Columns(at)]));
                confined(&lines, 2).or_else(|| confined(&wings, 2)).or_else(|| confined(&lines, 3))
            }
            (Puzzle::Queens, Level::Easy | Level::Hard) | (Puzzle::Latin, Level::Easy | Level::Medium) => {
                None
            }
        }
    }

    /// The choices worth trying that run into a dead end within so many forced moves.
    pub(super) fn chains(&self, longest: usize) -> impl Iterator<Item = Reason> {
        let is_worth_trying = move |&cell: &Cell| match self.rules.puzzle() {
            Puzzle::Queens | Puzzle::Regions => true,
            Puzzle::Magic => false,
            Puzzle::Latin => self.open[cell].count_ones() == 2,
        };
        let needs = self.needs(Level::Easy);
        let tries = self.rules.size().cells().filter(is_worth_trying);
        tries.flat_map(|cell| self.ways(Need::Cell(cell))).filter_map(move |tried| {
            let (mut supposed, mut forced) = (self.clone(), Vec::new());
            supposed.place(tried);
            loop {
                let (count, need) = needs
                    .iter()
                    .filter_map(|&need| Some((supposed.count(need)?, need)))
                    .min_by_key(|at| at.0)?;
                if count == 0 {
                    return Some(Reason::Chain { tried, forced, stuck: need });
                }
                let choice = supposed.forced(need).filter(|_| forced.len() < longest)?;
                supposed.place(choice);
                forced.push((need, choice));
            }
        })
    }

    /// What the reason rules out that is still open.
    pub(super) fn ruled_out(&self, reason: &Reason) -> Vec<Choice> {
        match reason {
            Reason::OnlyWay(_) | Reason::Search => Vec::new(),
            &Reason::Sum(line) => {
                let gaps = self.gaps(line);
                let mut unfit: Vec<u64> = gaps.iter().map(|&cell| self.open[cell]).collect();
                self.for_fillings(line, |way| {
                    unfit.iter_mut().zip(way).for_each(|(unfit, choice)| *unfit &= !(1 << choice.value));
                });
                let choices =
                    |(cell, unfit)| bits(unfit).map(move |value| Choice { cell, value: value as u8 });
                gaps.into_iter().zip(unfit).flat_map(choices).collect()
            }
            Reason::Confined { needs, within } => self.ways_outside(within, needs),
            &Reason::Squeeze(house) => {
                let (left, mut out) = (Vec::from_iter(self.ways(Need::InHouse(house, 1))), Vec::new());
                let Some(first) = left.first() else { return out };
                self.rules.for_rivals(first.cell, |cell| {
                    let (queen, attacks) =
                        (Choice { cell, value: 1 }, |way: &Choice| self.rules.are_rivals(cell, way.cell));
                    if self.allows(queen) && !out.contains(&queen) && left.iter().all(attacks) {
                        out.push(queen);
                    }
                });
                out
            }
            Reason::Chain { tried, .. } => Vec::from_iter(self.allows(*tried).then_some(*tried)),
        }
    }

    /// The ways of these needs that meet none of the others.
    pub(super) fn ways_outside(&self, needs: &[Need], others: &[Need]) -> Vec<Choice> {
        let meets = |way: Choice, need: Need| match need {
            Need::Cell(cell) => cell == way.cell,
            Need::InHouse(house, value) => value == way.value && self.rules.is_in(way.cell, house),
        };
        let ways = needs.iter().flat_map(|&need| self.ways(need));
        ways.filter(|&way| !others.iter().any(|&other| meets(way, other))).collect()
    }

    /// The empty cells of a line.
    pub(super) fn gaps(&self, line: Line) -> Vec<Cell> {
        line.cells(self.rules.size()).filter(|&cell| self.values[cell] == 0).collect()
    }

    /// Calls `visit` with each way in which the gaps of a magic square's line make up its sum.
    pub(super) fn for_fillings(&self, line: Line, mut visit: impl FnMut(&[Choice])) {
        let so_far = line.cells(self.rules.size()).map(|cell| usize::from(self.values[cell])).sum();
        self.fill(
            &self.gaps(line),
            self.rules.constant().saturating_sub(so_far),
            &mut Vec::new(),
            &mut visit,
        );
    }

    fn fill(&self, gaps: &[Cell], sum: usize, way: &mut Vec<Choice>, visit: &mut dyn FnMut(&[Choice])) {
        let &[cell, ref rest @ ..] = gaps else { return visit(way) };
        let unused = way.iter().fold(self.open[cell], |unused, choice| unused & !(1 << choice.value));
        for value in bits(unused).filter(|&value| if rest.is_empty() { value == sum } else { value < sum }) {
            way.push(Choice { cell, value: value as u8 });
            self.fill(rest, sum - value, way, visit);
            way.pop();
        }
    }
}
