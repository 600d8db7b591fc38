//! Which rows might be one table.
//!
//! Rows are parted where they are furthest apart, and each part in turn, so a row is in only a few spans.

use std::borrow::Cow;

use crate::core::read::field::Field;
use crate::core::read::look::RowKind;
use crate::core::read::scan::{APART, BLANK, RULE, Row};

/// The seam that one rule makes. Rows with a weaker one touch.
const RULED: u16 = 3;

/// A row as one view sees it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    /// Its place among the rows.
    pub index: usize,
    pub row: &'a Row<'a>,
    pub look: RowKind,
    pub cells: &'a [Field],
    /// How far it is from the row above, with any rules between them.
    pub gap: u8,
}

pub struct Span<'a> {
    pub rows: &'a [Seen<'a>],
    /// No other row touches it, so it is no fragment of an uneven table.
    pub is_whole: bool,
}

/// The runs of rows that nothing but gaps interrupts. With `has_rules`, a rule that may be a row is one.
pub fn runs<'a>(
    rows: &'a [Row],
    looks: &[RowKind],
    view: &'a [Cow<[Field]>],
    has_rules: bool,
) -> Vec<Vec<Seen<'a>>> {
    let mut runs: Vec<Vec<Seen>> = Vec::new();
    let mut gap = APART;
    for (index, row) in rows.iter().enumerate() {
        let (look, cells) = (looks[index], &*view[index]);
        gap = gap.saturating_add(row.gap);
        if look.is_rule() && (cells.is_empty() || !has_rules) {
            gap = gap.saturating_add(if row.tokens.is_empty() { BLANK } else { RULE });
        } else if cells.is_empty() {
            gap = APART;
        } else {
            let seen = Seen { index, row, look, cells, gap: std::mem::take(&mut gap) };
            match runs.last_mut().filter(|_| seen.gap < APART) {
                Some(run) => run.push(seen),
                None => runs.push(vec![seen]),
            }
        }
    }
    runs
}

/// Visits the run, its parts, and each without the rows at its ends that may be no part of it.
pub fn visit<'a>(run: &'a [Seen<'a>], visitor: &mut dyn FnMut(Span<'a>)) {
    let seams: Vec<u16> = (0..=run.len()).map(|at| seam(run, at)).collect();
    let is_touched = |at: usize, by: Option<&Seen>, is_below: bool| {
        by.is_some_and(|by| {
            seams[at] < RULED && (by.look == RowKind::Data || is_below && by.look == RowKind::Lone)
        })
    };
    let mut parts = Vec::from_iter(Some(0..run.len()));
    while let Some(part) = parts.pop() {
        let is_loose = |at: usize| part.len() > 1 && run[at].look != RowKind::Data;
        for start in part.start..=part.start + usize::from(is_loose(part.start)) {
            for end in (part.end - usize::from(is_loose(part.end - 1))..=part.end).filter(|&end| end > start)
            {
                let is_whole =
                    !is_touched(start, run[..start].last(), false) && !is_touched(end, run.get(end), true);
                visitor(Span { rows: &run[start..end], is_whole });
            }
        }
        let inner = &seams[part.start + 1..part.end];
        let Some(&widest) = inner.iter().max().filter(|&&widest| widest > 0) else { continue };
        let mut end = part.end;
        for start in part.clone().rev().filter(|&at| at == part.start || seams[at] == widest) {
            parts.push(start..end);
            end = start;
        }
    }
}

/// How strongly a row is parted from the one above: by a prompt, by a gap, by another shape, and least by other values.
fn seam(run: &[Seen], at: usize) -> u16 {
    let (Some(above), Some(this)) = (run[..at].last(), run.get(at)) else { return u16::MAX };
    // A view that takes the title for cells has more of them.
    let is_titled = |seen: &Seen| {
        seen.row.is_titled()
            && seen.cells.len()
                <= seen.row.cells.len().max(seen.row.text.len().saturating_sub(seen.row.start()))
    };
    let is_last_title =
        run.get(at + 1).is_some_and(|next| !next.row.is_titled()) && !this.row.title().eq(above.row.title());
    if is_titled(this) && (!is_titled(above) || is_last_title) {
        return u16::MAX;
    }
    let differ = |test: fn(&Seen) -> bool| test(above) != test(this);
    let may_be_prompt =
        above.row.is_titled() && !this.row.is_titled() && above.cells.len() > this.cells.len();
    let is_other_shape = above.cells.len() != this.cells.len() && !may_be_prompt
        || differ(|seen| matches!(seen.look, RowKind::Text | RowKind::Lone));
    // A list of columns may stand right against its own drawing.
    let has_other_values = differ(|seen| seen.cells.iter().any(|cell| cell.whole() > Some(1)));
    match this.gap {
        0 if is_other_shape => 2,
        0 => has_other_values.into(),
        gap => RULED * u16::from(gap) + u16::from(is_other_shape),
    }
}
