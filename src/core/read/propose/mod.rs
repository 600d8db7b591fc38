//! Every board that the rows might hold, with the moves that it takes. Nothing is chosen here.
//!
//! A proposal is a [view](view) of a [span](span) of rows, [trimmed](trim), [arranged](arrange), and given values by
//! the puzzle's [alphabet](Alphabet).

mod arrange;
pub(super) mod blocks;
mod records;
mod span;
mod trim;
pub(super) mod view;

use std::ops::Range;

use self::arrange::Rectangle;
pub(super) use self::arrange::even;
use self::span::{Seen, Span};
use self::trim::Table;
use self::view::View;
use super::cells::{Alphabet, Context, Interpreter, Meaning};
use super::look::RowKind;
use super::moves::{self, Move};
use super::scan::{BLANK, Row};
use super::{Hints, Layout, MOST_BOARDS, ReadError};
use crate::core::grid::Line;

/// So many cells may be tried in all, which bounds the time and the memory that a text takes.
const MOST_CELLS: usize = 12_000_000;

/// A way to read some rows as one board or more.
pub(super) struct Proposal {
    pub rows: Range<usize>,
    pub boards: Vec<Candidate>,
    /// With those of each board's first choice.
    pub moves: Vec<Move>,
    pub cost: i32,
}

pub(super) struct Candidate {
    /// What it may be, the likeliest first.
    pub choices: Vec<Meaning>,
    pub lines: Range<usize>,
    /// The places of its rows, if it has a line for each.
    pub rows: Result<Vec<usize>, Layout>,
    /// Where the prompt on its first line ends.
    pub prompt: usize,
    pub sums: Vec<(Line, i64)>,
    pub is_in_blocks: bool,
}

#[derive(Default)]
pub(super) struct Proposals {
    pub all: Vec<Proposal>,
    /// Why some rows are no board.
    pub failures: Vec<(Range<usize>, ReadError)>,
}

pub(super) fn all(
    rows: &[Row],
    looks: &[RowKind],
    alphabet: &Alphabet,
    hints: &Hints,
    progress: &mut dyn FnMut(usize),
) -> Result<Proposals, ReadError> {
    let data = looks.iter().filter(|look| matches!(look, RowKind::Data | RowKind::Aside)).count();
    let mut proposer =
        Proposer { rows, alphabet, hints, data, cells: 0, boards: 0, found: Proposals::default() };
    for (pass, &view) in alphabet.views.iter().enumerate() {
        let cells = view.of(rows, looks, alphabet);
        let may_be_row = |at: usize| looks[at].is_rule() && !cells[at].is_empty();
        for has_rules in [true, false].into_iter().filter(|&has| !has || (0..rows.len()).any(may_be_row)) {
            for run in span::runs(rows, looks, &cells, has_rules) {
                span::visit(&run, &mut |span| {
                    progress(
                        (pass * rows.len() + span.rows[0].index) * 100 / (alphabet.views.len() * rows.len()),
                    );
                    if has_rules == span.rows.iter().any(|seen| seen.look.is_rule()) && !proposer.is_spent() {
                        proposer.span(&span, view);
                    }
                });
            }
        }
    }
    if proposer.is_spent() { Err(ReadError::TooMuchText) } else { Ok(proposer.found) }
}

struct Proposer<'a> {
    rows: &'a [Row<'a>],
    alphabet: &'a Alphabet,
    hints: &'a Hints,
    /// How many rows have values.
    data: usize,
    /// How many cells and boards have been proposed.
    cells: usize,
    boards: usize,
    found: Proposals,
}

