//! Effects that share one copy of Leptos's machinery, which is otherwise compiled for each closure.

use leptos::prelude::Effect;

/// Runs soon, and again whenever a signal that it read changes.
pub fn effect<Ignored>(mut action: impl FnMut() -> Ignored + 'static) {
    start(Box::new(move || drop(action())));
}

fn start(action: Box<dyn FnMut()>) {
    Effect::new(action);
}
