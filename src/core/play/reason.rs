//! Solving as a person does: the simplest deduction first, and never a guess.

use super::candidates::{Candidates, Need, bits};
use super::rule::{FORESIGHT, Rule};
use super::{Filling, Level};

impl Filling {
    /// The least level whose deductions finish this puzzle, if any does. It must have a solution.
    pub fn level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self.yields_to(level))
    }

    pub(super) fn yields_to(&self, strongest: Level) -> bool {
        let mut candidates = Candidates::new(self);
        while Level::ALL[..=strongest as usize].iter().any(|&level| candidates.advance(level)) {}
        candidates.filling.to_go() == 0
    }
}

impl Candidates {
    /// Makes the forced moves of this level, or else applies one of its rules. It says whether it could.
    fn advance(&mut self, level: Level) -> bool {
        let mut has_moved = false;
        for need in self.needs(level) {
            if let Some(choice) = self.forced(need) {
                self.place(choice);
                has_moved = true;
            }
        }
        has_moved || self.find_rule(level, FORESIGHT).map(|rule| self.apply(rule)).is_some()
    }

    pub(super) fn apply(&mut self, rule: Rule) {
        self.strike(&self.struck_by(rule));
    }

    /// The rules that lead to the next forced move, and the need that forces it.
    pub(super) fn next_move(&self) -> Option<(Vec<Rule>, Need)> {
        let simplest = self.by_simplest_rules()?;
        // Where tries are needed anyway, a few longer ones teach better than many short ones.
        let has_tries = simplest.0.iter().any(|rule| matches!(rule, Rule::Suppose(..)));
        let tried = has_tries.then(|| self.by_tries_alone()).flatten();
        Some(tried.filter(|(tries, _)| tries.len() < simplest.0.len()).unwrap_or(simplest))
    }

    /// The need whose ways, all but one, run into dead ends soonest.
    fn by_tries_alone(&self) -> Option<(Vec<Rule>, Need)> {
        let depth = self.filling.side();
        let attempt = |need: Need| {
            let choices = bits(self.ways(need)).map(|way| self.choice(need, way));
            let wrong: Vec<_> =
                choices.filter_map(|choice| Some((choice, self.dead_end(choice, depth)?.0.len()))).collect();
            let moves: usize = wrong.iter().map(|(_, forced)| 2 + forced).sum();
            let tries: Vec<Rule> = wrong.iter().map(|&(choice, _)| Rule::Suppose(choice, depth)).collect();
            (!tries.is_empty() && tries.len() + 1 == self.ways(need).count_ones() as usize)
                .then_some((moves, (tries, need)))
        };
        self.needs(Level::Easy)
            .into_iter()
            .filter_map(attempt)
            .min_by_key(|(moves, _)| *moves)
            .map(|(_, best)| best)
    }

    fn by_simplest_rules(&self) -> Option<(Vec<Rule>, Need)> {
        let (mut ahead, mut rules) = (self.clone(), Vec::new());
        let need = 'search: loop {
            let mut rule = None;
            for level in Level::ALL {
                if let Some(need) = ahead.needs(level).into_iter().find(|&need| ahead.forced(need).is_some())
                {
                    break 'search need;
                }
                // A player's own moves can change the order of forced moves, so here there is no limit.
                rule = ahead.find_rule(level, self.filling.side());
                if rule.is_some() {
                    break;
                }
            }
            ahead.apply(rule?);
            rules.extend(rule);
        };
        // Most of what was found on the way has no bearing on this move.
        for index in (0..rules.len()).rev() {
            let dropped = rules.remove(index);
            let mut without = self.clone();
            rules.iter().for_each(|&rule| without.apply(rule));
            if without.forced(need).is_none() {
                rules.insert(index, dropped);
            }
        }
        Some((rules, need))
    }
}
