//! What is wrong with one answer of a class, taken by itself.

use super::{Case, Colours, Drawing, Lapse, Member, Trial};
use crate::core::grid::{Cell, Size};
use crate::core::read;

const DARK: &str = "██";
const SQUARES: [&str; 3] = [DARK, "  ", "Qu"];

pub fn of_claim(case: &Case, says_safe: bool) -> Option<Lapse> {
    let lapse = if says_safe { Lapse::SaysSafe } else { Lapse::SaysUnsafe };
    (says_safe != case.board().all_queens_safe()).then_some(lapse)
}

/// The queens are in reading order.
pub fn of_board(case: &Case, size: Size, queens: Vec<Cell>) -> Option<Lapse> {
    if size != case.size {
        return Some(Lapse::WrongSize(size));
    }
    (queens != case.board().queens()).then_some(Lapse::WrongQueens(queens))
}

/// Line ends, empty lines before and after the board, and spaces at the end of a row never count.
pub fn of_text(case: &Case, text: &str) -> Option<Lapse> {
    let rows: Vec<&str> = read::lines(text.trim_matches(['\r', '\n'])).collect();
    if rows.is_empty() {
        return Some(Lapse::NoBoard);
    }
    if let Some(row) = rows.iter().find(|row| !is_in_squares(&row.replace([' ', '\t'], ""))) {
        return Some(Lapse::Marks((*row).to_owned()));
    }
    // Only a board of one column has rows that are all light.
    let is_row = |row: &&str| is_in_squares(row.trim_end()) && (!row.is_empty() || case.size.cols == 1);
    if !rows.iter().all(is_row) {
        return Some(Lapse::Spacing);
    }
    let drawing = Drawing::new(&rows, case.size);
    let widest = rows.iter().map(|row| row.chars().count() / 2).max().unwrap_or(0);
    // Light squares may have been trimmed from the end, and on a board of one line that shortens it.
    let side = |wanted: usize, marked: usize, drawn: usize, across: usize| {
        let is_possible = (marked..=drawn).contains(&wanted) || across == 1 && marked + 1 == wanted;
        if is_possible { wanted } else { drawn }
    };
    let (Size { rows: height, cols: width }, marked) = (case.size, drawing.extent);
    let size =
        Size::new(side(height, marked.rows, rows.len(), width), side(width, marked.cols, widest, height));
    of_board(case, size, drawing.queens()).or_else(|| drawing.colours().map(Lapse::Colours))
}

fn is_in_squares(mut row: &str) -> bool {
    while let Some(rest) = SQUARES.iter().find_map(|square| row.strip_prefix(square)) {
        row = rest;
    }
    row.is_empty()
}

/// The text with `██` for its own dark square, if it has another that `may_be_dark`.
///
/// That is its shortest run of strange characters, which is one mark twice. East Asian encodings take bytes in
/// pairs, across the two marks, so what they make of the square has no halves.
pub fn with_usual_dark(text: &str, may_be_dark: fn(&str) -> bool) -> String {
    let runs = text.split([' ', '\r', '\n', 'Q', 'u']).filter(|run| !run.is_empty());
    let is_twice = |run: &str| run.split_at_checked(run.len() / 2).is_some_and(|(left, right)| left == right);
    let is_east_asian = |run: &str| run.chars().all(|character| character >= '\u{2e80}');
    let is_square =
        |run: &&str| !run.contains('█') && (is_twice(run) || is_east_asian(run)) && may_be_dark(run);
    runs.min_by_key(|run| run.len())
        .filter(is_square)
        .map_or_else(|| text.to_owned(), |dark| text.replace(dark, DARK))
}

/// Stripes are a pattern that runs on from row to row, in a class that draws a board of odd width rightly.
pub fn settle_stripes(trials: &mut [Trial]) {
    let is_odd = |size: Size| size.rows > 2 && size.cols > 2 && size.cols % 2 == 1;
    if trials.iter().any(|trial| is_odd(trial.case.size) && trial.flaws.is_empty()) {
        let flaws = trials.iter_mut().flat_map(|trial| &mut trial.flaws);
        for flaw in flaws.filter(|flaw| flaw.lapse == Lapse::Colours(Colours::Stripes)) {
            flaw.lapse = Lapse::Colours(Colours::RunsOn);
        }
    }
}

/// A text with other marks or spaces may look, on a small board, like the text form of another board. So where
/// any text has them, they explain every wrong text.
pub fn settle_form(trials: &mut [Trial]) {
    let lapses = || trials.iter().filter_map(|trial| trial.lapse(Member::ToString));
    let marks = lapses().find(|lapse| matches!(lapse, Lapse::Marks(_)));
    let Some(form) = marks.or_else(|| lapses().find(|&lapse| *lapse == Lapse::Spacing)).cloned() else {
        return;
    };
    for flaw in trials.iter_mut().flat_map(|trial| &mut trial.flaws) {
        let is_misread =
            flaw.lapse.is_wrong_board() || matches!(flaw.lapse, Lapse::Colours(_) | Lapse::Spacing);
        if flaw.method == Some(Member::ToString) && is_misread {
            flaw.lapse = form.clone();
        }
    }
}
