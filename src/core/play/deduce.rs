//! Choosing the deduction to give: the first of those that the next move rests on.

use super::candidates::Candidates;
use super::{Choice, Conclusion, Deduction, Filling, Game, Level, Need, Reason};
use crate::core::grid::Cell;

/// The most forced moves in a hint. A player's own moves, or somebody else's puzzle, can call for more than
/// a hard puzzle does.
const LONGEST_CHAIN: usize = 6;
/// The most chains that are tried on the way to one move.
const CHAINS_AHEAD: usize = 24;

impl Game {
    /// The simplest next deduction, unless the game is over. It goes on from the pencil marks and crosses,
    /// except any that rule out the solution. The entries must have no mistake.
    pub fn deduce(&self, solution: &Filling) -> Option<Deduction> {
        let plain = Candidates::new(self.entries());
        let known = if plain.has_easy_move() { plain.clone() } else { plain.without(&self.noted(solution)) };
        match plain.first_step(&known) {
            Some(reason) => Some(plain.deduction(&known, reason)),
            None => known.search(solution),
        }
    }

    /// The deductions that lead to the next move, which is the last of them.
    ///
    /// ```
    /// use quadrille::core::play::{Conclusion, Deal, Filling, Game};
    /// use quadrille::{Budget, Cell, regions::Map};
    ///
    /// let map: Map = "BABB/BBBC/DBBB/DDBB".parse()?;
    /// let deal = Deal::of_givens(Filling::from(map), &mut Budget::of_millis(100)).expect("one solution");
    /// let mut game = Game::new(deal.givens);
    /// game.enter(Cell::new(0, 1), 1);
    /// assert_eq!(game.entries().mistakes(&deal.solution), []);
    /// let steps = game.steps(&deal.solution);
    /// assert_eq!(steps[0].conclusion, Conclusion::Enter(Cell::new(1, 3), 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self, solution: &Filling) -> Vec<Deduction> {
        let (mut game, mut steps) = (self.clone(), Vec::new());
        while game.entries() == self.entries()
            && let Some(deduction) = game.deduce(solution)
        {
            game.follow(&deduction.conclusion);
            steps.push(deduction);
        }
        steps
    }

    /// Makes the move, or leaves the marks.
    pub fn follow(&mut self, conclusion: &Conclusion) {
        match conclusion {
            &Conclusion::Enter(cell, value) => self.enter(cell, value),
            Conclusion::Mark(cells) => cells.iter().for_each(|&(cell, marks)| self.set_marks(cell, marks)),
        }
    }

    /// What the marks rightly rule out.
    fn noted(&self, solution: &Filling) -> Vec<Choice> {
        let mut noted = Vec::new();
        for (cell, &marks) in self.marks().iter().filter(|(_, marks)| **marks != 0) {
            // Bit 0 stands for an empty square, which is all that a cross allows.
            let allowed = if self.rules().has_queens() { 1 } else { marks };
            if solution.values().get(cell).is_some_and(|value| allowed >> value & 1 == 1) {
                let out = (1..=self.rules().greatest()).filter(|value| allowed >> value & 1 == 0);
                noted.extend(out.map(|value| Choice { cell, value }));
            }
        }
        noted
    }
}

