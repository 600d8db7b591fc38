//! Which Latin square is wanted, and its link.

use super::cyclic::with_step;
use crate::core::bounds::Bounds;
use crate::core::latin::{BadNames, LatinSquare, Names, Order};
use crate::core::link::Link;
use crate::core::rng::SEED;
use crate::core::symmetry::Symmetry;
use crate::present::build::turn::{read_turn, with_turn};
use crate::present::{Field, Params, names};

#[derive(Clone, Copy, PartialEq)]
pub enum Construction {
    Cyclic,
    Random,
    Orthogonal,
}

impl Construction {
    pub const ALL: [Self; 3] = [Self::Cyclic, Self::Random, Self::Orthogonal];
    const SLUGS: [&str; 3] = ["cyclic", "random", "orthogonal"];

    fn slug(self) -> &'static str {
        Self::SLUGS[self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub struct LatinSettings {
    pub kind: Construction,
    pub order: Order,
    /// It may be beyond the order, and then waits for a larger one.
    wanted_first: usize,
    pub seed: u64,
    /// A pair is turned as the magic square that it came from was.
    pub turn: Symmetry,
    /// What is in the box for symbols.
    pub symbols: String,
}

impl LatinSettings {
    pub const ORDER: Field<Self> = Field {
        bounds: |_| Order::BOUNDS,
        get: |settings| Some(settings.order.get().to_string()),
        set: |settings, typed| {
            settings.order = Order::new(typed.count()?)?;
            Ok(())
        },
    };
    pub const FIRST: Field<Self> = Field {
        bounds: |settings| settings.order.first_numbers(),
        get: |settings| Some(settings.first().to_string()),
        set: |settings, typed| typed.count().map(|first| settings.wanted_first = first),
    };
    pub const SEED: Field<Self> = Field {
        bounds: |_| SEED,
        get: |settings| Some(settings.seed.to_string()),
        set: |settings, typed| typed.number().map(|seed| settings.seed = seed as u64),
    };

    pub fn from_link(params: &Params) -> Self {
        let order =
            params.count("order", Order::BOUNDS).and_then(|order| Order::new(order).ok()).unwrap_or_default();
        Self {
            kind: Construction::ALL[params.choice("kind", &Construction::SLUGS).unwrap_or(0)],
            order,
            wanted_first: params.count("first", order.first_numbers()).unwrap_or(1),
            seed: params.seed(),
            turn: read_turn(params),
            symbols: names::from_link(params, "symbols").unwrap_or_default(),
        }
    }

    pub fn first(&self) -> usize {
        self.wanted_first.min(self.order.get())
    }

    /// How many cells the link has filled.
    pub fn read_step(&self, params: &Params) -> Option<usize> {
        let order = self.order.get();
        let rows = params.count("step", Bounds::new("Step", 0, order as i64))?;
        let cells =
            params.count("cells", Bounds::new("Cells", 0, if rows < order { order as i64 } else { 0 }));
        Some(rows * order + cells.unwrap_or(0))
    }

    pub fn link(&self, step: Option<usize>) -> Link {
        let link = Link::to("latin").with("order", self.order.get());
        let link = match self.kind {
            Construction::Cyclic => step
                .into_iter()
                .fold(link.with("first", self.first()), |link, step| with_step(link, self.order.get(), step)),
            Construction::Random => link.with("kind", self.kind.slug()).with("seed", self.seed),
            Construction::Orthogonal => with_turn(link.with("kind", self.kind.slug()), self.turn),
        };
        if self.symbols.trim().is_empty() { link } else { names::add_to(link, "symbols", &self.symbols) }
    }

    /// The symbols to use in place of numbers, if any are given.
    pub fn names(&self) -> Result<Option<Names>, BadNames> {
        (!self.symbols.trim().is_empty()).then(|| Names::parse(&self.symbols)).transpose()
    }

    pub fn file_stem(&self) -> String {
        let detail = match self.kind {
            Construction::Cyclic => self.first().to_string(),
            Construction::Random => format!("random_{}", self.seed),
            Construction::Orthogonal => self.kind.slug().to_owned(),
        };
        format!("latin_square_{}_{detail}", self.order.get())
    }

    /// The pair, if one is wanted, or why there is none.
    pub fn pair(&self) -> Option<Result<[LatinSquare; 2], String>> {
        let pair =
            (self.kind == Construction::Orthogonal).then(|| LatinSquare::orthogonal_pair(self.order))?;
        Some(pair.map(|pair| pair.map(|square| square.turned(self.turn))).map_err(|why| why.to_string()))
    }
}
