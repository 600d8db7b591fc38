//! Queens that are listed: a column for each row, a row and a column for each queen, or chess squares.

use super::{Boards, Cells, Context, Meaning, Whereabouts};
use crate::core::grid::{Cell, Grid, MAX_SIDE, Size};
use crate::core::puzzle::Position;
use crate::core::queens::Chessboard;
use crate::core::read::field::{self, Field};
use crate::core::read::moves::Move;
use crate::core::read::{CellFlaw, MOST_BOARDS, ReadError};

/// A shorter list is too easily something else, and no board of 2 or 3 has a solution.
const SHORTEST: usize = 4;

/// The cells as whole numbers. There are none if they are mostly something else.
fn numbers(cells: &Cells) -> Result<Option<Grid<i64>>, ReadError> {
    let mut others = cells.iter().filter(|(_, cell)| cell.whole().is_none());
    match others.next() {
        None => Ok(Some(cells.map(|cell| cell.whole().unwrap_or(0)))),
        Some(_) if (others.take(100).count() + 1) * 3 > cells.size().area().min(300) => Ok(None),
        Some((at, cell)) => Err(CellFlaw::NotAPlace.of(&cell.text, at)),
    }
}

fn board(side: usize, queens: &mut dyn Iterator<Item = Cell>, moves: &[Move]) -> Result<Meaning, ReadError> {
    let board = Chessboard::new(side, side).map_err(|_| ReadError::TooBig(Size::square(side)))?;
    Ok(Meaning::new(Position::Queens(board.with_queens(queens)), moves))
}

/// Each row is a list of columns.
pub fn across(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let Size { rows, cols } = cells.size();
    let Some(numbers) = numbers(cells)? else { return Ok(Vec::new()) };
    let is_meant = setting.order == Some(cols)
        || rows == 1 && (cols == 3 && setting.is_all || setting.is_in_list && numbers.values() == [0]);
    // Rows of 0 and 1 that touch are a drawing, however damaged.
    let is_drawn = cols > 1
        && numbers.values().iter().all(|number| (0..=1).contains(number))
        && (rows > 1 || !setting.may_be_oblong);
    if cols < SHORTEST && !is_meant || is_drawn || setting.is_folded() {
        return Ok(Vec::new());
    }
    let has_sizes = rows > 2 && begin_with_size(cells, setting);
    let only_counts = cells.rows().next().is_some_and(|list| field::is_count(list.iter().copied()));
    let odds = [has_sizes.then_some(Move::KeepEdges), only_counts.then_some(Move::OnlyCounts)];
    columns(
        &numbers,
        &Vec::from_iter([Move::Columns].into_iter().chain(odds.into_iter().flatten())),
        Whereabouts::Row,
    )
}

fn begin_with_size(cells: &Cells, setting: &Context) -> bool {
    let size = cells.size().cols - 1;
    size >= SHORTEST && !setting.is_in_list && cells.rows().all(|row| row[0].whole() == Some(size as i64))
}

/// Each row is a size, and then a list of so many columns.
pub fn after_size(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let size = Size::new(cells.size().rows, cells.size().cols - 1);
    if setting.is_folded() || !begin_with_size(cells, setting) {
        return Ok(Vec::new());
    }
    let Some(numbers) = numbers(cells)? else { return Ok(Vec::new()) };
    let lists = Grid::from_fn(size, |cell| numbers[Cell::new(cell.row, cell.col + 1)]);
    Ok(columns(&lists, &[Move::Columns, Move::SizeFirst], Whereabouts::Row).unwrap_or_default())
}

/// Each column is a list of columns.
pub fn down(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let Size { rows, cols } = cells.size();
    let may_be = (SHORTEST..=MAX_SIDE).contains(&rows)
        && rows != cols
        && cols != 2
        && setting.may_be_oblong
        && !setting.is_titled;
    let Some(Ok(Some(numbers))) = may_be.then(|| numbers(cells)) else { return Ok(Vec::new()) };
    let lists = Grid::from_fn(Size::new(cols, rows), |cell| numbers[Cell::new(cell.col, cell.row)]);
    Ok(columns(&lists, &[Move::Columns, Move::Transpose], |_| Whereabouts::Listed).unwrap_or_default())
}

/// The lists all count from 1 or all from 0, where −1 is a row with no queen.
fn columns(lists: &Grid<i64>, moves: &[Move], place: fn(usize) -> Whereabouts) -> Result<Boards, ReadError> {
    let side = lists.size().cols;
    let least = lists.values().iter().copied().min().unwrap_or(0);
    let most = lists.values().iter().copied().max().unwrap_or(0);
    let fits = |&first: &u8| {
        (least >= first.into() || least == -1 && first == 0) && most < side as i64 + i64::from(first)
    };
    let firsts: Vec<u8> = [1, 0].into_iter().filter(fits).collect();
    if firsts.is_empty() {
        return Err(ReadError::OffBoard { queens: side, least, most });
    } else if lists.size().rows > MOST_BOARDS {
        return Err(ReadError::TooMuchText);
    }
    let is_narrow = |list: &&[i64]| {
        let (least, most) = (list.iter().min().unwrap_or(&0), list.iter().max().unwrap_or(&0));
        (most - least.max(&0) + 1) * 2 <= side as i64 && (*least >= 0 || lists.size().rows > 1)
    };
    let is_narrow = lists.rows().filter(is_narrow).count() * 2 >= lists.size().rows;
    if is_narrow && moves.contains(&Move::Transpose) {
        return Ok(Vec::new());
    }
    let read = |(index, list): (usize, &[i64])| {
        let counted_from = |(rank, &first): (usize, &u8)| {
            let queen = |(row, &col): (usize, &i64)| {
                Some(Cell::new(row, usize::try_from(col - i64::from(first)).ok()?))
            };
            let odds = [is_narrow.then_some(Move::Narrow), (rank > 0).then_some(Move::Unlikely)];
            let moves: Vec<Move> = moves
                .iter()
                .copied()
                .chain([Move::CountFrom(first)])
                .chain(odds.into_iter().flatten())
                .collect();
            board(side, &mut list.iter().enumerate().filter_map(queen), &moves)
        };
        Ok((place(index), firsts.iter().enumerate().map(counted_from).collect::<Result<_, _>>()?))
    };
    lists.rows().enumerate().map(read).collect()
}

