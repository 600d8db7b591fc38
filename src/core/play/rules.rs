//! A game's rules: its houses, and which cells are rivals.

use crate::core::grid::{Cell, Grid, Line, Size};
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

impl House {
    /// A small number that no other house of its board has.
    #[inline]
    pub(super) fn index(self, side: usize) -> usize {
        match self {
            Self::Board => 0,
            Self::Row(row) => row,
            Self::Column(col) => side + col,
            Self::Region(region) => 2 * side + region.index(),
        }
    }
}

/// All that a solution must do, apart from keeping the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    puzzle: Puzzle,
    side: usize,
    map: Option<Map>,
    houses: Vec<House>,
    /// The cells of each house, at its [`House::index`].
    cells: Vec<Vec<Cell>>,
    /// The indexes of each cell's houses. Only the first `homes_each` count.
    homes: Grid<[u8; 3]>,
    homes_each: usize,
    greatest: u8,
}

impl Rules {
    /// A game of Regions has no map until it is dealt.
    pub(super) fn new(puzzle: Puzzle, side: usize, map: Option<Map>) -> Self {
        let lines = (0..side).map(House::Row).chain((0..side).map(House::Column));
        let regions = map.iter().flat_map(Map::regions).map(House::Region);
        let (houses, homes_each, greatest) = match puzzle {
            Puzzle::Queens | Puzzle::Regions => {
                (regions.chain(lines).collect(), 2 + usize::from(map.is_some()), 1)
            }
            Puzzle::Magic => (vec![House::Board], 1, (side * side) as u8),
            Puzzle::Latin => (lines.collect(), 2, side as u8),
        };
        let homes = Grid::from_fn(Size::square(side), |cell| {
            let first = if homes_each == 1 { House::Board } else { House::Row(cell.row) };
            let region = map.as_ref().map_or(House::Board, |map| House::Region(map.squares()[cell]));
            [first, House::Column(cell.col), region].map(|house| house.index(side) as u8)
        });
        let mut cells = vec![Vec::new(); houses.iter().map(|house| house.index(side) + 1).max().unwrap_or(0)];
        for (cell, homes) in homes.iter() {
            homes[..homes_each].iter().for_each(|&home| cells[usize::from(home)].push(cell));
        }
        Self { puzzle, side, map, houses, cells, homes, homes_each, greatest }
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
    #[inline]
    pub fn greatest(&self) -> u8 {
        self.greatest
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
    #[inline]
    pub fn cells(&self, house: House) -> &[Cell] {
        self.cells.get(house.index(self.side)).map_or(&[], Vec::as_slice)
    }

    /// Whether the cell is in that house.
    pub fn is_in(&self, cell: Cell, house: House) -> bool {
        self.homes(cell).any(|home| home == house.index(self.side))
    }

    /// The indexes of the houses that a cell is in.
    #[inline]
    pub(super) fn homes(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.homes[cell][..self.homes_each].iter().map(|&home| home.into())
    }

    /// Whether two cells cannot hold the same value.
    #[inline]
    pub fn are_rivals(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        let shares_a_house = || self.homes(a).zip(self.homes(b)).any(|(a, b)| a == b);
        a != b && (down == across && down <= self.reach() || shares_a_house())
    }

    /// Calls `visit` with each rival of a cell, some more than once, and with the cell itself.
    #[inline]
    pub(super) fn for_rivals(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        for home in self.homes(cell) {
            self.cells[home].iter().copied().for_each(&mut visit);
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

    /// How far along its diagonals a cell has rivals.
    #[inline]
    fn reach(&self) -> usize {
        match self.puzzle {
            Puzzle::Queens => self.side,
            Puzzle::Regions => 1,
            Puzzle::Magic | Puzzle::Latin => 0,
        }
    }
}
