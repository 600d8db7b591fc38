//! Deductions that rule choices out. Each is data, so it can be found once, tried again, and told.

use super::Level;
use super::candidates::{Candidates, Choice, Need, along, bits};
use crate::core::grid::{Cell, Line};
use crate::core::puzzle::Puzzle;

/// The most forced moves that a hard puzzle asks a player to hold in mind.
pub(super) const FORESIGHT: usize = 3;

/// n needs of a Latin square that share out the same n ways.
#[derive(Clone, Copy, Debug)]
pub(super) enum Family {
    /// A line's cells share out the numbers.
    Cells(Line),
    /// A line's numbers share out its cells.
    Numbers(Line),
    /// For one number, the rows share out the columns.
    Rows(u8),
    /// For one number, the columns share out the rows.
    Columns(u8),
}

impl Family {
    pub fn member(self, index: usize) -> Need {
        match self {
            Self::Cells(line) => Need::Cell(along(line, index)),
            Self::Numbers(line) => Need::InLine(line, index as u8 + 1),
            Self::Rows(value) => Need::InLine(Line::Row(index), value),
            Self::Columns(value) => Need::InLine(Line::Column(index), value),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    /// Magic: the line's empty cells must make up its sum.
    Sum(Line),
    /// Latin: these k members have just k ways between them, so the rest of the family has none of those.
    Set(Family, u64),
    /// Queens: no queen can go where she attacks every square that this line has left.
    Squeeze(Line),
    /// This choice would force at most so many others, and then leave a need with no way.
    Suppose(Choice, usize),
}

impl Candidates {
    /// The first rule of just this level that rules something out.
    pub(super) fn find_rule(&self, level: Level, foresight: usize) -> Option<Rule> {
        let (side, size) = (self.filling.side(), self.open.size());
        let lines = Line::rows_and_columns(side);
        let bites = |rule: &Rule| !self.struck_by(*rule).is_empty();
        match (self.filling.puzzle(), level) {
            (Puzzle::Magic, _) => {
                let is_of_level = |&line: &Line| self.empty_cells(line).len() == level as usize + 1;
                lines.chain(Line::long_diagonals(side)).filter(is_of_level).map(Rule::Sum).find(bites)
            }
            (Puzzle::Queens, Level::Medium) => lines.map(Rule::Squeeze).find(bites),
            (Puzzle::Queens, Level::Hard) => (1..=foresight)
                .flat_map(|depth| {
                    size.cells().map(move |cell| Rule::Suppose(Choice { cell, value: 1 }, depth))
                })
                .find(bites),
            (Puzzle::Latin, Level::Hard) => {
                let in_lines = lines.flat_map(|line| [Family::Cells(line), Family::Numbers(line)]);
                let across = (1..=side as u8).flat_map(|value| [Family::Rows(value), Family::Columns(value)]);
                let pairs = in_lines.clone().chain(across).flat_map(|family| self.sets(family, 2));
                let triples = in_lines.flat_map(|family| self.sets(family, 3));
                let forks = size.cells().filter(|&cell| self.open[cell].count_ones() == 2).map(Need::Cell);
                let chains = forks.flat_map(|fork| {
                    bits(self.ways(fork)).map(move |way| Rule::Suppose(self.choice(fork, way), foresight))
                });
                pairs.chain(triples).chain(chains).find(bites)
            }
            (Puzzle::Regions, _)
            | (Puzzle::Queens, Level::Easy)
            | (Puzzle::Latin, Level::Easy | Level::Medium) => None,
        }
    }

    /// What the rule rules out, as things stand.
    pub(super) fn struck_by(&self, rule: Rule) -> Vec<Choice> {
        let queen = |cell| Choice { cell, value: 1 };
        let is_free = |cell: Cell| self.open[cell] != 0 && self.is_empty(cell);
        match rule {
            Rule::Sum(line) => {
                let cells = self.empty_cells(line);
                let mut fitting = vec![0; cells.len()];
                self.fit(&cells, self.lacking(line), 0, &mut fitting);
                let unfit = |(&cell, fitting): (&Cell, u64)| {
                    bits(self.open[cell] & !fitting).map(move |value| Choice { cell, value: value as u8 })
                };
                cells.iter().zip(fitting).flat_map(unfit).collect()
            }
            Rule::Set(family, members) => {
                let taken = self.ways_of(family, members);
                let others = (0..self.filling.side())
                    .filter(|index| members >> index & 1 == 0 && taken.count_ones() == members.count_ones());
                let lost = |need| bits(self.ways(need) & taken).map(move |way| self.choice(need, way));
                others.map(|index| family.member(index)).flat_map(lost).collect()
            }
            Rule::Squeeze(line) => {
                let left = self.cells(Need::InLine(line, 1));
                let attacks_all =
                    |&cell: &Cell| is_free(cell) && left.iter().all(|&other| cell.line_to(other).is_some());
                self.open
                    .size()
                    .cells()
                    .filter(|&cell| !line.contains(cell))
                    .filter(attacks_all)
                    .map(queen)
                    .collect()
            }
            Rule::Suppose(choice, depth) => {
                let is_open = self.is_empty(choice.cell) && self.open[choice.cell] >> choice.value & 1 == 1;
                Vec::from_iter((is_open && self.dead_end(choice, depth).is_some()).then_some(choice))
            }
        }
    }

    pub(super) fn empty_cells(&self, line: Line) -> Vec<Cell> {
        line.cells(self.open.size()).filter(|&cell| self.is_empty(cell)).collect()
    }

    /// What the empty cells of a magic square's line must add up to.
    pub(super) fn lacking(&self, line: Line) -> usize {
        let so_far = line.cells(self.open.size()).map(|cell| usize::from(self.filling.values[cell]));
        self.filling.constant().saturating_sub(so_far.sum())
    }

    /// Notes each value that takes part in some way of making the sum, and says whether there is a way.
    fn fit(&self, cells: &[Cell], sum: usize, used: u64, fitting: &mut [u64]) -> bool {
        let [cell, rest @ ..] = cells else { return sum == 0 };
        let mut any = false;
        for value in
            bits(self.open[*cell] & !used).filter(|&value| value == sum || value < sum && !rest.is_empty())
        {
            if self.fit(rest, sum - value, used | 1 << value, &mut fitting[1..]) {
                fitting[0] |= 1 << value;
                any = true;
            }
        }
        any
    }

    pub(super) fn ways_of(&self, family: Family, members: u64) -> u64 {
        bits(members).fold(0, |ways, index| ways | self.ways(family.member(index)))
    }

    /// Each group of `count` unsettled members that has just `count` ways.
    fn sets(&self, family: Family, count: u32) -> Vec<Rule> {
        let mut groups = vec![(0u64, 0u64)];
        for index in 0..self.filling.side() {
            let ways = self.ways(family.member(index));
            if (2..=count).contains(&ways.count_ones()) {
                let grown = groups.iter().map(|(members, taken)| (members | 1 << index, taken | ways));
                groups.extend(grown.filter(|(_, taken)| taken.count_ones() <= count).collect::<Vec<_>>());
            }
        }
        groups
            .iter()
            .filter(|(members, _)| members.count_ones() == count)
            .map(|&(members, _)| Rule::Set(family, members))
            .collect()
    }

    /// The moves that a choice would force by easy deductions, and the need that they would leave with no way.
    pub(super) fn dead_end(&self, choice: Choice, depth: usize) -> Option<(Vec<Choice>, Need)> {
        let (mut supposed, mut forced, needs) = (self.clone(), Vec::new(), self.needs(Level::Easy));
        supposed.place(choice);
        loop {
            if let Some(&need) = needs.iter().find(|&&need| supposed.ways(need) == 0) {
                return Some((forced, need));
            }
            let next =
                needs.iter().find_map(|&need| supposed.forced(need)).filter(|_| forced.len() < depth)?;
            supposed.place(next);
            forced.push(next);
        }
    }
}
