//! Taking off a table what is round its cells: a prompt, a frame, labels and totals.

use std::ops::Range;

use super::span::Seen;
use crate::core::grid::Line;
use crate::core::read::cells::Alphabet;
use crate::core::read::field::{self, Field, Form};
use crate::core::read::moves::{self, Move};

/// Rows of cells, which may differ in length.
#[derive(Clone)]
pub struct Table<'a> {
    pub rows: Vec<&'a [Field]>,
    /// Which of the span's rows is the first.
    pub top: usize,
    /// How many cells of that row were the end of a prompt.
    pub prompt: usize,
    pub moves: Vec<Move>,
    pub sums: Vec<(Line, i64)>,
}

/// The table as it stands, and without each choice of the things that look like no cells.
pub fn tables<'a>(span: &[Seen<'a>], alphabet: &Alphabet) -> Vec<Table<'a>> {
    let rows = span.iter().map(|seen| seen.cells).collect();
    let mut table = Table { rows, top: 0, prompt: 0, moves: Vec::new(), sums: Vec::new() };
    table.drop_prompt(span);
    let is_framed = |row: &&[Field]| {
        row.len() > 2 && [&row[0], &row[row.len() - 1]].iter().all(|end| end.form == Form::Outside)
    };
    let is_framed = table.rows.iter().all(is_framed);
    if is_framed {
        table.cut(1, 1);
    }
    let mut tables = vec![table];
    // Inside a frame, a chessboard's empty column is no margin.
    for step in &[margins, frame, header, labels, sums][usize::from(is_framed && alphabet.has_marks)..] {
        for at in 0..tables.len() {
            for Trimmed { table, is_sure } in step(&tables[at], alphabet) {
                if is_sure {
                    moves::add(&mut tables[at].moves, &[Move::KeepEdges]);
                }
                tables.extend(table.rows.iter().all(|row| !row.is_empty()).then_some(table));
            }
        }
    }
    tables
}

struct Trimmed<'a> {
    table: Table<'a>,
    /// What was taken off looks so little like cells that keeping it has a cost.
    is_sure: bool,
}

impl<'a> Table<'a> {
    fn after(&self, step: Move) -> Self {
        let mut table = self.clone();
        moves::add(&mut table.moves, &[step]);
        table
    }

    /// Takes so many cells off the ends of every row.
    fn cut(&mut self, left: usize, right: usize) {
        for row in &mut self.rows {
            *row = row.get(left..row.len().saturating_sub(right)).unwrap_or_default();
        }
    }

    fn keep(&mut self, rows: Range<usize>) {
        self.top += rows.start;
        self.rows = self.rows[rows].to_vec();
    }

    fn firsts(&self) -> impl Iterator<Item = &'a Field> + Clone {
        self.rows.iter().map(|row| &row[0])
    }

    fn lasts(&self) -> impl Iterator<Item = &'a Field> + Clone {
        self.rows.iter().map(|row| &row[row.len() - 1])
    }

    fn cells(&self) -> impl Iterator<Item = &'a Field> + Clone {
        self.rows.iter().flat_map(|row| *row)
    }

    fn is_square(&self) -> bool {
        self.rows.iter().all(|row| row.len() == self.rows.len())
    }

    /// Where symbols repeat, a row or a column too many looks just like labels, and so does the first of a square.
    fn has_cells_like(&self, labels: impl IntoIterator<Item = &'a Field>, rest: &Self) -> bool {
        let symbols = field::symbols(rest.cells());
        let (known, new): (Vec<_>, Vec<_>) =
            field::symbols(labels).into_iter().partition(|label| symbols.contains(label));
        !known.is_empty() && (new.is_empty() || self.is_square())
    }

    /// With piped input nobody presses Enter, so the first row follows the prompt, which may end in numbers or signs.
    fn drop_prompt(&mut self, span: &[Seen]) {
        let (first, is_titled) = (self.rows[0], span[0].row.is_titled());
        let others = first.iter().take_while(|cell| !cell.is_number() && !cell.is_empty()).count();
        let extra = match span.get(1) {
            Some(second) if second.row.is_titled() => return,
            Some(second) => {
                let has_trailer = second.row.text.ends_with('\t')
                    && !first[first.len() - 1].is_gap()
                    && (is_titled || first[0].text == "?");
                (first.len() + usize::from(has_trailer))
                    .saturating_sub(second.cells.len())
                    .min(first.len() - 1)
            }
            None if is_titled && first[others..].iter().all(Field::is_number) => others % first.len(),
            None => 0,
        };
        let is_sign = extra == 1
            && (others > 0 || first[0].text == "?")
            && !self.cells().skip(1).any(|cell| cell.text == first[0].text)
            && first[0].is_sign();
        if is_titled || is_sign {
            (self.rows[0], self.prompt) = (&first[extra..], extra);
            self.moves.extend((span.len() > 1).then_some(Move::DropPrompt));
        }
    }
}

