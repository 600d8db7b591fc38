//! The cases that the test driver runs. They are part of its format: other cases need another number.

use std::collections::HashSet;

use super::condition::distance;
use super::{Action, Case};
use crate::core::grid::{Cell, Line, Size};

/// Odd and even sides; square, wide, tall and one-line boards.
const SIZES: [Size; 8] = [
    Size::square(1),
    Size::square(2),
    Size::new(1, 6),
    Size::new(5, 1),
    Size::new(3, 6),
    Size::square(5),
    Size::new(7, 4),
    Size::square(8),
];

const EIGHT_QUEENS: &str = "8x8 0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3";

const SPECIAL_CASES: &[&str] = &[
    // Safe pairs that a wrong test of diagonals, or a wrap round the edge, takes for attacks.
    "5x5 2,2 0,1",
    "5x5 2,2 3,4",
    "5x5 0,4 1,0",
    "5x5 1,4 3,1",
    "5x5 1,0 2,4",
    "5x5 4,1 0,2",
    "3x6 0,0 2,5",
    "7x4 0,0 6,2",
    // Attacks that touch no edge.
    "8x8 3,2 3,4",
    "8x8 5,5 2,5",
    "8x8 2,1 6,5",
    "8x8 5,3 2,6",
    // Long reaches, and numbers with two digits.
    "12x12 0,0 11,11",
    "12x12 11,0 0,11",
    "12x12 1,11 11,2",
    "12x12 10,9 11,10",
    "2x20 1,0 1,19",
    "2x20 0,1 1,17",
    "20x2 0,1 19,1",
    // Solutions.
    "4x4 0,1 1,3 2,0 3,2",
    EIGHT_QUEENS,
    "10x10 0,1 1,3 2,5 3,7 4,9 5,0 6,2 7,4 8,6 9,8",
    // One attack among many queens, placed early, late or apart.
    "5x5 1,1 1,3 4,2",
    "5x5 4,2 1,1 3,1",
    "8x8 0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,1",
    "8x8 0,0 1,4 2,7 3,5 4,2 6,1 7,2",
    "10x10 0,1 1,3 2,5 3,7 4,9 5,0 6,2 7,4 8,6 9,6",
    // Three on a line, and more queens than rows.
    "5x5 2,0 2,2 2,4",
    "5x5 0,0 2,2 4,4",
    "4x4 0,1 1,3 2,0 3,2 3,3",
    "2x2 0,0 0,1 1,0 1,1",
    // Twice on one square.
    "2x2 0,1 0,1",
    "5x5 1,1 3,2 1,1",
    // Queens that would attack, if any were left behind.
    "2x2 clear 0,1",
    "2x2 0,0 1,1 clear",
    "5x5 2,2 clear 1,1",
    "5x5 2,2 clear 2,2 2,4",
    "5x5 4,4 0,4 4,0 0,0 clear 2,2",
    "5x5 0,1 clear 1,1 clear 2,1",
    "3x6 2,5 0,5 clear 2,0",
    "3x6 0,0 clear 2,5 0,5",
    "7x4 6,3 6,0 clear 0,3",
    "7x4 0,0 clear 6,3 6,0",
    "8x8 0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3 clear 7,0",
    "4x4 0,0 0,1 0,2 0,3 1,0 1,1 1,2 1,3 2,0 2,1 2,2 2,3 3,0 3,1 3,2 3,3 clear",
    // Two boards at once.
    "5x5 0,0 other 1,2",
    "5x5 0,0 4,4 other",
    // An answer that would be out of date.
    "2x2 ask 0,1",
    "5x5 0,0 ask 1,2",
    "5x5 0,0 ask 4,4",
    "5x5 0,0 4,4 ask 1,2",
    "5x5 0,0 4,4 ask clear",
    "5x5 0,0 4,4 ask clear 0,0 1,2",
    "5x5 0,0 1,2 ask clear 0,0 4,4",
];

/// Every case, each after its controls.
pub fn cases() -> Vec<Case> {
    let parse = |case| Case::parse(case).expect("a special case is a case");
    let (mut boards, mut seen) = (HashSet::new(), HashSet::new());
    let regular = SIZES.into_iter().flat_map(of_size).filter(|case| boards.insert(case.board()));
    let all = regular
        .chain(SIZES.map(cleared))
        .chain(with_one_attack(&parse(EIGHT_QUEENS)))
        .chain(SPECIAL_CASES.iter().copied().map(parse));
    all.flat_map(after_controls).filter(|case| seen.insert(case.clone())).collect()
}

/// For every other queen of a solution and each line through her: one more queen, as far along it as can be, in
/// place of those others that the newcomer would attack.
fn with_one_attack(solution: &Case) -> Vec<Case> {
    let (size, queens) = (solution.size, solution.placed());
    let attacked = |target: Cell, line: Line| {
        let newcomer =
            line.cells(size).filter(|&cell| cell != target).max_by_key(|&cell| distance(target, cell))?;
        let kept =
            queens.iter().copied().filter(|&queen| queen == target || queen.line_to(newcomer).is_none());
        Some(Case::placing(size, kept.chain([newcomer])))
    };
    let targets = queens.iter().step_by(2);
    targets.flat_map(|&target| target.lines().map(|line| attacked(target, line))).flatten().collect()
}

fn after_controls(case: Case) -> Vec<Case> {
    case.controls().into_iter().flat_map(after_controls).chain([case]).collect()
}

/// From each corner and the middle: a lone queen, her neighbours, and as many safe queens as then fit. Also the
/// two ends of every line.
fn of_size(size: Size) -> Vec<Case> {
    let mut boards = Vec::new();
    for from in corners_and_middle(size) {
        boards.extend([vec![from], safe_with(from, size)]);
        let nearest = |line: Line| line.cells(size).find(|&to| distance(from, to) == 1);
        boards.extend(from.lines().into_iter().filter_map(nearest).map(|to| vec![from, to]));
    }
    for line in size.cells().flat_map(Cell::lines) {
        let mut cells = line.cells(size);
        boards.extend(cells.next().zip(cells.last()).map(|(first, last)| vec![first, last]));
    }
    boards.into_iter().map(|queens| Case::placing(size, queens)).collect()
}

fn cleared(size: Size) -> Case {
    let [first, last, ..] = corners_and_middle(size).map(Action::Place);
    Case { size, actions: vec![last, Action::Clear, first] }
}

fn corners_and_middle(size: Size) -> [Cell; 5] {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    [(0, 0), (bottom, right), (0, right), (bottom, 0), (bottom / 2, right / 2)]
        .map(|(row, col)| Cell::new(row, col))
}

fn safe_with(first: Cell, size: Size) -> Vec<Cell> {
    let mut queens = vec![first];
    for cell in size.cells() {
        if cell != first && queens.iter().all(|queen| queen.line_to(cell).is_none()) {
            queens.push(cell);
        }
    }
    queens
}
