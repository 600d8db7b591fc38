//! What each row looks like, which decides what it costs to leave it out of every board.

use super::cells::Alphabet;
use super::field::{self, Field, Form};
use super::propose::view;
use super::scan::{Row, TokenKind};
use crate::core::grid::MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowKind {
    /// It only draws, or shows nothing.
    Rule,
    /// A rule that may be a row of empty cells, as `----` is beside `-Q--`.
    RuleOrRow,
    Text,
    /// One value alone, such as an order, a sum or the number of a solution.
    Lone,
    /// A few values with a title, such as `Row sums: 15 15 15`.
    Aside,
    /// It is part of a board, or else the text is refused.
    Data,
}

impl RowKind {
    pub fn is_rule(self) -> bool {
        matches!(self, Self::Rule | Self::RuleOrRow)
    }
}

pub(super) fn of(rows: &[Row], alphabet: &Alphabet) -> Vec<RowKind> {
    let mut looks: Vec<RowKind> = rows.iter().map(|row| alone(row, alphabet)).collect();
    let shown: Vec<usize> = (0..rows.len()).filter(|&at| !looks[at].is_rule()).collect();
    let before = looks.clone();
    for pair in shown.windows(2) {
        for (at, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let is_damaged = before[other] == RowKind::Data && is_as_long(&rows[at], &rows[other]);
            if before[at] != RowKind::Data && (is_damaged || is_like(&rows[at], &rows[other], alphabet)) {
                looks[at] = RowKind::Data;
            }
        }
    }
    for (place, &at) in shown.iter().enumerate() {
        let above = shown[..place].last().map(|&above| (&rows[above], looks[above]));
        let below = shown.get(place + 1).map(|&below| (&rows[below], looks[below]));
        if looks[at] == RowKind::Data && is_beside_the_point(&rows[at], above, below, alphabet) {
            looks[at] = RowKind::Text;
        }
    }
    find_columns(&shown, rows, &mut looks);
    find_empty_rows(&shown, rows, &mut looks, alphabet);
    looks
}

/// What a row looks like by itself.
fn alone(row: &Row, alphabet: &Alphabet) -> RowKind {
    let count = |test: fn(&Field) -> bool| row.filled().filter(|cell| test(cell)).count();
    let (cells, words, numbers) =
        (count(|_| true), count(|cell| cell.form == Form::Word), count(Field::is_number));
    let is_drawn = alphabet.has_marks && (view::is_drawn(row) || view::numbers(row).len() > 5 && cells < 4);
    let is_size = matches!(&row.cells[..], [_, times, _] if numbers == 2 && matches!(&*times.text, "x" | "X" | "×" | "*"));
    let is_sum = row.total().is_some() && row.cells.iter().any(|cell| cell.text == "+");
    let has_remark = row.tail.iter().any(|token| token.class == TokenKind::Letters);
    match cells {
        _ if row.tokens.is_empty() && !row.cells.is_empty() => RowKind::Data,
        _ if is_drawn
            || alphabet.has_runs && cells > 3 && row.filled().all(|cell| run(cell) == Some(cells)) =>
        {
            RowKind::Data
        }
        _ if is_rule(row) => RowKind::Rule,
        0 => RowKind::Text,
        _ if words > 0
            && row
                .tokens
                .iter()
                .rfind(|token| token.is_content())
                .is_some_and(|last| matches!((last.text, last.spaces), (":" | "=", _) | ("?", 0))) =>
        {
            RowKind::Text
        }
        _ if is_sum
            || is_size
                && (row.is_titled()
                    || row.cells[0].text == row.cells[2].text && row.cells[1].text != "*") =>
        {
            RowKind::Text
        }
        1 if row.cells.len() < 3 => {
            if row.is_titled() || has_remark {
                RowKind::Text
            } else {
                RowKind::Lone
            }
        }
        _ if words * 2 >= cells || words > 1 && words * 3 >= cells || has_remark && cells < 3 => {
            RowKind::Text
        }
        _ if !row.is_titled() => RowKind::Data,
        _ if alphabet.has_sums && are_totals(row) => RowKind::Text,
        _ if numbers == 0 && count(|cell| cell.is_sign() && !cell.is_empty()) == cells => RowKind::Text,
        _ if field::has_groups(&row.cells) && numbers > 5 && words == 0 => RowKind::Data,
        _ if alphabet.has_marks
            && cells > 3
            && row.filled().all(|cell| cell.whole().is_some_and(|n| n < 100)) =>
        {
            RowKind::Data
        }
        _ => RowKind::Aside,
    }
}

