//! Making rectangles of a table's cells.

use std::ops::Range;

use super::records;
use super::span::Seen;
use super::trim::Table;
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::read::ReadError;
use crate::core::read::cells::Alphabet;
use crate::core::read::field::{self, Field};
use crate::core::read::moves::Move;
use crate::core::read::scan::Separator;
use crate::core::tally::commonest;
use crate::core::text::fraction::Fraction;

/// The cells of one board, or of several lists.
pub struct Rectangle<'a> {
    pub cells: Grid<&'a Field>,
    /// The rows of the table that it came from.
    pub from: Range<usize>,
}

pub type Reshaping<'a> = (Option<Move>, Result<Vec<Rectangle<'a>>, ReadError>);

/// Each way that the table's form allows.
pub fn all<'a>(
    table: &Table<'a>,
    span: &[Seen],
    header: Vec<Field>,
    alphabet: &Alphabet,
) -> Vec<Reshaping<'a>> {
    let rows = &table.rows[..];
    let whole = |cells| Rectangle { cells, from: 0..rows.len() };
    if let Some(squares) = records::squares(rows, &header).filter(|_| !alphabet.has_marks) {
        return vec![(Some(Move::Records), Ok(squares.into_iter().map(whole).collect()))];
    }
    let has_groups = rows.iter().all(|row| field::has_groups(row));
    let as_it_is = (has_groups.then_some(Move::IgnoreGroups), even(rows).map(|cells| vec![whole(cells)]));
    let mut all = Vec::new();
    if has_groups {
        all.push((Some(Move::Unfold), unfolded(rows)));
    }
    if let Ok(Size { rows: height, cols: width }) = size(rows) {
        let is_evenly_spaced =
            || span[table.top..][..height].windows(3).all(|three| three[1].gap == three[2].gap);
        if width > 2
            && height > width
            && height % width == 0
            && !table.moves.contains(&Move::DropLabels)
            && is_evenly_spaced()
        {
            let square =
                |top| Ok(Rectangle { cells: even(&rows[top..top + width])?, from: top..top + width });
            all.push((Some(Move::Unstack), (0..height).step_by(width).map(square).collect()));
        }
        if height > 2
            && width > height
            && width % height == 0
            && rows.iter().all(|row| is_parted_every(height, row, alphabet))
        {
            let square =
                |left| whole(Grid::from_fn(Size::square(height), |cell| &rows[cell.row][left + cell.col]));
            all.insert(0, (Some(Move::SideBySide), Ok((0..width).step_by(height).map(square).collect())));
        }
        if let Some(squares) = between_signs(rows, width).filter(|_| height > 2) {
            all.push((Some(Move::DropSeparators), Ok(vec![whole(squares)])));
        }
        // Unlike the rows of one large square, lines that are each a square have much the same symbols.
        let symbols = || field::symbols(rows.iter().copied().flatten()).len();
        let most_symbols = if alphabet.repeats { width.isqrt() + 1 } else { 2 * width };
        if !has_groups
            && side(width).is_some()
            && ![height, 2 * height + 1].contains(&width)
            && (height == 1 || symbols() <= most_symbols)
        {
            let square = |(at, row): (usize, &&'a [Field])| {
                Some(Rectangle { cells: folded(&mut row.iter(), width)?, from: at..at + 1 })
            };
            all.extend(
                rows.iter()
                    .enumerate()
                    .map(square)
                    .collect::<Option<_>>()
                    .map(|all| (Some(Move::Fold), Ok(all))),
            );
        }
        // A column of cells may begin with the order.
        let order = usize::from(side(height - 1).is_some_and(|side| rows[0][0].whole() == Some(side as i64)));
        if let Some(cells) =
            folded(&mut rows[order..].iter().map(|row| &row[0]), height - order).filter(|_| width == 1)
        {
            all.push((Some(Move::Fold), Ok(vec![whole(cells)])));
        }
    }
    // Where each line is a square, groups that line up are more likely squares side by side.
    let is_side_by_side = all.first().is_some_and(|(step, _)| *step == Some(Move::SideBySide));
    all.retain(|(step, _)| !is_side_by_side || !matches!(step, Some(Move::Unfold | Move::Fold)));
    all.push(as_it_is);
    all
}

/// The size of rows that are equally long, or else the first that is too short or too long.
fn size(rows: &[&[Field]]) -> Result<Size, ReadError> {
    if rows.iter().all(|row| row.len() == rows[0].len()) {
        return Ok(Size::new(rows.len(), rows[0].len()));
    }
    let widths: Vec<i64> = rows.iter().take(MAX_SIDE).map(|row| row.len() as i64).collect();
    let (commonest, times) = commonest(&widths).unwrap_or_default();
    // Where opinion is split, the length that makes a square is the right one.
    let square = rows.iter().filter(|row| row.len() == rows.len()).count();
    let expected = if square >= times { rows.len() } else { commonest as usize };
    let row = rows.iter().position(|row| row.len() != expected).unwrap_or(0);
    Err(ReadError::Uneven { row, cells: rows[row].len(), expected })
}