/// A spreadsheet's empty columns, and a separator that ends each row.
fn margins<'a>(table: &Table<'a>, _: &Alphabet) -> Vec<Trimmed<'a>> {
    let left =
        table.rows.iter().map(|row| row.iter().take_while(|cell| cell.is_gap()).count()).min().unwrap_or(0);
    let right = table.rows.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_gap())).max();
    let Some(right) = right.map(|last| last + 1) else { return Vec::new() };
    let widest = table.rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut kept = vec![left..right, 0..widest - 1];
    kept.dedup();
    kept.retain(|kept| kept.len() < widest && kept.end >= right);
    let within = |kept: Range<usize>| {
        let mut table = table.after(Move::DropFrame);
        table.rows.iter_mut().for_each(|row| *row = &row[kept.start.min(row.len())..kept.end.min(row.len())]);
        Trimmed { table, is_sure: false }
    };
    kept.into_iter().map(within).collect()
}

/// A sign down one side or both, which is in no cell.
fn frame<'a>(table: &Table<'a>, alphabet: &Alphabet) -> Vec<Trimmed<'a>> {
    let sign = &table.rows[0][0];
    let is_it = |cell: &Field| cell.text == sign.text;
    if sign.is_gap() || !sign.is_sign() || sign.text == "." || !table.firsts().all(is_it) {
        return Vec::new();
    }
    let parts_cells = table
        .rows
        .iter()
        .all(|row| row.len() == 2 * table.rows.len() + 1 && row.iter().step_by(2).all(is_it));
    let right = usize::from(table.lasts().all(is_it));
    let mut table = table.after(Move::DropFrame);
    table.cut(1, right);
    let is_sure = parts_cells || !table.cells().any(is_it);
    Vec::from_iter((is_sure || !sign.is_empty() && !alphabet.has_marks).then_some(Trimmed { table, is_sure }))
}

/// A row above that counts the columns, or on a chessboard below. Its corner may be anything, or missing.
fn header<'a>(table: &Table<'a>, alphabet: &Alphabet) -> Vec<Trimmed<'a>> {
    let is_corner = |corner: &Field| {
        !corner.is_number()
            && corner.text != "."
            && (corner.is_empty() || table.cells().filter(|cell| cell.text == corner.text).count() < 3)
    };
    let counts = |row: &[Field]| {
        field::is_count(row.iter().filter(|cell| !cell.is_gap()))
            || row.len() > 2 && field::is_count(&row[1..]) && is_corner(&row[0])
    };
    let last = table.rows.len() - 1;
    let (is_above, is_below) = (counts(table.rows[0]), alphabet.has_marks && counts(table.rows[last]));
    let mut trimmed = Vec::new();
    for (above, below) in [(1, 0), (1, 1), (0, 1)] {
        if (above == 0 || is_above) && (below == 0 || is_below) && above + below <= last {
            let dropped = table.rows[if above == 1 { 0 } else { last }];
            let mut rest = table.after(Move::DropHeader);
            rest.keep(above..last + 1 - below);
            // A header that leaves room for the rows' labels is no row of the table, whatever is in it.
            let has_labels = field::is_count(rest.firsts());
            let is_shorter = dropped.len() + 1 == rest.rows[0].len()
                && field::place(&rest.rows[0][0]) == field::place(&dropped[0]);
            let is_cornered = !dropped[0].is_number() && has_labels && !field::is_count(dropped);
            let is_like_cells = !is_shorter
                && !is_cornered
                && alphabet.repeats
                && table.has_cells_like(&dropped[usize::from(field::is_count(table.firsts()))..], &rest);
            rest.moves.extend(is_like_cells.then_some(Move::LabelsLikeCells));
            trimmed
                .push(Trimmed { table: rest, is_sure: !is_like_cells && (is_cornered || alphabet.repeats) });
        }
    }
    trimmed
}