// In these, `self` has only what the entries rule out, and `known` has what marks and deductions do too.
impl Candidates<'_> {
    fn has_easy_move(&self) -> bool {
        self.needs(Level::Easy).into_iter().any(|need| self.forced(need).is_some())
            || matches!(self.find(Level::Easy), Some(Reason::Sum(_)))
    }

    /// Looks ahead to the next forced move, and then back for the steps that it rests on, since most that
    /// are found on the way have no bearing on it. If no move comes, any step is better than none.
    fn first_step(&self, known: &Self) -> Option<Reason> {
        let (mut ahead, mut steps, mut chains) = (known.clone(), Vec::new(), None);
        let last = loop {
            let simplest = Level::ALL.into_iter().find_map(|level| {
                let forcing = ahead.needs(level).into_iter().find(|&need| ahead.forced(need).is_some());
                forcing.map(Reason::OnlyWay).or_else(|| ahead.find(level))
            });
            // Trying every choice is the dear part, so it is done once.
            let chain = || {
                let chains =
                    chains.get_or_insert_with(|| ahead.shortest_chains().into_iter().take(CHAINS_AHEAD));
                chains.find(|chain| !ahead.ruled_out(chain).is_empty())
            };
            match simplest.or_else(chain) {
                Some(last @ Reason::OnlyWay(_)) => break last,
                Some(reason) => {
                    let out = ahead.ruled_out(&reason);
                    let after = ahead.without(&out);
                    steps.push((std::mem::replace(&mut ahead, after), reason, out));
                }
                None => return steps.into_iter().next().map(|(_, reason, _)| reason),
            }
        };
        let (mut wanted, mut first) = (self.premises(&ahead, &last, &[]), last);
        for (before, reason, mut out) in steps.into_iter().rev() {
            out.retain(|choice| wanted.contains(choice));
            if !out.is_empty() {
                wanted.extend(self.premises(&before, &reason, &out));
                first = reason;
            }
        }
        Some(first)
    }

    /// Every chain, with only the forced moves that matter to it, from the shortest.
    fn shortest_chains(&self) -> Vec<Reason> {
        let mut chains: Vec<Reason> = Vec::new();
        for chain in self.chains(self.rules.side()) {
            let Reason::Chain { tried, forced, stuck } = chain else { continue };
            let forced = pared(forced, |forced| self.escapes(tried, forced, stuck).is_empty());
            if forced.len() <= LONGEST_CHAIN {
                let place = chains.partition_point(|shorter| shorter.length() <= forced.len());
                chains.insert(place, Reason::Chain { tried, forced, stuck });
            }
        }
        chains
    }

    /// The choices that would get round a chain.
    fn escapes(&self, tried: Choice, forced: &[(Need, Choice)], stuck: Need) -> Vec<Choice> {
        let (mut supposed, mut escapes) = (self.clone(), Vec::new());
        supposed.place(tried);
        for &(need, choice) in forced {
            escapes.extend(supposed.ways(need).filter(|&way| way != choice));
            supposed.place(choice);
        }
        escapes.extend(supposed.ways(stuck));
        escapes
    }

    /// What must be out, beyond what the entries rule out, for the reason to rule out these choices.
    fn premises(&self, known: &Self, reason: &Reason, out: &[Choice]) -> Vec<Choice> {
        let is_out = |&choice: &Choice| !known.allows(choice);
        match *reason {
            Reason::OnlyWay(need) => self.ways(need).filter(is_out).collect(),
            Reason::Sum(line) => {
                let choices = self.gaps(line).into_iter().flat_map(|cell| self.ways(Need::Cell(cell)));
                pared(choices.filter(is_out).collect(), |premises| {
                    let follows = self.without(premises).ruled_out(reason);
                    out.iter().all(|choice| follows.contains(choice))
                })
            }
            Reason::Confined { ref needs, ref within } => self.ways_outside(needs, within),
            Reason::Squeeze(house) => {
                let is_safe =
                    |way: &Choice| out.iter().any(|queen| !self.rules.are_rivals(queen.cell, way.cell));
                self.ways(Need::InHouse(house, 1)).filter(is_safe).collect()
            }
            Reason::Chain { tried, ref forced, stuck } => self.escapes(tried, forced, stuck),
            Reason::Search => Vec::new(),
        }
    }

    fn deduction(&self, known: &Self, reason: Reason) -> Deduction {
        let whole = self.arguing(known, &reason, known.ruled_out(&reason));
        if matches!(reason, Reason::Sum(_))
            && !whole.noted.is_empty()
            && whole.sums().len() > Deduction::FEW_SUMS
        {
            let in_one_cell = whole.ruled_out.iter().filter(|choice| choice.cell == whole.ruled_out[0].cell);
            return self.arguing(known, &reason, in_one_cell.copied().collect());
        }
        whole
    }

    fn arguing(&self, known: &Self, reason: &Reason, ruled_out: Vec<Choice>) -> Deduction {
        let noted = self.premises(known, reason, &ruled_out);
        let (stated, mut ways) = (self.without(&noted), Vec::new());
        let mut add = |need| ways.extend(stated.ways(need).map(|way| vec![way]));
        match *reason {
            Reason::OnlyWay(need) => add(need),
            Reason::Squeeze(house) => add(Need::InHouse(house, 1)),
            Reason::Confined { ref needs, .. } => needs.iter().copied().for_each(add),
            Reason::Sum(line) => stated.for_fillings(line, |way| ways.push(way.to_vec())),
            Reason::Chain { .. } | Reason::Search => {}
        }
        let conclusion = match (reason, ways.concat().as_slice()) {
            (Reason::OnlyWay(_) | Reason::Sum(_), &[Choice { cell, value }]) => {
                Conclusion::Enter(cell, value)
            }
            _ if self.rules.has_queens() => {
                Conclusion::Mark(ruled_out.iter().map(|choice| (choice.cell, Game::CROSS)).collect())
            }
            // It speaks of what several cells can hold, so the marks show all of that.
            (_, ways) => {
                let is_about = |&cell: &Cell| ways.iter().chain(&ruled_out).any(|choice| choice.cell == cell);
                let after = known.without(&ruled_out);
                Conclusion::Mark(
                    self.rules.size().cells().filter(is_about).map(|at| (at, after.open[at])).collect(),
                )
            }
        };
        Deduction { noted, reason: reason.clone(), ways, ruled_out, conclusion }
    }

    /// The solution's move where there is least choice.
    fn search(&self, solution: &Filling) -> Option<Deduction> {
        let tightest = self.needs(Level::Easy).into_iter().min_by_key(|&need| self.count(need))?;
        let is_right = |way: &Choice| solution.values().get(way.cell) == Some(&way.value);
        let Choice { cell, value } = self.ways(tightest).find(is_right)?;
        let (noted, ways, ruled_out) = Default::default();
        Some(Deduction {
            noted,
            reason: Reason::Search,
            ways,
            ruled_out,
            conclusion: Conclusion::Enter(cell, value),
        })
    }
}

/// The items, less each that the rest can do without.
fn pared<T: Copy>(mut items: Vec<T>, suffice: impl Fn(&[T]) -> bool) -> Vec<T> {
    for index in (0..items.len()).rev() {
        let dropped = items.remove(index);
        if !suffice(&items) {
            items.insert(index, dropped);
        }
    }
    items
}