/// Each row is a queen's row and column. Where the rows begin again, so does a board.
pub fn pairs(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let Size { rows: count, cols: 2 } = cells.size() else {
        // The rows' numbers may stand above the columns'.
        let is_turned = cells.size().rows == 2 && cells.size().cols >= SHORTEST && setting.is_titled;
        let turned = Grid::from_fn(Size::new(cells.size().cols, 2 * usize::from(is_turned)), |cell| {
            cells[Cell::new(cell.col, cell.row)]
        });
        return if is_turned && field::is_count(turned.rows().map(|pair| pair[0])) {
            pairs(&turned, setting)
        } else {
            Ok(Vec::new())
        };
    };
    let Some(numbers) = numbers(cells)?
        .filter(|_| count > 1 && (setting.may_be_oblong || setting.step == Some(Move::Unfold)))
    else {
        return Ok(Vec::new());
    };
    let (least, most) = (
        numbers.values().iter().copied().min().unwrap_or(0),
        numbers.values().iter().copied().max().unwrap_or(0),
    );
    if least < 0 || most > MAX_SIDE as i64 {
        return Ok(Vec::new());
    }
    let first = usize::from(least > 0);
    let queens: Vec<Cell> =
        numbers.rows().map(|pair| Cell::new(pair[0] as usize - first, pair[1] as usize - first)).collect();
    let reach = most as usize + 1 - first;
    let is_cycle = count % reach == 0
        && queens.iter().zip(&queens[reach.min(count)..]).all(|(a, b)| a.row == b.row || a.col == b.col);
    let (side, length, size) = match setting.order {
        Some(order) if order >= reach && !(order == reach && is_cycle) => (order, count, None),
        _ if is_cycle && reach >= SHORTEST => (reach, reach, None),
        _ => (reach, count, Some(Move::GuessSize)),
    };
    let moves: Vec<Move> = [Move::Pairs, Move::CountFrom(first as u8)].into_iter().chain(size).collect();
    queens
        .chunks(length)
        .map(|queens| Ok((Whereabouts::Listed, vec![board(side, &mut queens.iter().copied(), &moves)?])))
        .collect()
}

/// Each row is squares such as `b4` or `Qb4`, or one column is. Rank 1 is at the bottom.
pub fn chess_squares(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let square = |cell: &Field| {
        let text =
            cell.text.strip_prefix(['Q', '♛', '♕']).filter(|rest| rest.starts_with(char::is_alphabetic));
        let (file, rank) = text.unwrap_or(&cell.text).split_at_checked(1)?;
        let file = file.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a').filter(|&file| file < 26)?;
        Some(Cell::new(usize::from(rank.parse::<u8>().ok()?.checked_sub(1)?), file.into()))
    };
    if cells.values().iter().take(4).filter(|cell| square(cell).is_some()).count() < 2 {
        return Ok(Vec::new());
    }
    let squares =
        cells.iter().map(|(at, cell)| square(cell).ok_or_else(|| CellFlaw::NotAPlace.of(&cell.text, at)));
    let squares: Vec<Cell> = squares.collect::<Result<_, _>>()?;
    let is_column = cells.size().cols == 1;
    // `C2`, `C4` and `C1` are numbered columns.
    if squares.iter().all(|square| square.col == squares[0].col) {
        return Ok(Vec::new());
    }
    let read = |(index, list): (usize, &[Cell])| {
        let reach = list.iter().map(|square| square.row.max(square.col) + 1).max().unwrap_or(0);
        let on = |side: usize, odds: Option<Move>| {
            let moves: Vec<Move> = [Move::ChessSquares(side as u8)].into_iter().chain(odds).collect();
            board(side, &mut list.iter().map(|square| Cell::new(side - 1 - square.row, square.col)), &moves)
        };
        let choices = match setting.order {
            Some(order) if order >= reach => vec![on(order, None)?],
            _ if reach == list.len() && reach < 8 => vec![on(reach, None)?, on(8, Some(Move::Unlikely))?],
            _ if reach <= 8 || reach == list.len() => vec![on(reach.max(8), None)?],
            _ => vec![on(reach, Some(Move::GuessSize))?],
        };
        Ok((if is_column { Whereabouts::Listed } else { Whereabouts::Row(index) }, choices))
    };
    squares.chunks(if is_column { squares.len() } else { cells.size().cols }).enumerate().map(read).collect()
}