/// A column that counts the rows, or names them. On a chessboard it may be at either side.
fn labels<'a>(table: &Table<'a>, alphabet: &Alphabet) -> Vec<Trimmed<'a>> {
    let (is_left, is_right) =
        (field::is_count(table.firsts()), alphabet.has_marks && field::is_count(table.lasts()));
    let are_names = !is_left
        && table.rows.len() > 2
        && table.firsts().all(|name| !name.is_number() && !name.is_empty() && !name.is_sign())
        && {
            let names = field::symbols(table.firsts());
            names.len() == table.rows.len()
                && table.rows.iter().flat_map(|row| &row[1..]).all(|cell| !names.contains(&*cell.text))
        };
    // The first of a pair is no label.
    if table.rows.iter().all(|row| row.len() > 2 && row[1].apart < row[2].apart) {
        return Vec::new();
    }
    let is_set_apart = |row: &&[Field]| row.len() > 2 && row[1].apart > row[2].apart;
    let mut trimmed = Vec::new();
    for (left, right) in [(1, 0), (1, 1), (0, 1)] {
        if (left == 0 || is_left || are_names) && (right == 0 || is_right) {
            let mut rest = table.after(Move::DropLabels);
            rest.cut(left, right);
            let is_shown =
                table.moves.contains(&Move::DropHeader) || left == 1 && table.rows.iter().all(is_set_apart);
            let is_like_cells =
                !is_shown && alphabet.has_words && table.has_cells_like(table.firsts(), &rest);
            rest.moves.extend(is_like_cells.then_some(Move::LabelsLikeCells));
            let is_unlike_cells = alphabet.repeats && !is_like_cells && !(are_names && table.is_square());
            trimmed.push(Trimmed { table: rest, is_sure: is_shown || is_unlike_cells });
        }
    }
    trimmed
}

/// A last column, a last row or both, of numbers greater than any cell.
fn sums<'a>(table: &Table<'a>, alphabet: &Alphabet) -> Vec<Trimmed<'a>> {
    let without = |(below, beside): (usize, usize)| {
        let order = table.rows.len() - below;
        if !alphabet.has_sums
            || order < 3
            || table.rows[..order].iter().any(|row| row.len() != order + beside)
        {
            return None;
        }
        let mut square = table.after(Move::DropSums);
        for (row, cells) in table.rows[..order].iter().enumerate().filter(|_| beside == 1) {
            square.sums.push((Line::Row(row), cells[order].whole()?));
        }
        if let Some(last) = table.rows.get(order) {
            let totals: Vec<i64> =
                last.iter().filter(|cell| !cell.is_gap()).map(Field::whole).collect::<Option<_>>()?;
            // The totals of the diagonals may stand in the corners.
            let corners = totals.len().checked_sub(order).filter(|&corners| corners <= 2)?;
            let rising = (corners == 2).then_some(Line::Rising(order - 1));
            let lines = rising.into_iter().chain((0..order).map(Line::Column)).chain([Line::Falling(0)]);
            square.sums.extend(lines.zip(totals));
        }
        square.keep(0..order);
        square.cut(0, beside);
        let greatest = square.cells().filter_map(Field::whole).max()?;
        square
            .sums
            .iter()
            .all(|&(_, total)| total > greatest)
            .then_some(Trimmed { table: square, is_sure: true })
    };
    [(1, 0), (0, 1), (1, 1)].into_iter().filter_map(without).collect()
}
