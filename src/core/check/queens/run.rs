//! What a whole run of the driver shows of each method.

use super::case::Stage;
use super::{Condition, Failing, Lapse, Member, Trial};

/// One run of the test driver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// In the order in which they were run.
    pub trials: Vec<Trial>,
    /// Whether it has every case of this driver, which format 1 has not.
    pub(super) is_whole: bool,
}

/// One way in which one method goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bug<'a> {
    /// As it shows in the example.
    pub flaw: &'a Failing,
    /// The smallest case that shows it.
    pub example: &'a Trial,
    /// How many cases show it.
    pub count: usize,
    /// The one or two conditions that hold exactly when it shows, if there are such.
    pub conditions: Vec<Condition>,
}

/// How one method did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Showing<'a> {
    /// It was right wherever it could be tried, which was on boards that put it to the test.
    Passed,
    /// It has these bugs, the commonest first.
    Failed(Vec<Bug<'a>>),
    /// It could not be tried, because of this method; or, with none, because the output is in format 1.
    Untried(Option<Member>),
}

impl Run {
    /// Whether every method was put to the test.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Every bug, the commonest first.
    pub fn bugs(&self) -> Vec<Bug<'_>> {
        self.bugs_where(|_| true)
    }

    fn bugs_where(&self, is_wanted: impl Fn(&Failing) -> bool) -> Vec<Bug<'_>> {
        let mut kinds: Vec<&Failing> = Vec::new();
        for flaw in self.trials.iter().flat_map(|trial| &trial.flaws) {
            if is_wanted(flaw) && flaw.lapse != Lapse::Skipped && !kinds.iter().any(|kind| kind.is_like(flaw))
            {
                kinds.push(flaw);
            }
        }
        let mut bugs: Vec<Bug> = kinds.into_iter().filter_map(|kind| self.bug(kind)).collect();
        bugs.sort_by_key(|bug| std::cmp::Reverse(bug.count));
        bugs
    }

    /// How this method did.
    pub fn standing(&self, method: Member) -> Showing<'_> {
        let bugs = self.bugs_where(|flaw| flaw.method == Some(method));
        let has_failed = |&other: &Member| self.trials.iter().any(|trial| trial.lapse(other).is_some());
        if !bugs.is_empty() {
            Showing::Failed(bugs)
        } else if !self.is_whole {
            Showing::Untried(None)
        } else if self.trials.iter().any(|trial| tests(trial, method)) && !has_failed(&method) {
            Showing::Passed
        } else {
            let needed = [Member::Constructor, Member::PlaceQueen, Member::GetBoard, Member::ToString];
            Showing::Untried(needed.into_iter().filter(|&other| other != method).find(has_failed))
        }
    }

    fn bug<'a>(&'a self, kind: &Failing) -> Option<Bug<'a>> {
        let shown = |trial: &'a Trial| Some((trial, trial.flaws.iter().find(|flaw| flaw.is_like(kind))?));
        let failed: Vec<(&Trial, &Failing)> = self.trials.iter().filter_map(shown).collect();
        // The largest board tells the wrong patterns of colour apart best.
        let (_, clearest) =
            failed.iter().max_by_key(|(trial, _)| trial.case.size.rows.min(trial.case.size.cols))?;
        let is_telling = |flaw: &Failing| !matches!(flaw.lapse, Lapse::Colours(_)) || flaw == *clearest;
        let examples = failed.iter().filter(|(_, flaw)| is_telling(flaw));
        let &(example, flaw) =
            examples.min_by_key(|(trial, _)| (trial.case.size.area(), trial.case.actions.len()))?;
        let passed = self.trials.iter().filter(|trial| escapes(trial, kind)).map(|trial| &trial.case);
        // A case that adds to a failing one says nothing more of when the bug shows.
        let furthest = example.case.stage().max(Stage::Placed);
        let plainest = failed.iter().map(|(trial, _)| &trial.case).filter(|case| case.stage() <= furthest);
        let conditions = Condition::telling_apart(
            &plainest.collect::<Vec<_>>(),
            &passed.collect::<Vec<_>>(),
            kind.lapse == Lapse::SaysSafe,
        );
        Some(Bug { flaw, example, count: failed.len(), conditions })
    }
}

/// Whether a method that does nothing would fail this trial.
fn tests(trial: &Trial, method: Member) -> bool {
    let has_queen = !trial.case.placed().is_empty();
    match method {
        Member::Constructor => trial.is_witnessed(),
        Member::PlaceQueen => trial.is_witnessed() && has_queen,
        Member::ClearBoard => trial.is_witnessed() && has_queen && trial.case.stage() == Stage::Cleared,
        Member::GetBoard | Member::ToString => !trial.is_spoiled && has_queen,
        Member::AllQueensSafe => !trial.is_spoiled && !trial.case.board().all_queens_safe(),
    }
}

/// Whether the trial had the chance to show such a flaw, and did not.
fn escapes(trial: &Trial, kind: &Failing) -> bool {
    let has_chance = match kind.lapse {
        Lapse::SaysSafe => !trial.case.board().all_queens_safe(),
        Lapse::SaysUnsafe => trial.case.board().all_queens_safe(),
        _ => true,
    };
    has_chance && !trial.is_spoiled && trial.flaws.iter().all(|flaw| flaw.method != kind.method)
}