/// Whether a row has no mark but one kind of stroke, perhaps after a comment mark.
fn is_rule(row: &Row) -> bool {
    let signs = || row.tokens.iter().skip(row.lead.len()).filter(|token| token.is_content());
    if row.cells.is_empty() && row.tokens.iter().all(|token| !token.is_content())
        || row.text.trim_start().starts_with("```") && row.text.split_whitespace().count() < 3
    {
        return true;
    }
    if row.is_titled()
        || signs().any(|token| token.class != TokenKind::Sign)
        || row.cells.iter().any(|cell| cell.is_literal)
    {
        return false;
    }
    let is_corner = |c: &char| "+:<>".contains(*c) || ('─'..='╿').contains(c);
    let has_mark = matches!(&row.cells[..], [mark, rule, ..] if mark.length() == 1 && rule.length() > 2);
    let mut strokes =
        signs().skip(usize::from(has_mark)).flat_map(|token| token.text.chars()).filter(|c| !is_corner(c));
    match strokes.next() {
        Some('.') => row.filled().all(|cell| cell.text == "...") && row.filled().count() == 1,
        Some(stroke) => (stroke.is_ascii() || "—–…".contains(stroke)) && strokes.all(|other| other == stroke),
        None => true,
    }
}

/// Whether two lines are each one word of the same length, with a sign in common, as `.Z..` and `...Q` are.
fn is_as_long(row: &Row, other: &Row) -> bool {
    let ([own], [other]) = (&row.cells[..], &other.cells[..]) else { return false };
    let is_shared = |c: char| !c.is_alphanumeric() && other.text.contains(c);
    (3..=MAX_SIDE).contains(&own.length())
        && own.length() == other.length()
        && !row.is_titled()
        && own.text.contains(is_shared)
}

/// The length of a field that may be a whole row, as `AAbB` may and `Board` may not.
fn run(cell: &Field) -> Option<usize> {
    let (length, small) = (cell.length(), cell.text.matches(char::is_lowercase).count());
    (length > 2 && !cell.is_sign() && (small == length || small * 2 <= length)).then_some(length)
}

/// Whether a row that would pass for text is so like its neighbour that both are rows of one board.
fn is_like(row: &Row, other: &Row, alphabet: &Alphabet) -> bool {
    if let (true, [own], [next]) = (alphabet.has_runs, &row.cells[..], &other.cells[..]) {
        return run(own)
            .zip(run(next))
            .is_some_and(|(own, next)| own.abs_diff(next) < 3 && own.max(next) > 3);
    }
    // A prompt may have run into the first row's title.
    let has_same_title = row.is_titled()
        && other.is_titled()
        && row.title().rev().zip(other.title().rev()).all(|(a, b)| a == b);
    let (own, others) = (row.filled().count(), other.filled().count());
    if own.min(others) > 2 && row.filled().all(|cell| cell.form != Form::Word) {
        let is_first_row = row.lines.end == other.lines.start && !other.is_titled();
        if has_same_title
            || is_first_row && own == others && field::symbols(&row.cells) == field::symbols(&other.cells)
        {
            return true;
        }
    }
    if alphabet.has_marks {
        return view::are_placings(row, other);
    }
    // A sentence that is printed again keeps its words in their places. Symbols move.
    alphabet.has_words && row.tokens.len() < 1000 && other.tokens.len() < 1000 && {
        let (own, others) = (row.words(), other.words());
        let moved = |(at, word): &(usize, &Field)| {
            !word.is_empty()
                && others.iter().enumerate().any(|(place, same)| place != *at && same.text == word.text)
        };
        let is_level = own.len().abs_diff(others.len()) < 2 && own.len().min(others.len()) > 1;
        is_level
            && field::symbols(own.iter().enumerate().filter(moved).map(|(_, word)| word)).len() * 3
                >= own.len() * 2
    }
}

