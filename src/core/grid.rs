//! Rectangles of cells, and the lines that run through them.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};

/// The most rows or columns that any puzzle has.
pub const MAX_SIDE: usize = 99;

/// A place on a grid, counted from 0 from the top left.
///
/// It displays the way people count, from 1:
///
/// ```
/// # use quadrille::core::grid::Cell;
/// assert_eq!(Cell::new(0, 4).to_string(), "row 1, column 5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Its row, its column and its two diagonals.
    pub fn lines(self) -> [Line; 4] {
        [
            Line::Row(self.row),
            Line::Column(self.col),
            Line::Falling(self.col as isize - self.row as isize),
            Line::Rising(self.row + self.col),
        ]
    }

    /// The cells that share a side with it. Those to the right and below may be off a grid.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
            Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(across)?))
        })
    }

    /// The cells after this one on the straightest way to another, which is the last of them.
    pub fn way_to(self, to: Self) -> impl Iterator<Item = Self> {
        let steps = self.row.abs_diff(to.row).max(self.col.abs_diff(to.col));
        let between = move |from, to, step| (from * (steps - step) + to * step + steps / 2) / steps;
        (1..=steps)
            .map(move |step| Self::new(between(self.row, to.row, step), between(self.col, to.col, step)))
    }

    /// The line that joins two different cells, if there is one.
    pub fn line_to(self, other: Self) -> Option<Line> {
        let shared = self.lines().into_iter().find(|line| line.contains(other));
        shared.filter(|_| self != other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A rectangle.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// A square.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether the cell is inside.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether it is a square that a puzzle can have: 1×1 to 99×99.
    pub(crate) const fn is_square(self) -> bool {
        self.rows == self.cols && 0 < self.rows && self.rows <= MAX_SIDE
    }

    /// The cell at that place in reading order.
    #[inline]
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Line {
    /// The row with this index.
    Row(usize),
    /// The column with this index.
    Column(usize),
    /// The diagonal ↘ on which column − row has this value.
    Falling(isize),
    /// The diagonal ↗ on which row + column has this value.
    Rising(usize),
}

impl Line {
    /// Whether the line runs through the cell.
    pub fn contains(self, cell: Cell) -> bool {
        cell.lines().contains(&self)
    }

    /// The line's cells on a grid of that size, in reading order.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> + Clone {
        let length = match self {
            Self::Row(_) => size.cols,
            _ => size.rows,
        };
        // A diagonal's column wraps round to a huge number where it leaves the grid.
        let nth = move |i: usize| match self {
            Self::Row(row) => Cell::new(row, i),
            Self::Column(col) => Cell::new(i, col),
            Self::Falling(offset) => Cell::new(i, i.wrapping_add_signed(offset)),
            Self::Rising(sum) => Cell::new(i, sum.wrapping_sub(i)),
        };
        (0..length).map(nth).filter(move |&cell| size.contains(cell))
    }

    /// Every row of a square, then every column.
    pub(crate) fn rows_and_columns(order: usize) -> impl Iterator<Item = Self> + Clone {
        (0..order).map(Self::Row).chain((0..order).map(Self::Column))
    }

    /// The two diagonals that join a square's corners.
    pub(crate) fn long_diagonals(order: usize) -> [Self; 2] {
        [Self::Falling(0), Self::Rising(order.saturating_sub(1))]
    }
}

/// A value for each cell of a rectangle.
///
/// ```
/// # use quadrille::core::grid::{Cell, Grid};
/// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).expect("the rows are equally long");
/// assert_eq!(grid[Cell::new(1, 0)], 4);
/// assert_eq!(grid.size().to_string(), "2×3");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "(Size, Vec<T>)")]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// The same value in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    /// Asks for the value of each cell, in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            for col in 0..size.cols {
                values.push(value(Cell { row, col }));
            }
        }
        Self { size, values }
    }

    /// A grid of these rows, or `None` if they differ in length.
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Option<Self> {
        let (mut size, mut values) = (Size::default(), Vec::new());
        for row in rows {
            values.extend(row);
            if size.rows == 0 {
                size.cols = values.len();
            }
            size.rows += 1;
            if values.len() != size.area() {
                return None;
            }
        }
        Some(Self { size, values })
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or `None` off the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        self.values.chunks(self.size.cols.max(1))
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    /// The cells whose value passes the test, in reading order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> Vec<Cell> {
        let passing = self.iter().filter(|(_, value)| test(value));
        passing.map(|(cell, _)| cell).collect()
    }

    /// A grid of the same size with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let values = self.values.iter().map(convert).collect();
        Grid { size: self.size, values }
    }

    /// Exchanges the values of two cells.
    ///
    /// # Panics
    /// If either is off the grid.
    pub fn swap(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.offset(a), self.offset(b));
        self.values.swap(a, b);
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "a cell off the grid");
        cell.row * self.size.cols + cell.col
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size, &self.values).serialize(serializer)
    }
}

/// A size, and a value for each cell in reading order.
impl<T> TryFrom<(Size, Vec<T>)> for Grid<T> {
    type Error = &'static str;

    fn try_from((size, values): (Size, Vec<T>)) -> Result<Self, Self::Error> {
        let fits = size.rows.checked_mul(size.cols) == Some(values.len());
        fits.then_some(Self { size, values }).ok_or("a grid has one value for each cell")
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
