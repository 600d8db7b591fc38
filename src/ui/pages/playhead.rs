//! How far a construction has been played.

use leptos::prelude::*;

/// A step belongs to the order at which it was chosen. At any other, the square is shown finished.
#[derive(Clone, Copy)]
pub struct Playhead {
    chosen: RwSignal<Option<(usize, usize)>>,
    order: Signal<usize>,
    last: Signal<usize>,
}

impl Playhead {
    pub fn new(step: Option<usize>, order: Signal<usize>, last: Signal<usize>) -> Self {
        Self { chosen: RwSignal::new(step.map(|step| (order.get_untracked(), step))), order, last }
    }

    /// The step, if someone has moved the timeline.
    pub fn watched(self) -> Option<usize> {
        self.chosen
            .get()
            .filter(|&(order, _)| order == self.order.get())
            .map(|(_, step)| step.min(self.last.get()))
    }

    pub fn step(self) -> usize {
        self.watched().unwrap_or(self.last.get())
    }

    pub fn seek(self) -> Callback<usize> {
        Callback::new(move |step| self.chosen.set(Some((self.order.get_untracked(), step))))
    }
}
