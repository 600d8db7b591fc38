//! What each puzzle's cells may be. Nothing else in the reader knows one puzzle from another.

mod latin;
mod lists;
mod magic;
mod queens;
mod regions;

use super::field::{self, Field};
use super::moves::Move;
use super::propose::view::View;
use super::{Content, Hints, ReadError};
use crate::core::grid::{Grid, MAX_SIDE};
use crate::core::puzzle::Puzzle;

/// A table that is no board may have this many rows, such as one for each participant.
const MOST_ROWS: usize = 10_000;

pub(super) struct Alphabet {
    /// A row, for a person who has written none.
    pub example: &'static str,
    pub views: &'static [View],
    pub ways: &'static [Interpreter],
    /// Cells are marks, and a board may be given as a list of places.
    pub has_marks: bool,
    /// Any word may be a cell.
    pub has_words: bool,
    /// A row is usually written as one word, and need share no symbol with the next.
    pub has_runs: bool,
    /// Every row has much the same symbols.
    pub repeats: bool,
    /// Totals may stand in the margins.
    pub has_sums: bool,
}

impl Alphabet {
    pub fn of(puzzle: Puzzle) -> &'static Self {
        match puzzle {
            Puzzle::Queens => &queens::ALPHABET,
            Puzzle::Regions => &regions::ALPHABET,
            Puzzle::Magic => &magic::ALPHABET,
            Puzzle::Latin => &latin::ALPHABET,
        }
    }
}

pub(super) type Cells<'a> = Grid<&'a Field>;
/// Each board in some cells, with what it may be, the likeliest first.
pub(super) type Boards = Vec<(Whereabouts, Vec<Meaning>)>;
/// A way to give values to a rectangle of cells. It finds no boards in cells that are not for it.
pub(super) type Interpreter = fn(&Cells, &Context) -> Result<Boards, ReadError>;

/// Where a board is in its rectangle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whereabouts {
    /// The rectangle is its picture.
    Drawn,
    /// It is listed in this row.
    Row(usize),
    /// It is listed, across the rows.
    Listed,
}

impl Whereabouts {
    pub fn is_drawn(self) -> bool {
        self == Self::Drawn
    }

    pub fn list(self) -> Option<usize> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// What is known of a rectangle, beside its cells.
pub(super) struct Context<'a> {
    pub hints: &'a Hints,
    /// The order that was asked for, or else is stated just above.
    pub order: Option<usize>,
    pub view: View,
    /// It stands clear of other rows, so it is all there is, even if it is not square.
    pub may_be_oblong: bool,
    /// How it was arranged, if not as it stands.
    pub step: Option<Move>,
    pub is_in_markup: bool,
    /// It is in square brackets.
    pub is_in_list: bool,
    /// The text has no other values.
    pub is_all: bool,
    /// The text has nothing else at all.
    pub is_only: bool,
    pub is_titled: bool,
}

impl Context<'_> {
    fn is_folded(&self) -> bool {
        self.step == Some(Move::Fold)
    }
}

pub(super) struct Meaning {
    pub content: Content,
    pub moves: Vec<Move>,
}

impl Meaning {
    fn new(content: impl Into<Content>, moves: &[Move]) -> Self {
        Self { content: content.into(), moves: moves.to_vec() }
    }
}

/// Both choices, with the second put first if it is the likelier.
fn ranked(first: Meaning, second: Meaning, is_second_likelier: bool) -> Vec<Meaning> {
    let (likelier, mut other) = if is_second_likelier { (second, first) } else { (first, second) };
    other.moves.push(Move::Unlikely);
    vec![likelier, other]
}

/// One drawn board, with these moves added to each of its choices.
fn drawn(mut choices: Vec<Meaning>, moves: &[Move]) -> Boards {
    choices.iter_mut().for_each(|choice| choice.moves.extend(moves));
    vec![(Whereabouts::Drawn, choices)]
}

/// What it takes to believe in a square so small. `is_text_form` if one cell is just what we would write.
fn smallness(cells: &Cells, setting: &Context, is_text_form: bool) -> &'static [Move] {
    match cells.size().rows {
        order if setting.is_in_markup || setting.order == Some(order) => &[],
        1 if !is_text_form || !setting.is_only => &[Move::LoneCell],
        2 if setting.view == View::Words && !setting.may_be_oblong => &[Move::LoneCell],
        1 | 2 => &[Move::Tiny],
        _ => &[],
    }
}

/// Even rows that are no square are kept as a table, for the judge to call a mistake or a plan.
fn table(cells: &Cells, setting: &Context, values: Grid<String>, step: Move) -> Result<Boards, ReadError> {
    let size = cells.size();
    let is_unended = size.rows == 1
        && size.cols > 3
        && setting.hints.is_output
        && setting.is_all
        && cells.values().iter().all(|cell| cell.is_number());
    let is_table = setting.may_be_oblong
        && size.rows.min(size.cols) > 1
        && !field::symbols(cells.values().iter().copied()).is_empty();
    if size.rows > MOST_ROWS || (size.cols > 2 * MAX_SIDE || size.rows == size.cols) && !is_unended {
        Err(ReadError::TooBig(size))
    } else if is_table || is_unended {
        Ok(drawn(vec![Meaning::new(Content::Table(values), &[step])], &[]))
    } else {
        Err(ReadError::NotSquare(size))
    }
}
