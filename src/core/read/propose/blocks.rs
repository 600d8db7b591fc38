//! The block form of a chessboard: `Qu` for a queen, two spaces for a light square, and two of a mark for a dark one.

use std::borrow::Cow;

use crate::core::queens::Square;
use crate::core::read::field::Field;
use crate::core::read::scan::Row;

/// A board's rows, cut into squares. A console may have garbled the dark mark into as many as three characters.
pub struct Blocks {
    pub rows: Vec<Vec<Square>>,
    /// Whether a space follows each square.
    pub is_spaced: bool,
}

impl Blocks {
    /// There are none unless every row may be in the block form, and one can be nothing else.
    pub fn of(rows: &[impl AsRef<str>]) -> Option<Self> {
        let texts = || rows.iter().map(AsRef::as_ref);
        let is_telling = |(text, squares): (&str, &Vec<Square>)| {
            let has_blocks =
                squares.contains(&Square::Dark) && !text.is_ascii() && !text.contains(['─', '═', '━', '—']);
            has_blocks || text.contains("Qu")
        };
        ["", " "].into_iter().find_map(|after| {
            let rows: Vec<_> = texts().map(|text| squares(text, after)).collect::<Option<_>>()?;
            texts().zip(&rows).any(is_telling).then_some(Self { rows, is_spaced: after == " " })
        })
    }
}

/// `after` follows each square.
fn squares(mut row: &str, after: &str) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    while !matches!(row, "" | " ") {
        let (square, rest) = square(row)?;
        squares.push(square);
        row = if rest.is_empty() { rest } else { rest.strip_prefix(after)? };
    }
    Some(squares)
}

/// The square at the start of the text, and what follows it.
fn square(text: &str) -> Option<(Square, &str)> {
    if let Some(rest) = text.strip_prefix("Qu") {
        return Some((Square::Queen, rest));
    } else if let Some(rest) = text.strip_prefix("  ") {
        return Some((Square::Light, rest));
    }
    let is_dark =
        |mark: &&str| !mark.contains(' ') && (!mark.is_ascii() || matches!(*mark, "#" | "?" | "X" | "*"));
    let mut marks = text.char_indices().skip(1).take(3).map(|(at, _)| &text[..at]).filter(is_dark);
    if let Some(rest) = marks.find_map(|mark| text[mark.len()..].strip_prefix(mark)) {
        return Some((Square::Dark, rest));
    }
    // Another queen is one character, with a space after it.
    let rest = text.strip_prefix(['Q', '♛', '♕', '⚫', '⚪', '●', '○'])?;
    Some((Square::Queen, if rest.is_empty() { rest } else { rest.strip_prefix(' ')? }))
}

/// Moves the end of a row's prompt or label to where its squares begin, whatever their marks look like.
pub fn find_lead(row: &mut Row) {
    const LONGEST_LEAD: usize = 60;
    if row.text.is_ascii() && !row.text.contains("Qu") {
        return;
    }
    let fits = |&length: &usize| {
        let rest = Row { lead: &row.tokens[..length], text: row.text, ..Row::default() };
        let is_long = |blocks: Blocks| blocks.rows[0].len() > 1 && inside(&rest).contains(['Q', '█']);
        Blocks::of(&[inside(&rest)]).is_some_and(|blocks| length == 0 || is_long(blocks))
    };
    if let Some(length) = (0..row.tokens.len().min(LONGEST_LEAD)).find(fits) {
        (row.lead, row.tail) = (&row.tokens[..length], &[]);
    }
}

/// The line without its prompt, its label or its frame.
pub fn inside<'a>(row: &Row<'a>) -> &'a str {
    let text = row.text.get(row.start()..).unwrap_or_default().trim_start_matches('\u{feff}');
    let spaces = text.len() - text.trim_start_matches(' ').len();
    let text = &text[if row.lead.is_empty() { 0 } else { spaces % 2 }..];
    text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|')).unwrap_or(text)
}

/// Whether the line can be nothing else.
pub fn is_row(row: &Row) -> bool {
    Blocks::of(&[inside(row)]).is_some()
}

/// The squares of each row that is in a run of such rows.
pub fn view<'a>(rows: &[Row]) -> Vec<Cow<'a, [Field]>> {
    let is_like_row = |row: &Row| {
        ["", " "].iter().any(|after| squares(inside(row), after).is_some_and(|squares| !squares.is_empty()))
    };
    let mut view = Vec::with_capacity(rows.len());
    for run in rows.chunk_by(|above, row| row.gap == 0 && is_like_row(above) && is_like_row(row)) {
        let texts: Vec<&str> = run.iter().map(inside).collect();
        let Some(Blocks { rows: board, .. }) = Blocks::of(&texts) else {
            view.extend(run.iter().map(|_| Cow::default()));
            continue;
        };
        // An editor takes the light square off the end of a line, and a selection off the end of the last.
        let is_trimmed = !texts.iter().any(|text| text.ends_with("  "));
        let width = board.iter().map(Vec::len).max().unwrap_or(0);
        for (index, mut squares) in board.into_iter().enumerate() {
            if squares.len() + 1 == width && (is_trimmed || index + 1 == run.len()) {
                squares.push(Square::Light);
            }
            let field = |square: &Square| Field::of_char(if *square == Square::Queen { 'Q' } else { '.' });
            view.push(squares.iter().map(field).collect());
        }
    }
    view
}
