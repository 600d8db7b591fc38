//! Judging one board, and deciding whether to speak of the program that printed it.

use super::surroundings::Surroundings;
use super::{Checked, Expectation};
use crate::core::check::queens::driver::Trial;
use crate::core::check::said::{self, Asked, Crash};
use crate::core::grid::{Grid, Line};
use crate::core::latin::Evidence;
use crate::core::magic;
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::queens::Chessboard;
use crate::core::read::{Board, Content};
use crate::present::feedback::latin::Layout;
use crate::present::feedback::{self, Code, Feedback, Remark};
use crate::present::words::{capital, count, line};
use crate::present::{self, Judgement, Tone, orders};

/// A magic square up to this order that has zeros in it is more likely a puzzle than a program's output.
const PUZZLE_ORDER: usize = 3;

/// A board beside the assignment's.
struct Comparison {
    feedback: Feedback,
    /// Whether it seems to be a program's failure, and so is worth a diagnosis even without Compare.
    looks_wrong: bool,
}

/// A board in a text, which a program may have printed.
#[derive(Clone, Copy)]
struct Printout<'a> {
    board: &'a Board,
    around: Surroundings<'a>,
    expectation: Expectation,
}

impl<'a> Printout<'a> {
    fn asked(self) -> Asked {
        self.expectation.asked().or(self.around.asked())
    }

    fn layout(self) -> Layout<'a> {
        let Board { rows, lines, .. } = self.board;
        if !self.expectation.is_on {
            Layout::Unknown
        } else if rows.is_empty() {
            Layout::Other
        } else if self.around.own.iter().any(|line| line.trim().is_empty()) {
            Layout::Gapped
        } else {
            Layout::Rows { rows, begins_text: lines.start == 0 }
        }
    }

    fn as_latin(self, table: &Grid<String>) -> Feedback {
        let gap = if self.around.has_zeros() { "0" } else { "" };
        let printed = table.map(|text| if text.is_empty() { gap } else { text }.to_owned());
        feedback::latin::feedback(&printed, self.layout(), self.asked(), self.around.has_crashed)
    }
}

impl Checked {
    /// A board that was typed, clicked or linked to.
    pub(super) fn of_position(position: &Position, terms: Terms, expectation: Expectation) -> Self {
        let mut checked = Self::of_content(position.clone().into(), terms);
        let feedback = match position {
            Position::Queens(board) => feedback::queens::feedback(board, &[], None),
            Position::Magic(draft) => feedback::magic::feedback(draft, Asked::default(), &[]),
            Position::Latin(draft) => {
                feedback::latin::feedback(&draft.table(), Layout::Unknown, expectation.asked(), false)
            }
        };
        let is_full = position.filled().len() == position.size().area();
        checked.add(Comparison { feedback, looks_wrong: checked.is_wrong && is_full }, expectation);
        checked
    }

    /// A board that was read from a text.
    pub(super) fn of_board(
        board: &Board,
        around: Surroundings,
        terms: Terms,
        expectation: Expectation,
    ) -> Self {
        let mut checked = Self::of_content(board.content.clone(), terms);
        let output = Printout { board, around, expectation };
        let comparison = match &board.content {
            Content::Position(Position::Queens(queens)) => checked.compare_queens(queens, output),
            Content::Position(Position::Magic(draft)) => checked.compare_magic(draft, output),
            Content::Position(Position::Latin(draft)) => {
                Comparison { feedback: output.as_latin(&draft.table()), looks_wrong: checked.is_wrong }
            }
            Content::FirstRows(draft, size) => {
                let table = draft.table();
                let feedback = output.as_latin(&Grid::from_fn(*size, |cell| table[cell].clone()));
                // Without a prompt, these may well be the first rows of a puzzle.
                Comparison { feedback, looks_wrong: output.asked().order.is_some() }
            }
            Content::Table(table) => match checked.compare_table(table, output) {
                Some(comparison) => comparison,
                None => return Self::unread(orders::judge(table).headline),
            },
        };
        checked.lines = board.lines.clone();
        checked.add(comparison, expectation);
        // The reader's doubt is about the size, so a diagnosis of the size settles it.
        if let Some(doubt) = board.doubt.clone().filter(|_| !checked.is_blamed_for(Code::Size)) {
            checked.remarks.push(Remark { text: doubt, cells: Vec::new() });
        }
        checked
    }

    /// One case of the test driver, where it is the class that is judged and not the board.
    pub(super) fn of_trial(trial: &Trial) -> Self {
        let feedback = feedback::driver::of_trial(trial);
        let board = Position::Queens(trial.case.board());
        Self {
            lines: trial.lines.clone(),
            is_wrong: !feedback.is_match,
            feedback: Some(feedback),
            ..Self::of_content(board.into(), Terms::default())
        }
    }

