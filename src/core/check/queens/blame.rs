//! Moves each flaw from the method in which it showed to the method that caused it.
//!
//! A case adds one thing to its controls. If a control is spoiled, the case is too, by the same cause. Otherwise
//! what newly goes wrong is the fault of the addition. A new board and plain placing have no control that holds
//! the same queens, so there `getBoard` and `toString` are witnesses: while one shows the right board, the other
//! answers for itself.

use super::case::Stage;
use super::{Failing, Lapse, Member, Trial};

pub fn assign(trials: &mut [Trial]) {
    // A class that is always right about safety seems to hold the right queens, so one witness is not enough.
    let is_always_right = trials.iter().all(|trial| trial.lapse(Member::AllQueensSafe).is_none());
    let witnesses_needed = if is_always_right { 2 } else { 1 };
    for stage in Stage::ALL {
        let mut open = Vec::new();
        for index in
            (0..trials.len()).filter(|&index| trials[index].case.stage() == stage).collect::<Vec<_>>()
        {
            let spoiled = controls(&trials[index], trials).find(|control| control.is_spoiled);
            match spoiled.map(|control| control.flaws[0].clone()) {
                Some(cause) => trials[index].spoil(cause),
                None => open.push(index),
            }
        }
        let is_broken = open.iter().any(|&index| is_refuted(&trials[index], witnesses_needed));
        for index in open {
            let trial = &trials[index];
            let moved = match stage {
                Stage::New | Stage::Placed => doubt(trial).filter(|_| is_broken),
                Stage::Cleared => news(trial, trials).map(left_by_clearing),
                Stage::Shared => news(trial, trials).map(|_| Lapse::Shares),
                Stage::Asked => None,
            };
            let own = || trial.flaws.iter().find(|flaw| flaw.method.is_some_and(Member::builds)).cloned();
            if let Some(cause) =
                stage.method().zip(moved).map(|(method, lapse)| Failing::new(method, lapse)).or_else(own)
            {
                trials[index].spoil(cause);
            }
        }
    }
}

fn controls<'a>(trial: &Trial, trials: &'a [Trial]) -> impl Iterator<Item = &'a Trial> {
    let controls = trial.case.controls();
    trials.iter().filter(move |other| controls.contains(&other.case))
}

fn testimony(trial: &Trial) -> impl Iterator<Item = &Lapse> {
    Member::WITNESSES.into_iter().filter_map(|witness| trial.lapse(witness))
}

/// Whether the class surely holds another board, or none that any method can use.
fn is_refuted(trial: &Trial, witnesses_needed: usize) -> bool {
    let finds_none = |method| matches!(trial.lapse(method), Some(Lapse::NoBoard | Lapse::Threw(_)));
    let against = testimony(trial).filter(|lapse| lapse.is_wrong_board()).count();
    !trial.is_witnessed() && against >= witnesses_needed
        || [Member::GetBoard, Member::ToString, Member::AllQueensSafe].into_iter().all(finds_none)
}

/// What either witness has against the board. Once a method is known to build wrong boards, that is enough.
fn doubt(trial: &Trial) -> Option<Lapse> {
    let finds_none = testimony(trial).any(|lapse| matches!(lapse, Lapse::NoBoard | Lapse::Threw(_)));
    testimony(trial).find(|lapse| lapse.is_wrong_board()).cloned().or(finds_none.then_some(Lapse::NoBoard))
}

/// A flaw that no control has, in another method than the one that the case adds. A method that does not come
/// back answers for that itself, since it is never called again.
fn news<'a>(trial: &'a Trial, trials: &[Trial]) -> Option<&'a Failing> {
    let is_old = |flaw: &Failing| {
        controls(trial, trials).flat_map(|control| &control.flaws).any(|old| old.is_like(flaw))
    };
    let is_own = |flaw: &Failing| {
        flaw.method == trial.case.stage().method()
            || matches!(flaw.lapse, Lapse::Endless | Lapse::Exits | Lapse::Skipped)
    };
    trial.flaws.iter().find(|flaw| !is_own(flaw) && !is_old(flaw))
}

fn left_by_clearing(flaw: &Failing) -> Lapse {
    match flaw.method {
        Some(upset) if !flaw.lapse.is_wrong_board() => Lapse::Upsets(upset),
        _ => flaw.lapse.clone(),
    }
}
