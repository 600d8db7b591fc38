//! A record for each cell, with its row and its column: a field book, or an experiment in long format.

use crate::core::grid::{Cell, Grid, Size};
use crate::core::read::field::{self, Field};

/// The tables that the records fill. Without a header they must be triples, as many as a square has cells.
pub fn squares<'a>(rows: &[&'a [Field]], header: &[Field]) -> Option<Vec<Grid<&'a Field>>> {
    let named = |names: &[&str]| {
        let place =
            header.iter().position(|field| names.iter().any(|name| field.text.eq_ignore_ascii_case(name)))?;
        // R leaves out the heading of its own row numbers.
        Some(place + rows[0].len().checked_sub(header.len())?)
    };
    let Some((row, col)) = named(&["row", "participant", "subject"]).zip(named(&["col", "column", "period"]))
    else {
        let records = |&row: &&'a [Field]| {
            if field::has_groups(row) { field::groups(row).collect() } else { vec![row] }
        };
        let is_triple = rows[0].len() == 3 || rows[0].len() > 8 && rows[0][3].apart > rows[0][1].apart;
        let triples: Vec<&[Field]> = rows.iter().filter(|_| is_triple).flat_map(records).collect();
        let square =
            table(&triples, [0, 1, 2]).filter(|square| square.size().is_square() && square.size().rows > 2);
        return square.filter(|_| triples.iter().all(|triple| triple.len() == 3)).map(|square| vec![square]);
    };
    let place = |record: &[Field]| Some((record.get(row)?.text.clone(), record.get(col)?.text.clone()));
    // The places begin again at each site.
    let length = 1 + rows[1..].iter().take_while(|record| place(record) != place(rows[0])).count();
    let symbols = |at: usize| field::symbols(rows[..length].iter().filter_map(|record| record.get(at))).len();
    let others = || (0..rows[0].len()).rev().filter(|&at| at != row && at != col);
    let value = named(&["condition", "treatment", "trt"])
        .or_else(|| others().find(|&at| (2..=symbols(col) + 1).contains(&symbols(at))))
        .or_else(|| others().next())?;
    rows.chunks(length).map(|records| table(records, [row, col, value])).collect()
}

/// The values, if there is exactly one for each cell. Rows and columns may count from 0 or from 1.
fn table<'a>(records: &[&'a [Field]], [row, col, value]: [usize; 3]) -> Option<Grid<&'a Field>> {
    let index = |record: &[Field], at: usize| {
        usize::try_from(record.get(at)?.whole()?).ok().filter(|&index| index <= records.len())
    };
    let cells: Vec<Cell> = records
        .iter()
        .map(|record| Some(Cell::new(index(record, row)?, index(record, col)?)))
        .collect::<Option<_>>()?;
    let (first, last) = (*cells.iter().min()?, *cells.iter().max()?);
    let size = Size::new(last.row + 1 - first.row, (last.col + 1).checked_sub(first.col)?);
    if first.row.max(first.col) > 1 || size.rows.checked_mul(size.cols) != Some(records.len()) {
        return None;
    }
    let mut values = vec![None; records.len()];
    for (cell, record) in cells.iter().zip(records) {
        let col = cell.col.checked_sub(first.col).filter(|&col| col < size.cols)?;
        values[(cell.row - first.row) * size.cols + col] = record.get(value);
    }
    (size, values.into_iter().collect::<Option<_>>()?).try_into().ok()
}