/// Whether a row of values is shown by its neighbours to be about something else.
fn is_beside_the_point(
    row: &Row,
    above: Option<(&Row, RowKind)>,
    below: Option<(&Row, RowKind)>,
    alphabet: &Alphabet,
) -> bool {
    let is_data = |near: Option<(&Row, RowKind)>| near.is_some_and(|(_, look)| look == RowKind::Data);
    if alphabet.has_marks
        && field::is_count(row.filled())
        && [above, below].iter().flatten().any(|(near, _)| view::is_drawn(near))
    {
        // It numbers the columns of a drawing.
        return true;
    }
    if let ([a, b], Some((next, _)), false) = (&row.cells[..], below, is_data(above)) {
        // It gives the size of what follows, or is what was typed to ask for it.
        let is_width = |number: &Field| number.whole() == Some(next.cells.len() as i64);
        if next.cells.len() > 2 && a.is_number() && b.is_number() && (is_width(a) || is_width(b)) {
            return true;
        }
    }
    // A list among rows that are no lists is a program's note to itself.
    let is_list = |row: &Row| row.text.contains(['[', ']']);
    let rows_near = || [above, below].into_iter().filter(|&near| is_data(near)).flatten();
    let is_whole_list = row.text.trim().starts_with('[') && row.text.trim().ends_with(']');
    if !alphabet.has_marks
        && is_whole_list
        && rows_near().count() == 1
        && rows_near().all(|(near, _)| !is_list(near))
    {
        return true;
    }
    let Some((title, RowKind::Text)) = above else { return false };
    if !alphabet.has_words && row.cells.len() > 2 && row.words().len() == title.words().len() {
        // A table of statistics has a heading for each column, and words or decimals under some.
        let is_measure = |cell: &Field| {
            cell.form == Form::Word || alphabet.has_marks && cell.is_number() && cell.whole().is_none()
        };
        let has_bars = row.tokens.iter().any(|token| token.text == "|");
        if row.cells.iter().any(is_measure) && (has_bars || alphabet.has_marks) {
            return true;
        }
    }
    // A console answers a command with one row of results.
    let is_command = title.tokens.first().is_some_and(|first| first.text == ">");
    let is_named = title.tokens.last().is_some_and(|last| last.text == "=");
    let is_one_row = !is_data(below) && !field::has_groups(&row.cells);
    !alphabet.has_marks && is_one_row && (are_totals(row) || row.cells.len() < 9 && (is_command || is_named))
}

/// Whether it has one large number again and again, as the sums of a square's lines are.
fn are_totals(row: &Row) -> bool {
    field::symbols(&row.cells).len() == 1 && row.cells.iter().all(|cell| cell.whole() > Some(9))
}

/// Lone values in a long column are data, and so are as many words of one length as make a square.
fn find_columns(shown: &[usize], rows: &[Row], looks: &mut [RowKind]) {
    let long = if looks.contains(&RowKind::Data) { 9 } else { 4 };
    let are_lone: Vec<bool> = looks.iter().map(|&look| look == RowKind::Lone).collect();
    let value = |at: usize| rows[at].filled().next().filter(|_| are_lone[at]);
    let is_value = |at: usize| value(at).is_some_and(|value| value.form != Form::Word);
    let is_anagram = |a: usize, b: usize| {
        value(a).zip(value(b)).is_some_and(|(a, b)| {
            let shared = a.text.chars().take(100).filter(|&c| b.text.contains(c)).count();
            let hyphens = |word: &Field| word.text.matches('-').count();
            let has_same_letters = a.length() == b.length() && a.length() > 2 && shared * 4 >= a.length() * 3;
            a.text != b.text && (has_same_letters || hyphens(a) > 1 && hyphens(a) == hyphens(b))
        })
    };
    let columns = shown.chunk_by(|&a, &b| is_value(a) && is_value(b)).filter(|run| run.len() >= long);
    let squares = shown.chunk_by(|&a, &b| is_anagram(a, b)).filter(|run| run.len() > 1);
    columns.chain(squares).flatten().for_each(|&at| looks[at] = RowKind::Data);
}

/// A rule may be a row if it has only empty cells, or marks that the nearest row has too.
fn find_empty_rows(shown: &[usize], rows: &[Row], looks: &mut [RowKind], alphabet: &Alphabet) {
    let mut next = 0;
    for (at, row) in rows.iter().enumerate() {
        if shown.get(next) == Some(&at) {
            next += 1;
            continue;
        }
        let marks = || row.filled().flat_map(|cell| cell.text.chars());
        let has_them = |&near: &usize| {
            let has = |mark: char| {
                rows[near]
                    .cells
                    .iter()
                    .take(100)
                    .any(|cell| !cell.is_number() && cell.length() <= 100 && cell.text.contains(mark))
            };
            marks().next().is_some_and(has) && marks().all(|mark| Some(mark) == marks().next())
        };
        let is_empty = row.filled().all(|cell| cell.is_empty() && cell.length() < 3 && !alphabet.has_marks);
        let is_row = is_empty || shown[..next].last().into_iter().chain(shown.get(next)).any(has_them);
        if is_row
            && (row.cells.len() > 1 || alphabet.has_marks && (row.tokens.is_empty() || !row.cells.is_empty()))
        {
            looks[at] = RowKind::RuleOrRow;
        }
    }
}
