//! A game's rules: its houses, and which cells are rivals.

use crate::core::grid::{Cell, Line, Size};
use crate::core::puzzle::Puzzle;
use crate::core::regions::{Map, Region};

/// Cells among which a solution has each value exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    /// The row with this index.
    Row(usize),
    /// The column with this index.
    Column(usize),
    /// A region of a map.
    Region(Region),
    /// The whole of a magic square.
    Board,
}

/// All that a solution must do, apart from keeping the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    puzzle: Puzzle,
    side: usize,
    map: Option<Map>,
    houses: Vec<House>,
    /// The cells of each house, at its [`Rules::index`].
    cells: Vec<Vec<Cell>>,
}

impl Rules {
    /// A game of Regions has no map until it is dealt.
    pub(super) fn new(puzzle: Puzzle, side: usize, map: Option<Map>) -> Self {
        let regions = map.iter().flat_map(Map::regions).map(House::Region);
        let houses: Vec<House> = match puzzle {
            Puzzle::Magic => vec![House::Board],
            Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => {
                regions.chain((0..side).map(House::Row)).chain((0..side).map(House::Column)).collect()
            }
        };
        let mut rules = Self { puzzle, side, map, houses, cells: Vec::new() };
        let last = rules.houses.iter().map(|&house| rules.index(house)).max().unwrap_or(0);
        let mut cells = vec![Vec::new(); last + 1];
        for cell in rules.size().cells() {
            rules.houses_of(cell).for_each(|house| cells[rules.index(house)].push(cell));
        }
        rules.cells = cells;
        rules
    }

    /// Which puzzle they belong to.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The side of the board.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::square(self.side)
    }

    /// The regions, in a game that has them.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// Whether the one value is a queen, so that most cells stay empty, and a mark is a cross.
    pub fn has_queens(&self) -> bool {
        self.greatest() == 1
    }

    /// The greatest value that a cell may hold.
    pub fn greatest(&self) -> u8 {
        match self.puzzle {
            Puzzle::Queens | Puzzle::Regions => 1,
            Puzzle::Magic => self.size().area() as u8,
            Puzzle::Latin => self.side as u8,
        }
    }

    /// How often each value is in a solution.
    pub fn copies(&self) -> usize {
        match self.puzzle {
            Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => self.side,
            Puzzle::Magic => 1,
        }
    }

    /// What the lines of a magic square of this side add up to.
    pub fn constant(&self) -> usize {
        self.side * (self.size().area() + 1) / 2
    }

    /// Every house: regions, then rows, then columns.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cells of one of these houses, in reading order.
    pub fn cells(&self, house: House) -> &[Cell] {
        self.cells.get(self.index(house)).map_or(&[], Vec::as_slice)
    }

    /// The houses that a cell is in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + use<> {
        let (row, column) = (Some(House::Row(cell.row)), Some(House::Column(cell.col)));
        let houses = match self.puzzle {
            Puzzle::Magic => [Some(House::Board), None, None],
            Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => {
                [row, column, self.map.as_ref().map(|map| House::Region(map.squares()[cell]))]
            }
        };
        houses.into_iter().flatten()
    }

    /// Whether two cells cannot hold the same value.
    #[inline]
    pub fn are_rivals(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        let shares_a_house = || self.houses_of(a).zip(self.houses_of(b)).any(|(a, b)| a == b);
        a != b && (down == across && down <= self.reach() || shares_a_house())
    }

    /// Calls `visit` with each rival of a cell, some more than once, and with the cell itself.
    #[inline]
    pub(super) fn for_rivals(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        for house in self.houses_of(cell) {
            self.cells(house).iter().copied().for_each(&mut visit);
        }
        for step in 1..=self.reach() {
            for row in [cell.row.wrapping_sub(step), cell.row + step] {
                let corners = [cell.col.wrapping_sub(step), cell.col + step].map(|col| Cell::new(row, col));
                corners.into_iter().filter(|&corner| self.size().contains(corner)).for_each(&mut visit);
            }
        }
    }

    /// The lines that must add up to the constant, if this is a magic square.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::rows_and_columns(self.side).chain(Line::long_diagonals(self.side))
    }

    /// A small number that no other of its houses has.
    #[inline]
    pub(super) fn index(&self, house: House) -> usize {
        match house {
            House::Board => 0,
            House::Row(row) => row,
            House::Column(col) => self.side + col,
            House::Region(region) => 2 * self.side + region.index(),
        }
    }

    /// How far along its diagonals a cell has rivals.
    fn reach(&self) -> usize {
        match self.puzzle {
            Puzzle::Queens => self.side,
            Puzzle::Regions => 1,
            Puzzle::Magic | Puzzle::Latin => 0,
        }
    }
}
