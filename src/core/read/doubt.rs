//! When a refusal is about as likely as the boards that were read: something may have been lost.

use super::look::RowKind;
use super::propose::Proposal;
use super::scan::Row;
use super::{Hints, ReadError, Role, Sheet};

pub(super) fn about(
    sheet: &Sheet,
    cover: &[&Proposal],
    rows: &[Row],
    looks: &[RowKind],
    hints: &Hints,
) -> Option<ReadError> {
    let line = skipped_twin(sheet, cover, rows, looks).or_else(|| shorter_list(cover, rows));
    line.or_else(|| in_pieces(sheet).filter(|_| !hints.is_output)).map(ReadError::MayBeDamaged)
}

/// A board has fewer rows than the next, or both would fit in one square: a line between may have been a row.
fn in_pieces(sheet: &Sheet) -> Option<usize> {
    sheet.boards.windows(2).find_map(|pair| {
        let [above, below] = [&pair[0], &pair[1]].map(|board| board.content.size());
        let is_short = above.cols == below.cols && above.rows != below.rows;
        (is_short || above.rows + below.rows <= above.cols.max(below.cols)).then_some(pair[0].lines.end)
    })
}

/// A line was skipped that has the title of a board's line, or that touches a board from above and is as long.
fn skipped_twin(sheet: &Sheet, cover: &[&Proposal], rows: &[Row], looks: &[RowKind]) -> Option<usize> {
    let title = |row: &Row| row.title().collect::<String>();
    let firsts = || cover.iter().map(|proposal| &rows[proposal.rows.start]);
    let mut titles = std::collections::BTreeSet::new();
    titles.extend(firsts().filter(|row| row.is_titled()).map(title));
    let word =
        |row: &Row| matches!(&row.cells[..], [only] if only.is_number()).then(|| row.cells[0].length());
    let word_length = firsts().find_map(word).filter(|&length| length > 2);
    let is_twin = |&at: &usize| {
        let (row, next) = (&rows[at], rows.get(at + 1));
        let is_above = next.is_some_and(|next| {
            let is_touching =
                next.lines.start == row.lines.end && sheet.roles[next.lines.start] == Role::Board;
            is_touching && !next.is_titled() && next.cells.len() == row.cells.len()
        });
        let is_like = looks[at] == RowKind::Aside && (is_above || titles.contains(&title(row)));
        sheet.roles[row.lines.start] == Role::Text
            && (is_like || word_length.is_some() && word(row) == word_length)
    };
    (0..rows.len()).find(is_twin).map(|at| rows[at].lines.start)
}

/// Of lists on lines of their own, one that is shorter than the last may have lost its end.
fn shorter_list(cover: &[&Proposal], rows: &[Row]) -> Option<usize> {
    let lists = || cover.iter().filter(|proposal| proposal.boards[0].lines.len() == 1);
    let side = |proposal: &Proposal| proposal.boards[0].choices[0].content.size().cols;
    lists().zip(lists().skip(1)).find_map(|(above, below)| {
        let is_odd = side(below) < side(above)
            || side(below) > side(above) && above.boards.len() == 1 && below.boards.len() > 2;
        let odd = if side(below) < side(above) { below } else { above };
        (is_odd && above.rows.end == below.rows.start).then(|| rows[odd.rows.start].lines.start)
    })
}
