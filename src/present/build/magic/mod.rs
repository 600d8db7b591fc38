//! Magic, Build: the square of any order, step by step.

mod settings;
mod story;
pub mod walk;

pub use settings::MagicSettings;

use super::turn::with_turn;
use crate::core::grid::Grid;
use crate::core::link::Link;
use crate::core::magic::{self, Draft, Method, Reason, Report};
use crate::core::puzzle::Position;
use crate::core::step::{Step, replay};
use crate::present::{self, Judgement, Moment, Shown, TextFile, Tone, digits};

pub const HOW: &[&str] = &[
    "In a magic square no number repeats, and every row, every column and both long diagonals add up to \
     the same number: the magic constant. With the numbers 1 to n² it is n × (n² + 1) ÷ 2.",
    "Odd orders use the Siamese method. Put 1 in the middle of the top row. Go up and right for each next \
     number, wrapping round the edges. If that cell is taken, go down one from where you were instead.",
    "Multiples of 4 count forwards in half of the cells and backwards in the rest. The other even orders join \
     four Siamese squares and swap some cells, as Strachey showed. Order 2 has no magic square: its top row \
     and left column share a corner, so their other two numbers would be the same.",
    "Space plays and pauses the steps, and the left and right arrow keys take one.",
];

/// What is drawn over the numbers.
#[derive(Clone, Copy, Default)]
pub struct Overlays {
    pub shading: bool,
    pub path: bool,
}

impl MagicSettings {
    pub fn method(self) -> String {
        format!("Order {} is made by {}.", self.order.get(), present::magic::method(Method::of(self.order)))
    }

    /// Strachey's square is full before it is finished.
    pub fn file(self, step: Option<usize>) -> TextFile {
        TextFile::from(&self.position(step)).unfinished_if(step.is_some_and(|step| step < self.last_step()))
    }

    pub fn last_step(self) -> usize {
        magic::steps(self.order).len()
    }

    /// The square after so many steps, or else finished.
    pub fn position(self, step: Option<usize>) -> Position {
        let steps = magic::steps(self.order);
        Position::Magic(self.draft(&self.normal(&steps[..step.unwrap_or(steps.len())])))
    }

    fn normal(self, taken: &[Step<i64, Reason>]) -> Grid<Option<i64>> {
        self.turn.of_grid(&replay(self.order.size(), taken))
    }

    pub fn show(self, step: Option<usize>, overlays: Overlays) -> Shown {
        let steps = magic::steps(self.order);
        let taken = &steps[..step.unwrap_or(steps.len())];
        let normal = self.normal(taken);
        let draft = self.draft(&normal);
        let report = draft.check_against(Some(self.constant()));

        let mut scene = present::magic::scene(&draft, &report);
        // The cells are as wide from the first step as they will be at the last.
        scene.widest =
            digits(self.numbers.start()).max(digits(self.numbers.number(self.order.size().area() as i64)));
        if step.is_some() {
            story::draw(&mut scene, self, taken);
        }
        if overlays.shading {
            story::shade(&mut scene, &normal, self.numbers.by() < 0);
        }
        if overlays.path {
            story::trace(&mut scene, &normal);
        }
        let moment = Moment::of_construction(step, steps.len(), || story::sentence(self, taken, &draft));
        Shown { scene, judgement: judge(&draft, &report), moment: Some(moment) }
    }

    /// The two Latin squares that a Siamese square is made of.
    pub fn split_link(self) -> Option<Link> {
        let link = Link::to("latin").with("order", self.order.get()).with("kind", "orthogonal");
        (Method::of(self.order) == Method::Siamese && self.order.get() > 1)
            .then(|| with_turn(link, self.turn))
    }
}

/// Strachey's lines are wrong until the swaps, which is the method and not a fault to list.
fn judge(draft: &Draft, report: &Report) -> Judgement {
    let judgement = present::magic::judge(draft, report);
    let constant = report.constant.unwrap_or_default();
    match judgement.tone {
        Tone::Bad => Judgement::new(
            judgement.code,
            Tone::Plain,
            format!("Not magic yet: the swaps will bring every line to {constant}."),
        ),
        _ => Judgement { constant: report.constant.map(Into::into), ..judgement },
    }
}
