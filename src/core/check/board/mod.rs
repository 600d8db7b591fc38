//! Judging one board: by its puzzle's rules, by what the program said of it, and beside the assignment's.

mod latin;
mod magic;
mod queens;

use super::said::Asked;
use super::surroundings::Surroundings;
use super::{Assignment, Finding, Judge, Judged, Outcome};
use crate::core::grid::Size;
use crate::core::latin::{self as latin_square, is_balanced_plan};
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::read::{Board, Content, Layout};

/// How a board stands by its puzzle's rules alone.
pub(crate) fn standing(content: &Content, terms: Terms) -> Outcome {
    let (has_fault, gaps) = match content {
        Content::Position(Position::Latin(draft)) | Content::FirstRows(draft, _) => {
            (has_latin_fault(draft), gaps(content))
        }
        Content::Position(Position::Regions(board)) if board.map().is_err() => return Outcome::Unread,
        Content::Position(position) => (position.check(terms).has_fault(), gaps(content)),
        Content::Table(table) => (!is_balanced_plan(table), 0),
    };
    match (has_fault, gaps) {
        (true, _) => Outcome::Fail,
        (false, 0) => Outcome::Pass,
        (false, _) => Outcome::Unfinished,
    }
}

/// A square whose cells are pairs is two squares, which must be orthogonal.
fn has_latin_fault(draft: &latin_square::Draft) -> bool {
    let is_faulty = |draft: &latin_square::Draft| draft.check().verdict == latin_square::Verdict::NotLatin;
    match draft.halves() {
        Some([a, b]) => is_faulty(&a) || is_faulty(&b) || a.is_full() && a.repeated_pair(&b).is_some(),
        None => is_faulty(draft),
    }
}

fn gaps(content: &Content) -> usize {
    match content {
        Content::Position(Position::Queens(_) | Position::Regions(_)) | Content::Table(_) => 0,
        Content::Position(position) => position.size().area() - position.filled().len(),
        Content::FirstRows(draft, _) => draft.grid().cells_where(Option::is_none).len(),
    }
}

/// How many more cells of one text may be diagnosed. A program repeats its mistakes, so the first boards tell all.
pub(super) struct Diagnoses(usize);

impl Default for Diagnoses {
    fn default() -> Self {
        Self(10 * Self::LEAST)
    }
}

impl Diagnoses {
    /// What a small board counts as.
    const LEAST: usize = 500;

    pub fn none() -> Self {
        Self(0)
    }

    fn allow(&mut self, size: Size) -> bool {
        let is_allowed = self.0 > 0;
        self.0 = self.0.saturating_sub(size.area().max(Self::LEAST));
        is_allowed
    }
}

/// The findings on one board, as they are gathered.
pub(super) struct Inquiry<'a> {
    puzzle: Puzzle,
    assignment: Option<&'a Assignment>,
    /// How it was written, unless it was typed into the cells.
    written: Option<&'a Board>,
    around: Surroundings<'a>,
    diagnoses: &'a mut Diagnoses,
    terms: Terms,
    findings: Vec<Finding>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        judge: &'a Judge,
        written: Option<&'a Board>,
        around: Surroundings<'a>,
        diagnoses: &'a mut Diagnoses,
    ) -> Self {
        let Judge { puzzle, terms, ref assignment } = *judge;
        Self {
            puzzle,
            assignment: assignment.as_ref(),
            written,
            around,
            diagnoses,
            terms,
            findings: Vec::new(),
        }
    }

    pub fn judge(mut self, content: Content) -> Judged {
        let own = standing(&content, self.terms);
        match own {
            Outcome::Fail => self.findings.push(Finding::Fault),
            Outcome::Unfinished => self.findings.push(self.of_gaps(gaps(&content))),
            _ => {}
        }
        match (&content, self.puzzle) {
            (Content::Position(Position::Queens(board)), _) => self.queens(board),
            (Content::Position(Position::Regions(board)), _) => self.regions(board),
            (Content::Position(Position::Magic(draft)), _) => self.magic(draft, own),
            (Content::Position(Position::Latin(draft)), _) => self.latin(&draft.table(), own),
            (Content::FirstRows(draft, size), _) => self.first_rows(draft, *size),
            (Content::Table(table), Puzzle::Latin) => self.latin_table(table, own),
            (Content::Table(table), Puzzle::Magic | Puzzle::Queens | Puzzle::Regions) => {
                self.not_square(table.size())
            }
        }
        let is_refused = |finding: &Finding| finding.outcome() == Outcome::Unread;
        Judged {
            content: Some(content).filter(|_| !self.findings.iter().any(is_refused)),
            lines: self.written.map_or(0..0, |board| board.lines.clone()),
            terms: self.terms,
            is_compared: self.assignment.is_some(),
            findings: self.findings,
        }
    }

    /// A person's gaps are still to fill. A program has finished.
    fn of_gaps(&self, gaps: usize) -> Finding {
        match self.has_zeros() {
            true if self.is_output() => Finding::Unfilled(gaps),
            true => Finding::Zeros(gaps),
            false => Finding::Gaps(gaps),
        }
    }

    fn has_zeros(&self) -> bool {
        self.written.is_some_and(|board| board.has_zeros)
    }

    /// Whether it is known that a program printed it.
    fn is_output(&self) -> bool {
        self.assignment.is_some() || self.around.asked.order.is_some() || self.around.has_crashed
    }

    fn asked(&self) -> Asked {
        let set =
            self.assignment.map(|assignment| Asked { order: assignment.order, first: assignment.first });
        set.unwrap_or_default().or(self.around.asked)
    }

    fn layout(&self) -> Option<&'a Layout> {
        self.written.map(|board| &board.layout)
    }

    /// From a program, a table that is no square is a mistake. From anyone else, it may be anything.
    fn not_square(&mut self, size: Size) {
        self.findings.clear();
        if self.is_output() {
            self.findings.push(Finding::Fault);
            self.check_size(size);
        } else {
            self.findings.push(Finding::NotSquare(size));
        }
    }

    /// A program that crashed had no chance to print the rest, so its loops are not to blame.
    fn check_size(&mut self, size: Size) {
        let order = self.asked().order.unwrap_or(size.rows.max(size.cols));
        if self.around.has_crashed {
            return;
        }
        if size.rows == 1 && size.cols > order.min(2)
            || self.layout() == Some(&Layout::Folded) && size.rows > 1
        {
            self.findings.push(Finding::NoLineEnds);
        } else if size != Size::square(order) {
            self.findings.push(Finding::Size(size, order));
        }
    }

    /// Whether it would pass beside the course's assignment.
    fn would_match(&self, content: Content) -> bool {
        let judge = Judge::new(self.puzzle).comparing(Assignment::default());
        let diagnoses = &mut Diagnoses::none();
        Inquiry::new(&judge, self.written, self.around.clone(), diagnoses).judge(content).outcome()
            == Outcome::Pass
    }
}
