//! What the boards on which a class goes wrong have in common, and the others lack.

use super::Condition;
use super::driver::Trial;

/// One way of going wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    SaysSafe,
    SaysUnsafe,
    Misplaces,
    Crashes,
}

impl Pattern {
    /// The gravest first.
    const ALL: [Self; 4] = [Self::Crashes, Self::Misplaces, Self::SaysSafe, Self::SaysUnsafe];

    /// Whether the trial went wrong in this way, if it had the chance to.
    pub fn shows_in(self, trial: &Trial) -> Option<bool> {
        let is_safe = trial.case.board().all_queens_safe();
        match self {
            Self::Crashes => Some(trial.crash.is_some()),
            _ if trial.crash.is_some() => None,
            Self::SaysSafe => (!is_safe).then(|| trial.has_wrong_claim()),
            Self::SaysUnsafe => is_safe.then(|| trial.has_wrong_claim()),
            Self::Misplaces => Some(trial.is_misplaced),
        }
    }

    /// Whether it is about attacks that the class missed.
    pub fn is_of_attacks(self) -> bool {
        self == Self::SaysSafe
    }

    /// The one or two conditions that hold exactly when it shows, or none. If it never shows, there is no answer.
    fn conditions(self, trials: &[Trial]) -> Option<Vec<Condition>> {
        let trials_where = |shows| -> Vec<&Trial> {
            trials.iter().filter(|trial| self.shows_in(trial) == Some(shows)).collect()
        };
        let (failed, passed) = (trials_where(true), trials_where(false));
        if failed.is_empty() {
            return None;
        }
        let common: Vec<Condition> = Condition::ALL
            .iter()
            .copied()
            .filter(|&condition| failed.iter().all(|trial| self.meets(trial, &[condition])))
            .collect();
        let is_exact =
            |conditions: &Vec<Condition>| !passed.iter().any(|trial| self.meets(trial, conditions));
        Some(singles_then_pairs(&common).into_iter().find(is_exact).unwrap_or_default())
    }

    fn meets(self, trial: &Trial, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| condition.holds(&trial.case, self.is_of_attacks()))
    }
}

fn singles_then_pairs(conditions: &[Condition]) -> Vec<Vec<Condition>> {
    let mut sets: Vec<Vec<Condition>> = conditions.iter().map(|&condition| vec![condition]).collect();
    for (index, &second) in conditions.iter().enumerate() {
        sets.extend(conditions[..index].iter().map(|&first| vec![first, second]));
    }
    sets
}

/// Each way in which the class goes wrong, with the one or two conditions that hold exactly when it does. There
/// are none if no such conditions exist.
pub fn patterns(trials: &[Trial]) -> Vec<(Pattern, Vec<Condition>)> {
    Pattern::ALL.into_iter().filter_map(|pattern| Some((pattern, pattern.conditions(trials)?))).collect()
}
