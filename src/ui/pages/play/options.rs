//! The player's switches, which are remembered.

use leptos::prelude::*;

use crate::core::puzzle::Puzzle;
use crate::present::play::Storage;
use crate::present::{Input, Profile};
use crate::ui::browser::LocalStore;
use crate::ui::controls::Switch;
use crate::ui::effect::on_change;

#[derive(Clone, Copy)]
pub struct Options {
    pub shows_mistakes: RwSignal<bool>,
    pub shows_timer: RwSignal<bool>,
    pub shows_lacks: RwSignal<bool>,
    pub shades_attacks: RwSignal<bool>,
    pub crosses_first: RwSignal<bool>,
}

impl Options {
    pub fn load(puzzle: Puzzle) -> Self {
        Self {
            shows_mistakes: switch("quadrille.v1.mistakes", true),
            shows_timer: switch("quadrille.v1.timer", true),
            shows_lacks: switch("quadrille.v1.lacks", true),
            shades_attacks: switch("quadrille.v1.attacks", true),
            crosses_first: match puzzle {
                Puzzle::Regions => switch("quadrille.v1.regions-crosses-first", true),
                Puzzle::Queens | Puzzle::Magic | Puzzle::Latin => switch("quadrille.v1.crosses-first", false),
            },
        }
    }

    pub fn switches(self, profile: &Profile) -> impl IntoView + use<> {
        let has_queens = profile.input == Input::Toggle;
        let all = [
            (true, "Show mistakes at once", self.shows_mistakes),
            (true, "Show timer", self.shows_timer),
            (profile.has_sums, "Show what each line lacks", self.shows_lacks),
            (has_queens, "Shade attacked squares", self.shades_attacks),
            (has_queens, "One tap for a cross, two for a queen", self.crosses_first),
        ];
        view! { <div>{all.map(|(applies, label, on)| applies.then(|| view! { <Switch label on /> }))}</div> }
    }
}

fn switch(key: &'static str, default: bool) -> RwSignal<bool> {
    let is_on = RwSignal::new(LocalStore.load(key).map_or(default, |value| value != "off"));
    on_change(
        move || is_on.get(),
        move |&is_on| {
            LocalStore.save(key, if is_on { "on" } else { "off" });
        },
    );
    is_on
}