impl Proposer<'_> {
    fn is_spent(&self) -> bool {
        self.cells > MOST_CELLS || self.boards > 4 * MOST_BOARDS
    }

    fn span(&mut self, span: &Span, view: View) {
        let rows = span.rows;
        if view == View::Verbatim {
            if rows.len() == self.rows.len() {
                self.tables(span, view, &[]);
            }
            return;
        }
        let count = |test: &dyn Fn(&Seen) -> bool| rows.iter().filter(|seen| test(seen)).count();
        // So many rows are read in their parts, if they have any.
        let is_many = rows.len() > 200
            && (rows[1..].iter().any(|seen| seen.gap != rows[1].gap)
                || rows[1].gap > 0 && rows[0].cells.len() > 1);
        let is_nothing_new = view == View::Words
            && count(&|seen| seen.look == RowKind::Text || seen.cells.len() != seen.row.cells.len()) == 0;
        let is_lone =
            rows.len() == 1 && rows[0].cells.len() == 1 && view != View::Blocks && self.rows.len() > 20;
        // A prompt comes before the first row, or labels come before them all.
        let is_interrupted = matches!(view, View::Cells | View::Characters)
            && rows.windows(2).any(|pair| !pair[0].row.is_titled() && pair[1].row.is_titled());
        if is_many || is_interrupted || is_nothing_new || is_lone || count(&|seen| !seen.look.is_rule()) == 0
        {
            return;
        }
        let mut moves = view.moves().to_vec();
        moves.extend((count(&|seen| seen.look.is_rule()) > 0).then_some(Move::RuleAsRow));
        let titles = count(&|seen| {
            seen.look == RowKind::Text
                || seen.look == RowKind::Lone && seen.row.cells[0].form == super::field::Form::Word
        });
        moves.extend(std::iter::repeat_n(Move::TitleAsRow, if view == View::Numbers { 0 } else { titles }));
        self.tables(span, view, &moves);
        if view != View::Cells || self.alphabet.has_marks {
            return;
        }
        for (step, cells) in [
            (Move::FixedWidth, arrange::at_fixed_width(rows)),
            (Move::MixedNumbers, arrange::with_mixed_numbers(rows)),
        ] {
            let Some(cells) = cells else { continue };
            let rows: Vec<Seen> =
                rows.iter().zip(&cells).map(|(seen, cells)| Seen { cells, ..*seen }).collect();
            self.tables(&Span { rows: &rows, ..*span }, view, &[step]);
        }
    }

    fn tables(&mut self, span: &Span, view: View, moves: &[Move]) {
        let rows = span.rows[0].index..span.rows[span.rows.len() - 1].index + 1;
        let inner = &span.rows[1..];
        let is_bridged =
            inner.iter().any(|seen| seen.gap >= BLANK) && inner.iter().any(|seen| seen.gap != inner[0].gap);
        let has_data = span.rows.iter().any(|seen| seen.look == RowKind::Data);
        let mut failure: Option<ReadError> = None;
        for table in trim::tables(span.rows, self.alphabet) {
            let header = self.rows[..rows.start].last().filter(|_| table.rows.len() > 3).map(Row::words);
            for (step, rectangles) in
                arrange::all(&table, span.rows, header.unwrap_or_default(), self.alphabet)
            {
                let is_plain = matches!(step, None | Some(Move::IgnoreGroups));
                let may_be_oblong =
                    span.is_whole && has_data && !is_bridged && !table.moves.contains(&Move::LabelsLikeCells);
                let setting = Context {
                    hints: self.hints,
                    order: self.hints.order.or_else(|| self.rows[..rows.start].last().and_then(stated_order)),
                    view,
                    may_be_oblong: may_be_oblong
                        && (is_plain || matches!(step, Some(Move::Unfold | Move::Records))),
                    step,
                    is_in_markup: span.rows[0].row.tokens.is_empty() && span.rows[0].row.text.is_empty(),
                    is_all: self.data <= span.rows.len() && is_plain,
                    is_in_list: span.rows[0].row.tokens.iter().any(|token| token.text == "["),
                    is_only: self.rows.len() == 1 && self.rows[0].lead.is_empty(),
                    is_titled: span.rows[0].row.is_titled(),
                };
                for way in self.alphabet.ways {
                    let rectangles = rectangles.as_ref().map_err(Clone::clone);
                    match rectangles
                        .and_then(|all| self.candidates(all, *way, &setting, &table, span.rows, step))
                    {
                        Ok(boards) => {
                            self.add(rows.clone(), boards, [moves, &table.moves, step.as_slice()].concat())
                        }
                        Err(error)
                            if failure.as_ref().is_none_or(|first| error.detail() > first.detail()) =>
                        {
                            failure = Some(error)
                        }
                        Err(_) => {}
                    }
                }
            }
        }
        self.found.failures.extend(failure.filter(|_| has_data).map(|error| (rows, error)));
    }

    /// The boards in the rectangles, or none unless all can be read this way.
    fn candidates(
        &mut self,
        rectangles: &[Rectangle],
        way: Interpreter,
        setting: &Context,
        table: &Table,
        span: &[Seen],
        step: Option<Move>,
    ) -> Result<Vec<Candidate>, ReadError> {
        let has_lines =
            matches!(step, None | Some(Move::IgnoreGroups | Move::Unstack | Move::DropSeparators));
        let mut candidates = Vec::new();
        for Rectangle { cells, from } in rectangles {
            if rectangles.len() > MOST_BOARDS || self.is_spent() {
                return Err(ReadError::TooMuchText);
            }
            let boards = way(cells, setting)?;
            if boards.is_empty() {
                return Ok(Vec::new());
            }
            (self.cells, self.boards) = (self.cells + cells.size().area(), self.boards + boards.len());
            for (place, choices) in boards {
                // A list is one row of its rectangle. Any other board is all of it.
                let own = place
                    .list()
                    .filter(|_| has_lines)
                    .map_or(from.clone(), |row| from.start + row..from.start + row + 1);
                let seen = &span[table.top..][own.clone()];
                let (first, last) = (seen[0], seen[seen.len() - 1]);
                let is_prompted = !first.row.lead.is_empty()
                    && (seen.len() == 1
                        || seen[1].row.lead.is_empty()
                        || first.row.lead.len() > seen[1].row.lead.len() + 1);
                let prompt = match table.prompt.checked_sub(1).filter(|_| own.start + table.top == 0) {
                    Some(last) => first.cells[last].end as usize,
                    None if is_prompted || setting.view == View::Blocks => first.row.start(),
                    None => 0,
                };
                let rows = match step {
                    _ if !place.is_drawn()
                        || seen.iter().any(|seen| seen.row.text.is_empty()) && step != Some(Move::Fold) =>
                    {
                        Err(Layout::Other)
                    }
                    _ if has_lines => Ok(seen.iter().map(|seen| seen.index).collect()),
                    Some(Move::Unfold)
                        if cells
                            .values()
                            .get(cells.size().cols)
                            .is_some_and(|next| next.apart > super::scan::Separator::Break as u8) =>
                    {
                        Err(Layout::Other)
                    }
                    Some(Move::Fold | Move::Unfold) => Err(Layout::Folded),
                    _ => Err(Layout::Other),
                };
                let totals = seen
                    .iter()
                    .enumerate()
                    .filter_map(|(row, seen)| Some((Line::Row(row), seen.row.total()?)));
                let mut sums = table.sums.clone();
                sums.extend(totals.filter(|_| self.alphabet.has_sums && has_lines));
                let (lines, is_in_blocks) =
                    (first.row.lines.start..last.row.lines.end, setting.view == View::Blocks);
                candidates.push(Candidate { choices, lines, rows, prompt, sums, is_in_blocks });
            }
        }
        // Labels and totals are part of their board.
        if let [first, ..] = &mut candidates[..] {
            first.lines.start = span[0].row.lines.start;
        }
        if let [.., last] = &mut candidates[..] {
            last.lines.end = span.iter().map(|seen| seen.row.lines.end).max().unwrap_or(0);
        }
        Ok(candidates)
    }

    fn add(&mut self, rows: Range<usize>, boards: Vec<Candidate>, mut moves: Vec<Move>) {
        for board in &boards {
            let Meaning { content, moves: own, .. } = &board.choices[0];
            let is_other = self.hints.order.is_some_and(|order| order != content.size().cols);
            moves::add(&mut moves, own);
            moves::add(&mut moves, is_other.then_some(Move::OtherOrder).as_slice());
        }
        if !boards.is_empty() {
            self.found.all.push(Proposal { rows, boards, cost: moves::cost(&moves), moves });
        }
    }
}

/// The 7 of `n = 7`.
fn stated_order(row: &Row) -> Option<usize> {
    match row.tokens {
        [.., name, sign, order] if name.text.eq_ignore_ascii_case("n") && sign.text == "=" => {
            order.text.parse().ok()
        }
        _ => None,
    }
}
