//! Everything that a page shows of its board at one time.

use super::{Judgement, Scene};

/// The picture and the words are made together, so they are always about the same thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub scene: Scene,
    pub judgement: Judgement,
    /// Where the timeline is, if there is one.
    pub moment: Option<Moment>,
}

impl Shown {
    pub fn new(scene: Scene, judgement: Judgement) -> Self {
        Self { scene, judgement, moment: None }
    }
}

/// Where a timeline is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub step: usize,
    /// The end of the slider.
    pub last: usize,
    /// Whether steps go on past `last`.
    pub goes_on: bool,
    /// The finished square is shown, and nobody has begun to watch it being built.
    pub is_waiting: bool,
    pub sentence: String,
}

impl Moment {
    /// A construction is shown finished until someone moves to a step.
    pub fn of_construction(step: Option<usize>, last: usize, sentence: impl FnOnce() -> String) -> Self {
        let sentence =
            step.map_or_else(|| "Press play to watch this square being built.".to_owned(), |_| sentence());
        Self { step: step.unwrap_or(last), last, goes_on: false, is_waiting: step.is_none(), sentence }
    }

    pub fn counter(&self) -> String {
        let Self { step, last, goes_on, .. } = self;
        if *goes_on { format!("Step {step}") } else { format!("Step {step} of {last}") }
    }
}
