//! What stands on the board of a game.

use std::sync::Arc;

use super::{Kind, Rules};
use crate::core::grid::{Cell, Grid};
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::queens::Chessboard;
use crate::core::read;
use crate::core::regions::{Board, Map};
use crate::core::text::{excerpt, write};

/// Something that is not a [`Filling`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadFilling(String);

fn bad(cause: impl ToString) -> BadFilling {
    BadFilling(cause.to_string())
}

/// A game's rules, and a small number in each cell: 0 for empty, 1 for a queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    rules: Arc<Rules>,
    pub(super) values: Grid<u8>,
}

impl Filling {
    fn empty(rules: Rules) -> Self {
        Self { values: Grid::filled(rules.size(), 0), rules: Arc::new(rules) }
    }

    /// An empty board of that kind. One for Regions has no regions yet.
    pub fn blank(kind: Kind) -> Self {
        Self::empty(Rules::new(kind.puzzle(), kind.size(), None))
    }

    /// Accepts a position of a playable size whose numbers are the puzzle's own.
    pub fn from_position(position: &Position) -> Result<Self, BadFilling> {
        let (puzzle, size) = (position.puzzle(), position.size());
        Kind::playable_sizes(puzzle).check(size.rows).map_err(bad)?;
        if !size.is_square() {
            return Err(bad(format!("A game has a square board, not {size}.")));
        }
        let map = position.as_regions().map(Board::map).transpose().map_err(bad)?;
        let (mut filling, table) = (Self::empty(Rules::new(puzzle, size.rows, map)), position.table());
        let greatest = filling.greatest();
        for cell in position.filled() {
            let value = if filling.rules.has_queens() { Some(1) } else { table[cell].parse().ok() };
            let refusal =
                || bad(format!("“{}”, in {cell}, must be from 1 to {greatest}.", excerpt(&table[cell])));
            filling.values[cell] =
                value.filter(|value| (1..=greatest).contains(value)).ok_or_else(refusal)?;
        }
        Ok(filling)
    }

    /// Reads what [`Filling::in_link`] wrote. A list of queens needs `side`; the others tell their own.
    pub fn from_link(puzzle: Puzzle, side: usize, text: &str) -> Result<Self, BadFilling> {
        Self::from_position(&match puzzle {
            Puzzle::Queens => {
                let mut board = Chessboard::new(side, side).map_err(bad)?;
                board.place_from_link(text).map_err(bad)?;
                Position::Queens(board)
            }
            Puzzle::Regions => Position::Regions(text.parse().map_err(bad)?),
            Puzzle::Magic | Puzzle::Latin => {
                Position::from_table(puzzle, &read::compact(text).map_err(bad)?).map_err(bad)?
            }
        })
    }

    /// Queens as `1.2,3.5`, a square's rows as `8,,6/,5,/4,,`, or a map's as `AaBB/CABB/…`, with a small letter
    /// where a queen stands. With the side, that tells both the rules and the values.
    pub fn in_link(&self) -> String {
        match self.position() {
            Position::Queens(board) => board.queens_in_link(),
            Position::Regions(board) => write::join(&board.table(), "", "/"),
            square @ (Position::Magic(_) | Position::Latin(_)) => write::compact(&square.table()),
        }
    }

    /// The same as a position, to check, count or print.
    pub fn position(&self) -> Position {
        if let Some(map) = self.rules.map() {
            return Position::Regions(Board::from(map.clone()).with_queens(self.filled()));
        }
        let text = |&value: &u8| match value {
            0 => String::new(),
            _ if self.rules.has_queens() => "Q".to_owned(),
            _ => value.to_string(),
        };
        Position::from_table(self.puzzle(), &self.values.map(text))
            .expect("a filling is a small square of small numbers")
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Which puzzle it belongs to.
    pub fn puzzle(&self) -> Puzzle {
        self.rules.puzzle()
    }

    /// The side of the board.
    pub fn side(&self) -> usize {
        self.rules.side()
    }

    /// The value in each cell.
    pub fn values(&self) -> &Grid<u8> {
        &self.values
    }

    /// The greatest value that a cell may hold.
    pub fn greatest(&self) -> u8 {
        self.rules.greatest()
    }

    /// The cells that hold something.
    pub fn filled(&self) -> Vec<Cell> {
        self.values.cells_where(|&value| value != 0)
    }

    /// How many more cells a solution fills.
    pub fn to_go(&self) -> usize {
        let goal = self.rules.copies() * usize::from(self.greatest());
        goal.saturating_sub(self.values.values().iter().filter(|&&value| value != 0).count())
    }

    /// Whether it is full, and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.position().check(Terms::default()).is_solved()
    }

    /// Whether a solution has no more of this value than are here already.
    pub fn is_used_up(&self, value: u8) -> bool {
        self.values.values().iter().filter(|&&other| other == value).count() >= self.rules.copies()
    }

    /// The cells that hold something other than the solution does.
    pub fn mistakes(&self, solution: &Self) -> Vec<Cell> {
        let mut cells = self.filled();
        cells.retain(|&cell| solution.values.get(cell) != Some(&self.values[cell]));
        cells
    }
}

impl From<Map> for Filling {
    fn from(map: Map) -> Self {
        Self::empty(Rules::new(Puzzle::Regions, map.side(), Some(map)))
    }
}
