//! The boards that the test driver asks for.

use std::collections::HashSet;
use std::fmt;

use crate::core::grid::{Cell, Line, Size};
use crate::core::queens::Chessboard;

/// Square, wide, tall and one-line boards.
const SIZES: [Size; 6] =
    [Size::square(5), Size::new(3, 7), Size::new(7, 3), Size::new(1, 5), Size::new(5, 1), Size::square(1)];

const SPECIAL_CASES: &[&str] = &[
    // Safe pairs that a wrong test of diagonals, or a wrap round the edge, takes for attacks.
    "5x5 2,2 0,1",
    "5x5 2,2 3,4",
    "5x5 0,4 1,0",
    "5x5 1,4 3,1",
    "5x5 1,0 2,4",
    "3x7 0,0 2,6",
    "3x7 0,5 1,3",
    "7x3 0,0 6,2",
    "7x3 5,0 3,1",
    // Solutions.
    "5x5 0,0 1,2 2,4 3,1 4,3",
    "3x7 0,4 1,6 2,1",
    "7x3 4,0 6,1 1,2",
    // An attack among other queens, placed early, late or apart.
    "5x5 1,1 1,3 4,2",
    "5x5 1,1 4,2 3,3",
    "5x5 4,2 1,1 3,1",
    "5x5 0,0 1,2 2,4 3,1 4,4",
    // Queens that would attack, if any were left behind.
    "5x5 0,0 1,1 clear",
    "5x5 2,2 clear 1,1",
    "5x5 4,4 0,4 4,0 clear 0,0",
    "3x7 2,6 clear 2,0",
    "7x3 6,2 clear 0,2",
    "5x5 0,1 clear 1,1 3,3",
];

/// No case of the driver's has more steps than this beyond a queen for each square. Pasted text might.
const SPARE_STEPS: usize = 10;

/// A way for one queen to attack another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row,
    Column,
    Falling,
    Rising,
}

impl From<Line> for Direction {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(_) => Self::Row,
            Line::Column(_) => Self::Column,
            Line::Falling(_) => Self::Falling,
            Line::Rising(_) => Self::Rising,
        }
    }
}

/// It displays as `4x7 0,0 1,1 clear 0,1`, and counts from 0 as the class does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub size: Size,
    /// Placed, and then taken off by `clearBoard`.
    pub cleared: Vec<Cell>,
    /// In the order in which they are placed.
    pub placed: Vec<Cell>,
}

impl Case {
    fn new(size: Size, placed: Vec<Cell>) -> Self {
        Self { size, cleared: Vec::new(), placed }
    }

    pub fn board(&self) -> Chessboard {
        Chessboard::new(self.size.rows, self.size.cols)
            .expect("a case is the size of a board")
            .with_queens(self.placed.iter().copied())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let (rows, cols) = pair(words.next()?, 'x')?;
        let size = Chessboard::new(rows, cols).ok()?.size();
        let mut case = Self::new(size, Vec::new());
        for word in words.take(size.area() + SPARE_STEPS) {
            if word == "clear" {
                case.cleared.append(&mut case.placed);
            } else {
                let (row, col) = pair(word, ',')?;
                case.placed.push(Some(Cell::new(row, col)).filter(|&cell| size.contains(cell))?);
            }
        }
        Some(case)
    }

    /// Each direction of attack, near and far, from each corner and the middle of boards of each shape; safe
    /// boards that look like attacks; and boards after `clearBoard`.
    pub fn all() -> Vec<Self> {
        let mut boards = HashSet::new();
        let regular = SIZES.into_iter().flat_map(Self::of_size).filter(|case| boards.insert(case.board()));
        regular.chain(SPECIAL_CASES.iter().copied().filter_map(Self::parse)).collect()
    }

    fn of_size(size: Size) -> Vec<Self> {
        let mut cases = vec![Self::new(size, Vec::new())];
        for from in corners_and_middle(size) {
            cases.push(Self::new(size, vec![from]));
            let targets = from.lines().into_iter().flat_map(|line| nearest_and_furthest(from, line, size));
            cases.extend(targets.map(|to| Self::new(size, vec![from, to])));
        }
        cases
    }
}

fn pair(text: &str, separator: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn corners_and_middle(size: Size) -> [Cell; 5] {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    [(0, 0), (bottom, right), (0, right), (bottom, 0), (bottom / 2, right / 2)]
        .map(|(row, col)| Cell::new(row, col))
}

fn nearest_and_furthest(from: Cell, line: Line, size: Size) -> impl Iterator<Item = Cell> {
    let others = line.cells(size).filter(|&to| to != from);
    let how_far = |&to: &Cell| distance(from, to);
    others.clone().min_by_key(how_far).into_iter().chain(others.max_by_key(how_far))
}

/// In a king's moves.
pub fn distance(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col))
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.size.rows, self.size.cols)?;
        if !self.cleared.is_empty() {
            write_cells(f, &self.cleared)?;
            write!(f, " clear")?;
        }
        write_cells(f, &self.placed)
    }
}

fn write_cells(f: &mut fmt::Formatter<'_>, cells: &[Cell]) -> fmt::Result {
    cells.iter().try_for_each(|cell| write!(f, " {},{}", cell.row, cell.col))
}
