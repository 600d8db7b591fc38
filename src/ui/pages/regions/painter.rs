//! Painting regions and placing queens, by pointer or by keyboard.

use leptos::prelude::*;
use web_sys::{Event, PointerEvent};

use crate::core::grid::Cell;
use crate::core::puzzle::Position;
use crate::core::regions::Region;
use crate::present::build::regions::board;
use crate::present::regions::{Sweep, palette};
use crate::present::solver::Attempt;
use crate::present::{Resizable, Shown, Tint};
use crate::ui::board::{Attention, Board, cell_under};
use crate::ui::browser;
use crate::ui::controls::{Each, Queen};

#[derive(Clone, Copy)]
pub struct Painter {
    attempt: Memo<Attempt>,
    attention: Attention,
    /// Puts an attempt on the board, perhaps as part of a gesture.
    take: Callback<(Attempt, Option<&'static str>)>,
    end_gesture: Callback<()>,
    /// What a press paints. Without one it toggles a queen.
    brush: RwSignal<Option<Region>>,
    /// It outlasts its pointer until the click which ends it, so that the click is no move.
    sweep: StoredValue<Option<Sweep>>,
}

impl Painter {
    pub fn new(
        attempt: Memo<Attempt>,
        attention: Attention,
        take: Callback<(Attempt, Option<&'static str>)>,
        end_gesture: Callback<()>,
    ) -> Self {
        Self {
            attempt,
            attention,
            take,
            end_gesture,
            brush: RwSignal::new(None),
            sweep: StoredValue::new(None),
        }
    }

    /// With `spreads`, a drag without a brush paints the region in which it began.
    pub fn board(self, shown: Memo<Shown>, spreads: bool) -> impl IntoView {
        browser::listen(&window(), "pointerdown", move |event: PointerEvent| {
            let is_painting =
                event.is_primary() && event.button() == 0 && (spreads || self.brush.read().is_some());
            self.sweep.set_value(cell_under(&event).filter(|_| is_painting).map(|cell| {
                self.end_gesture.run(());
                self.sweep_from(cell, self.brush.get())
            }));
        });
        browser::listen(&window(), "pointermove", move |event: PointerEvent| {
            if let Some(mut sweep) =
                self.sweep.get_value().filter(|_| event.is_primary() && event.buttons() == 1)
                && cell_under(&event).is_some_and(|cell| sweep.reach(cell))
            {
                self.show(&sweep, Some("paint"));
                self.sweep.set_value(Some(sweep));
            }
        });
        for name in ["click", "keyup"] {
            browser::listen(&window(), name, move |_: Event| self.sweep.set_value(None));
        }

        let on_press = Callback::new(move |cell| match self.brush.get() {
            _ if self.sweep.write_value().take().is_some_and(|sweep| sweep.has_moved) => {}
            Some(region) => self.show(&self.sweep_from(cell, Some(region)), None),
            None => {
                let mut attempt = self.attempt.get();
                attempt.toggle(&[cell]);
                self.take.run((attempt, None));
            }
        });
        let on_key = Callback::new(move |key: String| {
            let region = key.parse().ok().and_then(Region::of_letter);
            if region.is_some() {
                self.show(&self.sweep_from(self.attention.cursor(self.attempt.read().size()), region), None);
            }
            region.is_some()
        });
        view! { <Board shown attention=self.attention on_press on_key=Some(on_key) /> }
    }

    /// The solver's queens do not outlive a change to its question.
    fn sweep_from(self, cell: Cell, brush: Option<Region>) -> Sweep {
        let givens = Attempt::new(self.attempt.read().givens().clone());
        Sweep::new(board(&givens).clone(), cell, brush)
    }

    fn show(self, sweep: &Sweep, gesture: Option<&'static str>) {
        self.take.run((Attempt::new(Position::Regions(sweep.board.clone())), gesture));
    }

    /// The choice of a queen or a region.
    pub fn palette(self) -> impl IntoView {
        let swatch = move |brush: Option<Region>| {
            let name = brush.map_or("Queen".to_owned(), |region| format!("Region {region}"));
            let face =
                brush.map_or_else(|| view! { <Queen /> }.into_any(), |region| region.to_string().into_any());
            view! {
                <label translate="no" style:background-color=brush.and_then(|region| Tint::of_region(region).css())>
                    <input
                        type="radio"
                        name="brush"
                        aria-label=name
                        prop:checked=move || self.brush.get() == brush
                        on:change=move |_| self.brush.set(brush)
                    />
                    {face}
                </label>
            }
            .into_any()
        };
        let numbers = Memo::new(move |_| {
            palette(board(&self.attempt.read()), self.brush.get()).map(Region::index).collect()
        });
        view! {
            <div class="segments palette" class:brush=move || self.brush.read().is_some() role="radiogroup" aria-label="Paint with">
                {swatch(None)}
                <Each numbers view=Callback::new(move |index| swatch(Region::new(index))) />
            </div>
        }
    }
}
