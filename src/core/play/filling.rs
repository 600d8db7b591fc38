//! What stands on the board of a game.

use super::Kind;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::queens::Chessboard;
use crate::core::read;
use crate::core::text::{excerpt, write};

/// Something that is not a [`Filling`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadFilling(String);

fn bad(cause: impl ToString) -> BadFilling {
    BadFilling(cause.to_string())
}

/// A square board of a playable size, with a small number in each cell: 0 for empty, 1 for a queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    puzzle: Puzzle,
    pub(super) values: Grid<u8>,
}

impl Filling {
    /// An empty board of that kind.
    pub fn blank(kind: Kind) -> Self {
        Self { puzzle: kind.puzzle(), values: Grid::filled(Size::square(kind.size()), 0) }
    }

    /// Accepts a position of a playable size whose numbers are the puzzle's own.
    pub fn from_position(position: &Position) -> Result<Self, BadFilling> {
        let (puzzle, size) = (position.puzzle(), position.size());
        Kind::sizes(puzzle).check(size.rows).map_err(bad)?;
        if !size.is_square() {
            return Err(bad(format!("A game has a square board, not {size}.")));
        }
        let (mut filling, table) = (Self { puzzle, values: Grid::filled(size, 0) }, position.table());
        let greatest = filling.greatest();
        for cell in position.filled() {
            let value = match puzzle {
                Puzzle::Queens | Puzzle::Regions => Some(1),
                Puzzle::Magic | Puzzle::Latin => table[cell].parse().ok(),
            };
            let refusal =
                || bad(format!("“{}”, in {cell}, must be from 1 to {greatest}.", excerpt(&table[cell])));
            filling.values[cell] =
                value.filter(|value| (1..=greatest).contains(value)).ok_or_else(refusal)?;
        }
        Ok(filling)
    }

    /// Reads what [`Filling::in_link`] wrote. A list of queens needs `side`; a square tells its own.
    pub fn from_link(puzzle: Puzzle, side: usize, text: &str) -> Result<Self, BadFilling> {
        Self::from_position(&match puzzle {
            Puzzle::Queens | Puzzle::Regions => {
                let mut board = Chessboard::new(side, side).map_err(bad)?;
                board.place_from_link(text).map_err(bad)?;
                Position::Queens(board)
            }
            Puzzle::Magic | Puzzle::Latin => {
                Position::from_table(puzzle, &read::compact(text).map_err(bad)?).map_err(bad)?
            }
        })
    }

    /// Queens as `1.2,3.5`, or a square's rows as `8,,6/,5,/4,,`.
    pub fn in_link(&self) -> String {
        match self.position() {
            Position::Queens(board) => board.queens_in_link(),
            square @ (Position::Regions(_) | Position::Magic(_) | Position::Latin(_)) => {
                write::compact(&square.table())
            }
        }
    }

    /// The same as a position, to check, count or print.
    pub fn position(&self) -> Position {
        let text = |&value: &u8| match (value, self.puzzle) {
            (0, _) => String::new(),
            (_, Puzzle::Queens | Puzzle::Regions) => "Q".to_owned(),
            (_, Puzzle::Magic | Puzzle::Latin) => value.to_string(),
        };
        Position::from_table(self.puzzle, &self.values.map(text))
            .expect("a filling is a small square of small numbers")
    }

    /// Which puzzle it belongs to.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The side of the board.
    pub fn side(&self) -> usize {
        self.values.size().rows
    }

    /// The value in each cell.
    pub fn values(&self) -> &Grid<u8> {
        &self.values
    }

    /// The greatest value that a cell may hold.
    pub fn greatest(&self) -> u8 {
        match self.puzzle {
            Puzzle::Queens | Puzzle::Regions => 1,
            Puzzle::Magic => self.values.size().area() as u8,
            Puzzle::Latin => self.side() as u8,
        }
    }

    /// What the lines of a magic square of this side add up to.
    pub fn constant(&self) -> usize {
        self.side() * (self.values.size().area() + 1) / 2
    }

    /// The cells that hold something.
    pub fn filled(&self) -> Vec<Cell> {
        self.values.cells_where(|&value| value != 0)
    }

    /// How many more cells a solution fills.
    pub fn to_go(&self) -> usize {
        let goal = self.copies() * usize::from(self.greatest());
        goal.saturating_sub(self.values.values().iter().filter(|&&value| value != 0).count())
    }

    /// Whether it is full, and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.position().check(Terms::default()).is_solved()
    }

    /// How often each value is in a solution.
    fn copies(&self) -> usize {
        match self.puzzle {
            Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => self.side(),
            Puzzle::Magic => 1,
        }
    }

    /// Whether a solution has no more of this value than are here already.
    pub fn is_used_up(&self, value: u8) -> bool {
        self.values.values().iter().filter(|&&other| other == value).count() >= self.copies()
    }

    /// The cells that hold something other than the solution does.
    pub fn mistakes(&self, solution: &Self) -> Vec<Cell> {
        let mut cells = self.filled();
        cells.retain(|&cell| solution.values.get(cell) != Some(&self.values[cell]));
        cells
    }

    /// Calls `visit` with each cell that cannot hold the value that `cell` holds, and with `cell` itself.
    pub(super) fn for_rivals(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        let size = self.values.size();
        match self.puzzle {
            Puzzle::Magic => size.cells().for_each(visit),
            Puzzle::Latin => {
                for other in 0..size.rows {
                    visit(Cell::new(cell.row, other));
                    visit(Cell::new(other, cell.col));
                }
            }
            Puzzle::Queens | Puzzle::Regions => {
                cell.lines().iter().flat_map(|line| line.cells(size)).for_each(visit)
            }
        }
    }
}
