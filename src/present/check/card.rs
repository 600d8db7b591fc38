//! The one card that says how the whole input stands: the outcome, and then the cause.

use super::entry::examine;
use super::{Report, Source, Submission};
use crate::core::check::{self, Outcome};
use crate::core::read::Content;
use crate::core::regions::Verdict;
use crate::present::{self, Judgement, Observation, Shown, Tone};

/// What the card has besides its sentences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// There is none for an empty page, or while the answer is on its way.
    pub outcome: Option<Outcome>,
    pub is_match: Option<bool>,
    /// The value of `data-mistakes`.
    pub mistakes: Option<String>,
    /// Two lines to set one above the other.
    pub excerpt: Option<String>,
    /// The step on Build at which the program goes wrong.
    pub link: Option<String>,
    /// What was not checked.
    pub notes: Vec<String>,
}

impl Card {
    pub fn unread() -> Self {
        Self { outcome: Some(Outcome::Unread), ..Self::default() }
    }

    /// `report` is the worker's answer, if it has come, with the index of the entry that is on the board.
    pub fn new(submission: &Submission, report: Option<(&Report, usize)>) -> Self {
        if submission.is_in_doubt() {
            return Self { outcome: Some(Outcome::Unsure), ..Self::default() };
        }
        let board = submission.attempt.position.as_regions();
        let is_open =
            board.is_some_and(|board| board.verdict() == Verdict::Safe && !board.queens().is_empty());
        let caveat = is_open.then(|| "A safe queen may still be wrong. Hint will say.".to_owned());
        let Some((report, entry)) = report.map(|(report, chosen)| (report, &report.entries[chosen])) else {
            let is_judged_here = submission.source == Source::Board && !submission.text.is_empty();
            let outcome = check::standing(&submission.attempt.position.clone().into(), submission.terms);
            // A fault fails whatever else is found. Anything better waits for the comparison.
            let is_known = is_judged_here && (!submission.is_compared || outcome == Outcome::Fail);
            return Self {
                outcome: is_known.then_some(outcome),
                notes: Vec::from_iter(caveat),
                ..Self::default()
            };
        };
        let (is_match, codes) = (report.is_match(), report.codes());
        let mistakes = codes.iter().map(|code| code.slug()).collect::<Vec<_>>().join(" ");
        Self {
            outcome: Some(report.outcome()),
            is_match,
            mistakes: is_match.and(Some(mistakes)),
            excerpt: entry.feedback.excerpt.clone(),
            link: entry.feedback.link.clone(),
            notes: entry.feedback.notes.iter().cloned().chain(caveat).collect(),
        }
    }

    /// The word at the top.
    pub fn word(&self) -> Option<&'static str> {
        Some(match self.outcome? {
            Outcome::Pass => "Pass",
            Outcome::Fail => "Fail",
            Outcome::Unfinished => "Unfinished",
            Outcome::Unsure => "Not sure",
            Outcome::Unread | Outcome::Skipped => "Not read",
        })
    }
}

/// The board, and the card's sentences.
pub fn show(submission: &Submission, report: Option<(&Report, usize)>) -> Shown {
    let position = &submission.attempt.position;
    let entry = report.map(|(report, chosen)| &report.entries[chosen]);
    let mut shown = match entry.map(|entry| (&entry.content, entry)) {
        Some((Some(table @ Content::Table(_)), entry)) => {
            examine(position.puzzle(), table, entry.terms, &entry.codes)
        }
        Some((Some(_), entry)) => present::examine(position, entry.terms),
        Some((None, _)) | None => present::examine(position, submission.terms),
    };
    if let Some(board) = position.as_queens().filter(|_| submission.source == Source::Board) {
        shown.judgement = present::queens::invite(board);
    }
    submission.attempt.draw(&mut shown.scene);
    if let Some(((report, chosen), entry)) = report.zip(entry) {
        entry.feedback.draw(&mut shown.scene);
        shown.scene.is_won &= entry.outcome == Outcome::Pass;
        shown.judgement = judgement(shown.judgement, report, chosen);
    }
    if submission.is_in_doubt() {
        let headline = "No verdict until you have compared the board with the picture.".to_owned();
        (shown.judgement, shown.scene.is_won) = (Judgement { headline, ..Judgement::unread() }, false);
    }
    shown
}

/// From the whole input, down to the chosen board's own faults.
fn judgement(own: Judgement, report: &Report, chosen: usize) -> Judgement {
    let entry = &report.entries[chosen];
    let own = if entry.content.is_some() { own } else { Judgement::unread() };
    let is_refused = entry.content.is_none() && entry.outcome != Outcome::Fail;
    let own_headline = (entry.summary.is_some() || is_refused).then(|| own.headline.clone());
    // The alert has the reason for a refusal.
    let mut headlines =
        entry.feedback.headline.clone().filter(|_| !is_refused).into_iter().chain(own_headline);
    let first = headlines.next().unwrap_or_default();

    let mut findings: Vec<Observation> = report.overview.causes.iter().map(Observation::remark).collect();
    let headline = match &report.overview.headline {
        Some(headline) => {
            let of_entry = Observation::remark(format!("{}: {first}", report.name(chosen)));
            findings.extend((entry.outcome != Outcome::Skipped).then_some(of_entry));
            headline.clone()
        }
        None => first,
    };
    findings.extend(entry.feedback.remarks.iter().map(Observation::from));
    findings.extend(headlines.map(Observation::remark));
    findings.extend(own.findings.iter().filter(|_| entry.summary.is_some()).cloned());
    let tone = match report.outcome() {
        Outcome::Pass if own.tone == Tone::Won => Tone::Won,
        Outcome::Pass => Tone::Good,
        Outcome::Fail => Tone::Bad,
        Outcome::Unfinished | Outcome::Unsure | Outcome::Unread | Outcome::Skipped => Tone::Plain,
    };
    Judgement { tone, headline, findings, orthogonal: own.orthogonal.or(report.overview.orthogonal), ..own }
}
