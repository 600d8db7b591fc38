//! Queens, watching a loop find out whether they are safe. Each test is a step, and so is the answer.

use super::listing::Listing;
use crate::core::grid::Cell;
use crate::core::link::Link;
use crate::core::queens::{Along, Chessboard, PairTest};
use crate::present::{self, Judgement, Marks, Moment, Occupant, Pen, Scene, Shown, Stroke, links};

pub const PATH: &str = "queens/safety";

pub const HOW: &[&str] = &[
    "The queens are safe if no two of them share a row, a column or a diagonal. So take each queen, and test her \
     against each later one. Two queens share a diagonal when they are as many rows apart as columns.",
    "Click a square to place a queen or take her off. Space plays and pauses, and the left and right arrow keys \
     take one step.",
];

const CODE: &str = "\
for i = 0 to queens − 1
  for j = i + 1 to queens − 1
    if row[i] = row[j]
    or col[i] = col[j]
    or |row[i]−row[j]| = |col[i]−col[j]|
      answer “not safe”, and stop
answer “safe”";
const NOTE: &str = "Queen i is at row[i], col[i], counting from 0. j starts at i + 1, so that no queen is tested \
    against herself. |…| drops a minus sign.";
const FIRST_QUEEN: usize = 1;
const SECOND_QUEEN: usize = 2;
const NOT_SAFE: usize = 6;
const SAFE: usize = 7;

fn line_of(along: Along) -> usize {
    match along {
        Along::Row => 3,
        Along::Column => 4,
        Along::Diagonal => 5,
    }
}

/// Opens these queens, or an example if they make no pair.
pub fn link(board: &Chessboard) -> Link {
    let example = [(0, 1), (1, 3), (2, 0), (3, 5), (4, 2)].map(|(row, col)| Cell::new(row, col));
    let example = Chessboard::default().with_queens(example);
    links::to_board(PATH, if board.queens().len() < 2 { &example } else { board })
}

/// Opens a board that a program has misjudged, at the test that it missed if there is one.
pub fn link_to_attack(board: &Chessboard) -> Link {
    let tests = board.pair_tests();
    let attack = tests.last().filter(|test| test.is_attack);
    links::to_board(PATH, board)
        .with_some("step", attack.map(|_| tests.len()))
        .with_some("line", attack.map(|test| line_of(test.along)))
}

/// The loop on one board, stopped after so many steps.
pub struct Watch<'a> {
    board: &'a Chessboard,
    tests: Vec<PairTest>,
    step: usize,
}

impl<'a> Watch<'a> {
    /// A step past the last is the last.
    pub fn new(board: &'a Chessboard, step: usize) -> Self {
        let tests = board.pair_tests();
        Self { board, step: step.min(tests.len() + 1), tests }
    }

    fn is_answered(&self) -> bool {
        self.step > self.tests.len()
    }

    /// The test that this step makes, or the one that has settled the answer.
    fn test(&self) -> Option<(PairTest, [Cell; 2])> {
        let test = match self.is_answered() {
            true => self.tests.last().filter(|test| test.is_attack)?,
            false => self.tests.get(self.step.checked_sub(1)?)?,
        };
        Some((*test, test.pair.map(|index| self.board.queens()[index])))
    }

    pub fn show(&self) -> Shown {
        let (step, last) = (self.step, self.tests.len() + 1);
        let moment = Moment { step, last, sentence: self.sentence().to_owned(), ..Moment::default() };
        // Its findings would count rows from 1, beside a loop that counts from 0.
        let judgement = Judgement { findings: Vec::new(), ..present::queens::invite(self.board) };
        Shown { scene: self.scene(), judgement, moment: Some(moment) }
    }

    /// The line that is being tested is marked as attacked.
    fn scene(&self) -> Scene {
        let mut scene = present::queens::scene(&self.board.with_queens([]), false);
        for &queen in self.board.queens() {
            scene.looks[queen].content = Occupant::Queen;
        }
        let Some((test, pair @ [first, second])) = self.test() else { return scene };
        let mut line = self.board.attacked_from(first);
        line.retain(|&cell| test.along.joins(first, cell) && !self.board.has_queen(cell));
        scene.mark(&line, Marks::THREATENED);
        scene.mark(&pair, if test.is_attack { Marks::CONFLICT } else { Marks::CURRENT });
        scene.strokes.extend(test.is_attack.then(|| Stroke::between(Pen::Conflict, first, second)));
        Scene { latest: Some(second), ..scene }
    }

    fn sentence(&self) -> &'static str {
        match self.test().map(|(test, _)| (test.along, test.is_attack)) {
            None if self.step == 0 => "Each queen is tested against each later one. Press play to watch.",
            None if self.tests.is_empty() => "There is no pair to test, so the answer is “safe”.",
            None => "No pair shares a line. Only now, after both loops, is the answer “safe”.",
            Some(_) if self.is_answered() => "One attack is enough, so the answer is “not safe”.",
            Some((Along::Row, false)) => "Are these two queens in the same row? No.",
            Some((Along::Row, true)) => "Are these two queens in the same row? Yes!",
            Some((Along::Column, false)) => "In the same column? No.",
            Some((Along::Column, true)) => "In the same column? Yes!",
            Some((Along::Diagonal, false)) => "As many rows apart as columns? No, so this pair is safe.",
            Some((Along::Diagonal, true)) => "As many rows apart as columns? Yes, so they share a diagonal!",
        }
    }

    pub fn listing(&self) -> Listing {
        let mut listing = Listing::new(CODE, NOTE);
        listing.set("queens", self.board.queens().len());
        let mut current = self.is_answered().then_some(SAFE);
        if let Some((PairTest { pair: [i, j], along, is_attack }, [a, b])) = self.test() {
            let names = ["i", "row[i]", "col[i]", "j", "row[j]", "col[j]"];
            names
                .into_iter()
                .zip([i, a.row, a.col, j, b.row, b.col])
                .for_each(|(name, value)| listing.set(name, value));
            listing.run(FIRST_QUEEN, i.to_string());
            listing.run(SECOND_QUEEN, j.to_string());
            let sides = [(a.row, b.row), (a.col, b.col), (a.row.abs_diff(b.row), a.col.abs_diff(b.col))];
            for (line, (left, right)) in (line_of(Along::Row)..=line_of(along)).zip(sides) {
                let sign = if line == line_of(along) && is_attack { '=' } else { '≠' };
                listing.run(line, format!("{left} {sign} {right}"));
            }
            current = Some(if self.is_answered() { NOT_SAFE } else { line_of(along) });
        }
        Listing { current, ..listing }
    }
}
