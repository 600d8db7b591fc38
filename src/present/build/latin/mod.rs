//! Latin, Build: cyclic, random and orthogonal squares.

pub mod cyclic;
mod pair;
mod settings;

pub use settings::{Construction, LatinSettings};

use crate::core::grid::Grid;
use crate::core::latin::{self, Draft, LatinSquare, Reason};
use crate::core::step::{Step, replay};
use crate::core::text::write;
use crate::present::{self, Judgement, Moment, Scene, Shown, TextFile};

pub const HOW: &[&str] = &[
    "A Latin square of order n has n symbols, each once in every row and once in every column.",
    "The cyclic square counts up from the first number along its top row, going on from 1 after the last. \
     Each other row is the one above, moved one place to the left.",
    "A random square is drawn almost evenly from all Latin squares, by Jacobson and Matthews’ walk. The same \
     seed always gives the same square.",
    "An orthogonal pair is two Latin squares, one inside the other, in which no pair of symbols appears twice. \
     At an odd order n, writing n × (a − 1) + b for each pair a,b gives the Siamese magic square.",
];

impl LatinSettings {
    /// Why there is no square to show.
    pub fn refusal(&self) -> Option<String> {
        self.names().err().map(|bad| bad.to_string()).or_else(|| self.pair()?.err())
    }

    pub fn too_few_symbols(&self) -> Option<String> {
        let (given, order) = (self.names().ok()??.get().len(), self.order.get());
        (given < order).then(|| {
            format!("Order {order} needs {order} symbols and there are {given}, so numbers are shown.")
        })
    }

    fn steps(&self) -> Vec<Step<usize, Reason>> {
        latin::cyclic_steps(self.order, self.first()).expect("the first number is within the order")
    }

    /// The square at that step. A random one is made elsewhere, a little at a time, and is empty until then.
    pub fn draft(&self, step: Option<usize>, random: Option<&LatinSquare>) -> Draft {
        let size = self.order.size();
        let whole = |square: Option<&LatinSquare>| {
            square.map_or(Grid::filled(size, None), |square| square.grid().map(|&number| Some(number)))
        };
        let numbers = match self.kind {
            _ if self.names().is_err() => whole(None),
            Construction::Cyclic => replay(size, &self.steps()[..step.unwrap_or(size.area())]),
            Construction::Random => whole(random),
            Construction::Orthogonal => {
                whole(self.pair().and_then(Result::ok).as_ref().map(|[first, _]| first))
            }
        };
        self.names().ok().flatten().iter().fold(Draft::from_numbers(&numbers), Draft::named)
    }

    pub fn show(&self, step: Option<usize>, random: Option<&LatinSquare>) -> Shown {
        let draft = self.draft(step, random);
        let report = draft.check();
        let mut shown =
            Shown::new(present::latin::scene(&draft, &report), present::latin::judge(&draft, &report));
        match (self.kind, self.pair()) {
            _ if self.names().is_err() => shown.judgement = Judgement::unread(),
            (_, Some(Ok(pair))) => {
                pair::draw_inside(&mut shown.scene, &pair[1]);
                shown.judgement = pair::judge_pair(&pair);
            }
            (Construction::Orthogonal, _) => {
                shown.judgement =
                    Judgement { headline: "No pair can fill this square.".to_owned(), ..Judgement::unread() }
            }
            (Construction::Random, _) if random.is_none() => {
                shown.judgement = Judgement::awaited("Shuffling…")
            }
            (Construction::Random, _) => {}
            (Construction::Cyclic, _) => {
                let steps = step.map(|step| self.steps()[..step].to_vec()).unwrap_or_default();
                cyclic::draw(&mut shown.scene, &steps);
                let sentence = || cyclic::sentence(&steps, &draft);
                shown.moment = Some(Moment::of_construction(step, self.order.size().area(), sentence));
            }
        }
        shown
    }

    pub fn file(&self, scene: &Scene) -> TextFile {
        let table = scene.looks.map(|look| scene.text(look.content));
        let has_gaps = table.values().iter().any(String::is_empty);
        TextFile { stem: self.file_stem(), text: write::aligned(&table, latin::NUMBER_WIDTH), table }
            .unfinished_if(has_gaps)
    }
}
