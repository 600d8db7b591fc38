//! Which puzzle is asked for. Play and the worksheet read it from their links alike.

use leptos::prelude::*;

use crate::core::bounds::Bounds;
use crate::core::link::Link;
use crate::core::play::{Filling, Kind, Level, VERSION};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SEED;
use crate::core::text::prose::capital;
use crate::ui::address::Params;
use crate::ui::controls::{Segments, Select};

const GENERATOR: Bounds = Bounds::new("The generator’s version, “v”,", 1, VERSION);

#[derive(Clone, Copy, PartialEq)]
pub struct Request {
    pub kind: Kind,
    pub seed: u64,
}

impl Request {
    pub fn from_link(params: &Params) -> Self {
        let puzzle = params.route.puzzle;
        params.number("v", GENERATOR);
        let size = params.count("size", Kind::sizes(puzzle)).unwrap_or(Kind::daily(puzzle).size());
        let level = Level::ALL[params.choice("level", &Level::ALL.map(Level::slug)).unwrap_or(0)];
        if let Err(not_offered) = Kind::new(puzzle, size, level) {
            params.complain(&not_offered);
        }
        Self {
            kind: Kind::nearest(puzzle, size, level),
            seed: params.number("seed", SEED).unwrap_or(1) as u64,
        }
    }

    /// The puzzle of the day, by the date where the player is.
    pub fn daily(puzzle: Puzzle) -> Self {
        let today = js_sys::Date::new_0();
        let seed = today.get_full_year() * 10_000 + (today.get_month() + 1) * 100 + today.get_date();
        Self { kind: Kind::daily(puzzle), seed: seed.into() }
    }

    pub fn link(self, page: &str) -> Link {
        let link = Link::to(&format!("{}/{page}", self.kind.puzzle().slug()));
        link.with("size", self.kind.size())
            .with("level", self.kind.level().slug())
            .with("seed", self.seed)
            .with("v", VERSION)
    }

    /// "4×4, easy".
    pub fn name(self) -> String {
        format!("{0}×{0}, {1}", self.kind.size(), self.kind.level().slug())
    }

    pub fn rule(self) -> String {
        let side = self.kind.size();
        match self.kind.puzzle() {
            Puzzle::Queens => format!("Make it {side} queens, with no two in one row, column or diagonal."),
            Puzzle::Magic => {
                let (last, constant) = (side * side, Filling::blank(self.kind).constant());
                format!(
                    "Use 1 to {last} once each, so that every row, column and long diagonal adds up to {constant}."
                )
            }
            Puzzle::Latin => format!("Put 1 to {side} once in every row and every column."),
        }
    }
}

#[component]
pub fn KindPicker(#[prop(into)] kind: Signal<Kind>, on_pick: Callback<Kind>) -> impl IntoView {
    let puzzle = kind.get_untracked().puzzle();
    let (least, most) = (Kind::sizes(puzzle).min() as usize, Kind::sizes(puzzle).max() as usize);
    let levels = Memo::new(move |_| kind.get().levels().len());
    let pick_level = move || {
        view! {
            <Segments
                label="Level"
                options=Level::ALL[..levels.get()].iter().map(|level| capital(level.slug().to_owned())).collect()
                chosen=move || kind.get().level() as usize
                on_choose=Callback::new(move |index: usize| on_pick.run(Kind::nearest(puzzle, kind.get_untracked().size(), Level::ALL[index])))
            />
        }
    };
    view! {
        <div class="kind">
            <Select
                label="Size"
                options=(least..=most).map(|side| format!("{side}×{side}")).collect()
                chosen=move || kind.get().size() - least
                on_choose=Callback::new(move |index: usize| on_pick.run(Kind::nearest(puzzle, least + index, kind.get_untracked().level())))
            />
            {pick_level}
        </div>
    }
}
