//! The one timeline, on which every construction and search is watched.

use leptos::prelude::*;

use super::{Icon, Select, Slide, Toggle, Words, timeline_keys};
use crate::present::{Moment, Shown};
use crate::ui::address::Address;
use crate::ui::browser::Timer;
use crate::ui::effect::effect;

/// Each speed's name, the milliseconds between its ticks, and the steps that a tick takes.
const SPEEDS: [(&str, f64, isize); 6] = [
    ("Slowly", 3000.0, 1),
    ("1 a second", 1000.0, 1),
    ("4 a second", 250.0, 1),
    ("20 a second", 50.0, 1),
    ("200 a second", 40.0, 8),
    ("5000 a second", 40.0, 200),
];

/// How fast a timeline plays: an index into [`SPEEDS`].
#[derive(Clone, Copy)]
pub struct Speed(RwSignal<usize>);

impl Default for Speed {
    fn default() -> Self {
        Self(RwSignal::new(1))
    }
}

#[component]
pub fn Timeline(
    shown: Memo<Shown>,
    seek: Callback<usize>,
    #[prop(optional)] speed: Speed,
    /// Whether the loop behind the steps is shown, if there is one.
    #[prop(optional)]
    shows_loop: Option<RwSignal<bool>>,
) -> impl IntoView {
    let moment = Memo::new(move |_| shown.read().moment.clone().unwrap_or_default());
    let (is_playing, Speed(speed)) = (RwSignal::new(false), speed);
    Address::of_app().hold_while(is_playing.into());
    let at_end = move || moment.with_untracked(|now| now.step >= now.last && !now.goes_on);
    let go_by = move |steps: isize| {
        let Moment { step, last, goes_on, .. } = moment.get_untracked();
        seek.run(step.saturating_add_signed(steps).min(if goes_on { usize::MAX } else { last }));
    };

    let (timer, tick) = (Timer::new(), Trigger::new());
    effect(move || {
        tick.track();
        if !is_playing.get() {
            return timer.stop();
        }
        if at_end() {
            return is_playing.set(false);
        }
        let (_, interval, stride) = SPEEDS[speed.get()];
        timer.start(interval, move || {
            go_by(stride);
            tick.notify();
        });
    });
    let play_or_pause = move || {
        if at_end() {
            seek.run(0);
        }
        is_playing.update(|playing| *playing = !*playing);
    };
    let step_by = move |steps| {
        is_playing.set(false);
        // A clicker has only a step forward with which to begin.
        if steps == 1 && moment.read_untracked().is_waiting { seek.run(0) } else { go_by(steps) }
    };

    timeline_keys::listen(Callback::new(step_by), Callback::new(move |()| play_or_pause()));

    let scrub = Callback::new(move |step: i64| {
        is_playing.set(false);
        seek.run(step as usize);
    });
    let speeds = SPEEDS.map(|(name, ..)| name.to_owned());
    view! {
        <div class="timeline" role="group" aria-label="Timeline">
            <p class="sentence" aria-live=move || if is_playing.get() { "off" } else { "polite" }>
                <Words text=move || moment.read().sentence.clone() />
            </p>
            <div class="transport">
                <Icon
                    label="First step"
                    shape="M3 3h2v10H3zm10 0v10L5 8z"
                    on_press=move || step_by(isize::MIN)
                />
                <Icon
                    label="Step back"
                    shape="M10 2 4 8l6 6 1.5-1.5L7 8l4.5-4.5z"
                    on_press=move || step_by(-1)
                />
                <Icon
                    class="primary"
                    label=move || if is_playing.get() { "Pause" } else { "Play" }
                    shape=move || if is_playing.get() { "M4 3h3v10H4zm5 0h3v10H9z" } else { "M4 2v12l10-6z" }
                    on_press=play_or_pause
                />
                <Icon
                    label="Step forward"
                    shape="m6 2 6 6-6 6-1.5-1.5L9 8 4.5 3.5z"
                    on_press=move || step_by(1)
                />
                <Icon
                    label="Last step"
                    shape="M11 3h2v10h-2zM3 3v10l8-5z"
                    on_press=move || step_by(isize::MAX)
                />
            </div>
            <Slide
                label="Step"
                range=move || [0, moment.read().last as i64, moment.read().step as i64]
                on_slide=scrub
            />
            <span class="note" prop:textContent=move || moment.read().counter()></span>
            <Select
                label="Speed"
                options=speeds.into()
                chosen=speed
                on_choose=Callback::new(move |index| speed.set(index))
            />
            {shows_loop.map(|is_open| view! { <Toggle label="The loop" is_open /> })}
        </div>
    }
}
