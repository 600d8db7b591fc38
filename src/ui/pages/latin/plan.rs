//! Which Latin square is wanted, and its link.

use crate::core::bounds::Bounds;
use crate::core::latin::{LatinSquare, Order};
use crate::core::link::Link;
use crate::core::rng::SEED;
use crate::core::symmetry::Symmetry;
use crate::ui::address::Params;
use crate::ui::pages::magic::plan::{read_turn, with_turn};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cyclic,
    Random,
    Orthogonal,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Cyclic, Self::Random, Self::Orthogonal];
    const SLUGS: [&str; 3] = ["cyclic", "random", "orthogonal"];

    fn slug(self) -> &'static str {
        Self::SLUGS[self as usize]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub kind: Kind,
    pub order: Order,
    pub first: usize,
    pub seed: u64,
    /// A pair is turned as the magic square that it came from was.
    pub turn: Symmetry,
}

impl Plan {
    pub fn from_link(params: &Params) -> Self {
        let order =
            params.count("order", Order::BOUNDS).and_then(|order| Order::new(order).ok()).unwrap_or_default();
        Self {
            kind: Kind::ALL[params.choice("kind", &Kind::SLUGS).unwrap_or(0)],
            order,
            first: params.count("first", order.first_numbers()).unwrap_or(1),
            seed: params.number("seed", SEED).unwrap_or(1) as u64,
            turn: read_turn(params),
        }
    }

    pub fn read_step(self, params: &Params) -> Option<usize> {
        params.count("step", Bounds::new("Step", 0, self.order.get() as i64))
    }

    pub fn link(self, step: Option<usize>) -> Link {
        let link = Link::to("latin").with("order", self.order.get());
        match self.kind {
            Kind::Cyclic => link.with("first", self.first).with_some("step", step),
            Kind::Random => link.with("kind", self.kind.slug()).with("seed", self.seed),
            Kind::Orthogonal => with_turn(link.with("kind", self.kind.slug()), self.turn),
        }
    }

    pub fn file_stem(self) -> String {
        let detail = match self.kind {
            Kind::Cyclic => self.first.to_string(),
            Kind::Random => format!("random_{}", self.seed),
            Kind::Orthogonal => self.kind.slug().to_owned(),
        };
        format!("latin_square_{}_{detail}", self.order.get())
    }

    /// The pair, if one is wanted, or why there is none.
    pub fn pair(self) -> Option<Result<[LatinSquare; 2], String>> {
        let pair = (self.kind == Kind::Orthogonal).then(|| LatinSquare::orthogonal_pair(self.order))?;
        Some(pair.map(|pair| pair.map(|square| square.turned(self.turn))).map_err(|why| why.to_string()))
    }
}
