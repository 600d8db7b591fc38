//! One output that a grade rests on, and the parts that several of them earn.

use super::{Doubt, Grade, Part, Score, Scores, Stop, Trouble};
use crate::core::check::{Finding, Judge, Judged, JudgedText, Outcome};
use crate::core::grid::Size;
use crate::core::puzzle::Puzzle;
use crate::core::read::Content;

/// An output, and what was found in it.
#[derive(Clone, Debug)]
pub struct Sample {
    /// What was typed, if a program was run.
    pub answers: Vec<i64>,
    /// The file that it is in, unless it was printed or typed.
    pub file: String,
    /// With the order and the first number that this output was to have.
    pub judge: Judge,
    pub text: String,
    pub judged: Judged,
    /// How the program ended.
    pub stop: Stop,
    /// Whether it may be right, for all that was found.
    pub(super) is_unclear: bool,
}

impl Sample {
    /// The board that was asked for, of however many there are. A program may show its square as it fills it.
    pub(super) fn new(judge: &Judge, text: &str, judged: JudgedText) -> Self {
        let size = judge.asked_for().order.map(Size::square);
        let has_size = |part: &Judged| {
            part.content.as_ref().is_some_and(|content| size.is_none_or(|size| content.size() == size))
        };
        let is_draft = |part: &Judged| match &part.content {
            Some(Content::Position(position)) if judge.puzzle != Puzzle::Queens => {
                position.table().values().iter().any(|text| ["", "0"].contains(&text.as_str()))
            }
            _ => false,
        };
        let has_crashed =
            |part: &Judged| part.findings.iter().any(|finding| matches!(finding, Finding::Crash(_)));
        let is_meant = |part: &Judged| has_crashed(part) || has_size(part) && !is_draft(part);
        let (meant, others): (Vec<Judged>, Vec<Judged>) = judged.parts.into_iter().partition(is_meant);
        let parts = if meant.is_empty() { others } else { meant };
        let judged = parts.into_iter().max_by_key(Judged::outcome).expect("a text has a part");
        Self {
            answers: Vec::new(),
            file: String::new(),
            judge: judge.clone(),
            text: text.to_owned(),
            is_unclear: matches!(judged.outcome(), Outcome::Unsure | Outcome::Unread | Outcome::Skipped),
            judged,
            stop: Stop::Finished,
        }
    }

    pub fn has_board(&self) -> bool {
        self.judged.content.is_some()
    }

    /// The part that a finding counts against.
    pub fn part_of(&self, finding: &Finding) -> Part {
        match finding {
            Finding::Spacing(_) => Part::Spacing,
            Finding::WrongSum(..) | Finding::SumMissing(_) if self.judge.asked_for().needs_sum => {
                Part::MagicNumber
            }
            _ => Part::Square,
        }
    }

    pub(super) fn fails(&self, part: Part) -> bool {
        let counts = |finding: &Finding| finding.outcome().needs_attention() && self.part_of(finding) == part;
        !self.is_unclear
            && (self.judged.findings.iter().any(counts) || part == Part::Square && self.stop.is_endless())
    }

    /// Whether it gave this part a chance to go wrong.
    fn tries(&self, part: Part) -> bool {
        let is_whole = !self.stop.is_endless()
            && !self
                .judged
                .findings
                .iter()
                .any(|finding| matches!(finding, Finding::Crash(_) | Finding::NoLineEnds));
        !self.is_unclear
            && (part == Part::Square || is_whole && self.judged.content.is_some() && self.has_numbers(part))
    }

    /// The magic number is looked for only beside a square.
    fn has_numbers(&self, part: Part) -> bool {
        part != Part::MagicNumber
            || self.judged.content.as_ref().is_some_and(|content| content.size().is_square())
    }

    pub(super) fn lost(&self) -> Score {
        Score::Lost(Trouble::Wrong(Box::new(self.clone())))
    }
}

/// A part is lost by any sample that fails it. One that is unclear matters only if the square may yet be earned.
pub(super) fn score(judge: &Judge, samples: &[Sample]) -> Grade {
    let score = |part| match samples.iter().find(|sample| sample.fails(part)) {
        Some(sample) => (part, sample.lost()),
        None if samples.iter().any(|sample| sample.tries(part)) => (part, Score::Earned),
        None => (part, Score::Untried(if part == Part::Square { Part::Files } else { Part::Square })),
    };
    match samples.iter().find(|sample| sample.is_unclear) {
        Some(unclear) if !samples.iter().any(|sample| sample.fails(Part::Square)) => {
            Err(Doubt::Unclear(Box::new(unclear.clone())))
        }
        _ => Ok(Scores(Part::of_output(judge.puzzle, &judge.asked_for()).into_iter().map(score).collect())),
    }
}
