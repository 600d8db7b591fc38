//! One board of what was brought, with everything that there is to say of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::core::check::{Code, Finding, Judged, Outcome};
use crate::core::puzzle::{Puzzle, Terms};
use crate::core::read::Content;
use crate::present::feedback::{self, Feedback};
use crate::present::{self, Judgement, Shown, orders};

/// A line of the list, and a row of the marks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The whole path, or nothing for pasted text.
    pub file: String,
    /// Its place in the file, from 1. A file with no board has none.
    pub number: Option<usize>,
    pub lines: Range<usize>,
    pub content: Option<Content>,
    /// What its lines are measured against.
    pub terms: Terms,
    /// The value of `data-board-verdict`.
    pub verdict: String,
    pub outcome: Outcome,
    pub codes: Vec<Code>,
    pub is_compared: bool,
    /// The board's own verdict, unless that would mislead: a solved board may be a row short.
    pub summary: Option<String>,
    pub feedback: Feedback,
}

impl Entry {
    pub fn new(puzzle: Puzzle, judged: Judged) -> Self {
        let (outcome, feedback) = (judged.outcome(), feedback::of(puzzle, &judged));
        let own = judged
            .content
            .as_ref()
            .map(|content| examine(puzzle, content, judged.terms, &judged.codes()).judgement);
        let verdict = own.as_ref().map_or(no_verdict(outcome), |own| own.code).to_owned();
        let has_fault = judged.findings.contains(&Finding::Fault);
        let is_true_to_all = has_fault || !feedback.overrules;
        Self {
            file: String::new(),
            number: judged.content.as_ref().and(Some(1)),
            codes: judged.codes(),
            summary: own.filter(|_| is_true_to_all).map(|own| summary(own, has_fault)),
            lines: judged.lines,
            content: judged.content,
            terms: judged.terms,
            is_compared: judged.is_compared,
            verdict,
            outcome,
            feedback,
        }
    }

    /// Nothing could be checked, for a reason that is not in the text.
    pub fn unread(why: String) -> Self {
        let feedback = Feedback { headline: Some(why), ..Feedback::default() };
        Self {
            verdict: no_verdict(Outcome::Unread).to_owned(),
            outcome: Outcome::Unread,
            feedback,
            ..Self::default()
        }
    }

    /// The value of `match`. There is none without a comparison, or where nothing was judged.
    pub fn is_match(&self) -> Option<bool> {
        let is_judged = matches!(self.outcome, Outcome::Pass | Outcome::Fail | Outcome::Unfinished);
        (self.is_compared && is_judged).then_some(self.outcome == Outcome::Pass)
    }

    /// The first thing to say.
    pub fn headline(&self) -> &str {
        self.sentences().next().unwrap_or_default()
    }

    /// Why it has no board.
    pub fn refusal(&self) -> String {
        let why = self.headline();
        if self.file.is_empty() { why.to_owned() } else { format!("{}: {why}", self.file) }
    }

    /// Every sentence, in the order of the page.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        let Feedback { headline, remarks, notes, .. } = &self.feedback;
        let (first, later) =
            if headline.is_some() { (headline, &self.summary) } else { (&self.summary, &None) };
        let remarks = remarks.iter().map(|remark| &remark.text);
        first.iter().chain(remarks).chain(later).chain(notes).map(String::as_str)
    }
}

/// What was read, shown and judged by its puzzle's rules.
pub(super) fn examine(puzzle: Puzzle, content: &Content, terms: Terms, codes: &[Code]) -> Shown {
    match content {
        Content::Position(position) => present::examine(position, terms),
        Content::FirstRows(draft, _) => present::latin::examine(draft),
        Content::Table(table) if puzzle != Puzzle::Latin || codes.contains(&Code::Size) => {
            Shown::new(orders::scene(table), orders::not_square(puzzle, table.size()))
        }
        Content::Table(table) => Shown::new(orders::scene(table), orders::judge(table)),
    }
}

fn no_verdict(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Skipped { "skipped" } else { "unread" }
}

fn summary(Judgement { headline, findings, .. }: Judgement, has_fault: bool) -> String {
    match findings.first().filter(|_| has_fault) {
        Some(fault) => format!("{headline} {}", fault.text),
        None => headline,
    }
}
