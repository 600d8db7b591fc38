//! Finding the cheapest mistakes that make the right program print a given square.
//!
//! A wrong run ends at its first wrong step. Any program that does better differs in a part or a style that the run
//! had used by then, so only those are changed.

use super::loose;
use super::program::{Parts, Program, Styles};
use super::rules::{Mistake, Siamese, Test};
use super::suspects::{self, MISTAKE, Suspects};
use super::trail::Trail;
use super::walk::{Memory, Walk};

/// A theory that costs no more than this over the cheapest may as well be the true one.
const NEAR: usize = 1;
/// Two mistakes may be odder the more numbers there are to bear them out, up to this. More would explain too much.
const ODDEST_PAIR: usize = 4;
/// A textbook's variant may differ in all three of its moves, and in nothing else.
const DEAREST_VARIANT: usize = 4 * MISTAKE;
/// The numbers that may be placed in all trial runs: so many, and so many more for each cell.
const MOST_STEPS: (usize, usize) = (100_000, 3000);

/// A program that prints the square.
pub struct Theory {
    pub mistakes: Vec<Mistake>,
    pub styles: Styles,
    cost: usize,
}

impl From<Mistake> for Theory {
    fn from(mistake: Mistake) -> Self {
        Self { mistakes: vec![mistake], styles: Styles::empty(), cost: MISTAKE }
    }
}

/// Every theory that costs nearly the least, the cheapest first. Those of a search that is cut short are
/// dropped, since a rival may have been missed. The numbers that trial runs place are added to `steps`.
pub fn theories(trail: &Trail, method: &Siamese, steps: &mut usize) -> Vec<Theory> {
    let most_steps = MOST_STEPS.0 + MOST_STEPS.1 * method.order * method.order;
    let suspects = suspects::by_part(trail, method);
    let mut search = Search {
        trail,
        method,
        suspects: &suspects,
        memory: Memory::new(method.order),
        steps_left: most_steps,
        limit: 0,
        mistakes: Vec::new(),
        found: Vec::new(),
    };
    // One mistake is looked for first, since that is quick and then rules out two.
    search.up_to(2 * MISTAKE - 1, Parts::all());
    if search.found.is_empty() {
        if trail.greatest() == method.last_number()
            && loose::some_test_prints(method, &|number, cell| trail.allows(number, Some(cell)))
        {
            return vec![Mistake::Test(Test::Other).into()];
        }
        if trail.is_sound() {
            search.up_to(DEAREST_VARIANT, Parts::START | Parts::DIRECTION | Parts::SIDESTEP);
        } else {
            search.up_to(2 * MISTAKE + ODDEST_PAIR.min((trail.written + method.order) / 10), Parts::all());
        }
    }
    let Search { mut found, limit, steps_left, .. } = search;
    *steps += most_steps - steps_left;
    found.retain(|theory| theory.cost <= limit && steps_left > 0);
    if found.is_empty() {
        loose::mistakes(trail, method).into_iter().map(Theory::from).collect()
    } else {
        found
    }
}

struct Search<'a> {
    trail: &'a Trail<'a>,
    method: &'a Siamese,
    suspects: &'a [Suspects],
    memory: Memory,
    steps_left: usize,
    /// The most that a theory may cost.
    limit: usize,
    mistakes: Vec<Mistake>,
    found: Vec<Theory>,
}

impl Search<'_> {
    fn up_to(&mut self, limit: usize, parts: Parts) {
        self.limit = limit;
        self.explore(&Program::right(self.method), 0, !parts, Styles::empty());
    }

    /// Tries the program, and all that differ from it in other parts and styles than these.
    fn explore(&mut self, program: &Program, cost: usize, mut parts: Parts, mut styles: Styles) {
        if self.steps_left == 0 || cost > self.limit {
            return;
        }
        let Some((used_parts, used_styles)) = self.failure(program) else {
            if !self.mistakes.is_empty() {
                let place = self.found.partition_point(|theory| theory.cost <= cost);
                self.found
                    .insert(place, Theory { mistakes: self.mistakes.clone(), styles: program.styles, cost });
                self.limit = self.limit.min(cost + NEAR);
            }
            return;
        };
        // Once a change has been tried, all that follow leave it out, so no program is tried twice.
        for suspects in self.suspects {
            if cost + MISTAKE <= self.limit && (used_parts - parts).contains(suspects.part) {
                parts |= suspects.part;
                for &(mistake, price) in &suspects.mistakes {
                    if cost + price <= self.limit {
                        self.mistakes.push(mistake);
                        self.explore(&program.with(mistake), cost + price, parts, styles);
                        self.mistakes.pop();
                    }
                }
            }
        }
        for style in used_styles - styles {
            styles |= style;
            self.explore(&program.in_style(style), cost + program.styles.price_of(style), parts, styles);
        }
    }

    /// What the program has used by the time that it differs from the output, if it ever does.
    fn failure(&mut self, program: &Program) -> Option<(Parts, Styles)> {
        // Leaving the array explains any missing number, so it is believed only of a program with one mistake.
        let may_leave = self.limit < 2 * MISTAKE;
        let (last, greatest) = (program.numbers.last, self.trail.greatest());
        if last < greatest || last > greatest && !may_leave {
            return Some((Parts::NUMBERS, Styles::empty()));
        }
        let (mut run, mut seen) = (Walk::new(self.method, program, &mut self.memory), 0);
        let is_allowed = run.all(|(number, cell)| {
            self.steps_left = self.steps_left.saturating_sub(1);
            seen += usize::from(self.trail.place_of(number).is_some());
            self.trail.allows(number, cell) && (may_leave || cell.is_some())
        });
        (!is_allowed || seen < self.trail.written).then_some((run.parts, run.styles))
    }
}
