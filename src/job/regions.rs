//! Questions about a board of regions.

use serde::{Deserialize, Serialize};

use super::{Job, PATIENCE, Reporter};
use crate::core::regions::picture::{NoBoard, Picture, Sighting};
use crate::core::regions::{Board, Map};
use crate::core::solve::Budget;
use crate::present::regions::{Survey, Tip};

impl Job for Picture {
    type Progress = ();
    type Answer = Result<Sighting, NoBoard>;

    fn run(self, _: &mut Reporter<()>) -> Self::Answer {
        self.read()
    }
}

/// Tell whether a map makes a puzzle.
#[derive(Serialize, Deserialize)]
pub struct SurveyMap(pub Map);

impl Job for SurveyMap {
    type Progress = ();
    type Answer = Survey;

    fn run(self, _: &mut Reporter<()>) -> Survey {
        // Nobody asked, so it does not take long.
        Survey::new(&self.0, &mut Budget::of_millis(PATIENCE / 10))
    }
}

/// Give the hint that comes after so many.
#[derive(Serialize, Deserialize)]
pub struct GiveTip(pub Board, pub usize);

impl Job for GiveTip {
    type Progress = ();
    type Answer = Tip;

    fn run(self, _: &mut Reporter<()>) -> Tip {
        Tip::new(&self.0, self.1, &mut Budget::of_millis(PATIENCE))
    }
}