    pub(super) fn add_crash(&mut self, crash: &Crash, puzzle: Puzzle) {
        self.feedback = Some(self.feedback.take().unwrap_or_default().with_crash(crash, puzzle));
        self.is_wrong = true;
    }

    fn of_content(content: Content, terms: Terms) -> Self {
        let judgement = match &content {
            Content::Position(position) => present::examine(position, terms).judgement,
            Content::FirstRows(draft, _) => present::latin::examine(draft).judgement,
            Content::Table(table) => orders::judge(table),
        };
        let mut checked = Self { number: Some(1), content: Some(content), ..Self::default() };
        checked.judge(judgement);
        checked
    }

    fn judge(&mut self, Judgement { code, tone, headline, findings, .. }: Judgement) {
        self.verdict = code.to_owned();
        self.is_wrong = tone == Tone::Bad;
        self.summary = match findings.first() {
            Some(fault) if self.is_wrong => format!("{headline} {}", fault.text),
            _ => headline,
        };
    }

    fn compare_queens(&mut self, queens: &Chessboard, output: Printout) -> Comparison {
        let said_safe = said::safety(output.around.claim);
        // A class that rightly calls a board unsafe has done its job.
        if output.expectation.is_on && said_safe == Some(false) {
            self.is_wrong = false;
        }
        Comparison {
            feedback: feedback::queens::feedback(queens, &output.board.rows, said_safe),
            looks_wrong: said_safe.is_some_and(|is_safe| is_safe != queens.all_queens_safe()),
        }
    }

    fn compare_magic(&mut self, draft: &magic::Draft, output: Printout) -> Comparison {
        let Surroundings { before, after, .. } = output.around;
        let filled = draft.grid().values().iter().flatten().count();
        let is_left_unfilled =
            output.around.has_zeros() && filled >= draft.order() && draft.order() > PUZZLE_ORDER;
        let looks_wrong = if draft.is_full() { self.is_wrong } else { is_left_unfilled };
        self.check_margins(draft, &output.board.sums);
        Comparison {
            feedback: feedback::magic::feedback(draft, output.asked(), &[before, after].concat()),
            looks_wrong,
        }
    }

    /// A table that is no square is a program's mistake, or the plan of an experiment, or else nothing that we know.
    fn compare_table(&mut self, table: &Grid<String>, output: Printout) -> Option<Comparison> {
        let (size, feedback) = (table.size(), output.as_latin(table));
        let is_explained = !feedback.codes.is_empty();
        let is_plan = Evidence::of_orders(table).is_some();
        let looks_wrong = !is_plan || size.rows == size.cols + 1;
        if is_explained && (looks_wrong || output.expectation.is_on) {
            self.judge(orders::not_square(size));
        }
        (is_explained || is_plan).then_some(Comparison { feedback, looks_wrong })
    }

    /// Without Compare, only a board that looks wrong and is explained exactly gets its feedback.
    fn add(&mut self, Comparison { mut feedback, looks_wrong }: Comparison, expectation: Expectation) {
        if !expectation.is_on {
            if !looks_wrong || feedback.codes.is_empty() {
                return;
            }
            feedback.headline = "If a program printed this, here is what it got wrong.".to_owned();
        }
        // "No fault so far" is for a person who is still filling it in. A program has finished.
        let is_so_far_so_good = self.verdict == "partial" && !self.is_wrong;
        if is_so_far_so_good && expectation.is_on && !feedback.codes.is_empty() {
            self.summary.clear();
        }
        self.is_wrong |= !feedback.is_match;
        self.feedback = Some(feedback);
    }

    fn is_blamed_for(&self, code: Code) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.codes.contains(&code))
    }

    fn check_margins(&mut self, draft: &magic::Draft, written: &[(Line, i64)]) {
        if written.is_empty() {
            return;
        }
        let wrong = wrong_totals(draft, written);
        if wrong.is_empty() && draft.is_full() {
            let text = format!("The {} in the margins are right.", count(written.len(), "total"));
            self.remarks.push(Remark { text, cells: Vec::new() });
        }
        self.is_wrong |= !wrong.is_empty();
        self.remarks.extend(wrong);
    }
}

fn wrong_totals(draft: &magic::Draft, written: &[(Line, i64)]) -> Vec<Remark> {
    let sums = draft.line_sums();
    let wrong_total = |&(name, claim): &(Line, i64)| {
        let units = sums.iter().find(|sum| sum.line == name)?.complete()?;
        let total = draft.notation().number(units);
        (total != claim.into()).then(|| Remark {
            text: capital(format!("{} adds up to {total}, but the margin says {claim}.", line(name))),
            cells: name.cells(draft.grid().size()).collect(),
        })
    };
    written.iter().filter_map(wrong_total).collect()
}