pub fn even<'a>(rows: &[&'a [Field]]) -> Result<Grid<&'a Field>, ReadError> {
    Ok(Grid::from_fn(size(rows)?, |cell| &rows[cell.row][cell.col]))
}

/// The side of a square of so many cells. Four cells are too easily something else.
fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| (3..=MAX_SIDE).contains(&side) && side * side == cells)
}

fn folded<'a>(cells: &mut dyn Iterator<Item = &'a Field>, count: usize) -> Option<Grid<&'a Field>> {
    (Size::square(side(count)?), cells.collect()).try_into().ok()
}

/// The innermost groups of each row are the rows of a rectangle.
fn unfolded<'a>(rows: &[&'a [Field]]) -> Result<Vec<Rectangle<'a>>, ReadError> {
    let mut rectangles = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let mut waiting = vec![*row];
        while let Some(fields) = waiting.pop() {
            let groups: Vec<&[Field]> = field::groups(fields).collect();
            if groups.iter().all(|group| field::has_groups(group)) {
                waiting.extend(groups.iter().rev());
            } else {
                rectangles.push(Rectangle { cells: even(&groups)?, from: at..at + 1 });
            }
        }
    }
    Ok(rectangles)
}

/// Whether a bar or a wide space comes after every so many cells.
fn is_parted_every(count: usize, row: &[Field], alphabet: &Alphabet) -> bool {
    let narrowest = row[1..].iter().map(|cell| cell.spaces).min().unwrap_or(0);
    let is_parted = |cell: &Field| {
        let is_bar =
            [Separator::Tab as u8, Separator::Bar as u8].contains(&cell.apart) && cell.apart > row[1].apart;
        is_bar || cell.apart <= Separator::Space as u8 && cell.spaces > narrowest.saturating_add(1)
    };
    let has_own_symbols = || {
        let first = field::symbols(&row[..count]);
        alphabet.has_words
            && first.len() == count
            && row.chunks(count).all(|part| field::symbols(part) == first)
    };
    row.iter().step_by(count).skip(1).all(is_parted)
        || !field::has_groups(row) && row.len() != count * count && has_own_symbols()
}

/// The cells of rows such as `8 + 1 + 6` or `| 8 | | 1 | | 6 |`, which are nearly twice too long for a square.
fn between_signs<'a>(rows: &[&'a [Field]], width: usize) -> Option<Grid<&'a Field>> {
    let sign = rows[0].get(1).filter(|sign| sign.is_sign() && width + 1 == 2 * rows.len())?;
    let is_parted =
        |row: &&[Field]| row.iter().enumerate().all(|(at, cell)| (cell.text == sign.text) == (at % 2 == 1));
    rows.iter()
        .all(is_parted)
        .then(|| Grid::from_fn(Size::square(rows.len()), |cell| &rows[cell.row][2 * cell.col]))
}

/// Numbers printed in a fixed width that is too narrow to part them, as `1018 11422` for `10 18 1 14 22`.
pub fn at_fixed_width(span: &[Seen]) -> Option<Vec<Vec<Field>>> {
    let order = span.len();
    let length = span.iter().map(|seen| seen.row.text.trim_end().len()).max()?;
    let width = length / order;
    let is_square = span.iter().all(|seen| seen.cells.len() == order);
    if is_square || !(3..=MAX_SIDE).contains(&order) || !(2..=5).contains(&width) || length != width * order {
        return None;
    }
    let number = |bytes: &[u8]| {
        let digits = str::from_utf8(bytes).ok()?.trim_start();
        digits
            .parse::<u32>()
            .is_ok_and(|number| number.to_string() == digits)
            .then(|| Field::new(digits, false))
    };
    let row = |(index, seen): (usize, &Seen)| {
        let text = seen.row.text.trim_end();
        // A selection often begins at the first digit, and so lacks the spaces before it.
        let lacking =
            Some(length - text.len()).filter(|&lacking| lacking == 0 || index == 0 && lacking < width)?;
        (" ".repeat(lacking) + text).as_bytes().chunks(width).map(number).collect()
    };
    span.iter().enumerate().map(row).collect()
}

/// Rows that are as long as a square's once `1 1/2` is one cell.
pub fn with_mixed_numbers(span: &[Seen]) -> Option<Vec<Vec<Field>>> {
    let is_mixed = |whole: &Field, part: &Field| {
        part.spaces == 1
            && part.whole().is_none()
            && Fraction::of(&format!("{} {}", whole.text, part.text)).is_some()
    };
    let joined = |parts: &[Field]| match parts {
        [whole, part] => Field::new(&format!("{} {}", whole.text, part.text), false),
        _ => parts[0].clone(),
    };
    let row = |seen: &Seen| {
        let is_long = seen.cells.len() > span.len();
        let cells =
            seen.cells.chunk_by(|whole, part| is_long && whole.whole().is_some() && is_mixed(whole, part));
        Some(cells.map(joined).collect::<Vec<_>>()).filter(|cells| cells.len() == span.len())
    };
    span.iter().any(|seen| seen.cells.len() > span.len()).then(|| span.iter().map(row).collect())?
}
