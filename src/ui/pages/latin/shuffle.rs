//! A random square, made between frames.

use leptos::prelude::*;

use crate::core::latin::{LatinSquare, Order, RandomWalk};
use crate::ui::browser::Timer;
use crate::ui::effect::effect;

/// A few milliseconds of moves. Orders to about 30 are done in the first slice.
const SLICE: usize = 40_000;

/// The square for the wanted order and seed. There is none until it is ready.
pub fn shuffled(wanted: Memo<Option<(Order, u64)>>) -> Signal<Option<LatinSquare>> {
    let begun = Memo::new(move |_| {
        let (order, seed) = wanted.get()?;
        let mut walk = RandomWalk::new(order, seed);
        Some(walk.advance(SLICE).ok_or(walk))
    });
    let (finished, timer) = (RwSignal::new(None), Timer::new());
    effect(move || match begun.get().zip(wanted.get()) {
        Some((Err(walk), wanted)) => go_on(walk, timer, move |square| finished.set(Some((wanted, square)))),
        _ => timer.stop(),
    });
    Signal::derive(move || {
        let later = || {
            finished.get().filter(|(made_for, _)| Some(*made_for) == wanted.get()).map(|(_, square)| square)
        };
        begun.get()?.ok().or_else(later)
    })
}

fn go_on(mut walk: RandomWalk, timer: Timer, done: impl FnOnce(LatinSquare) + 'static) {
    timer.start(0.0, move || match walk.advance(3 * SLICE) {
        Some(square) => done(square),
        None => go_on(walk, timer, done),
    });
}
