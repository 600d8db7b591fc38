//! The Siamese walk as a loop. It is written for the square as it is shown: turned, and in its own numbers.

use super::MagicSettings;
use super::story::{DOWN, UP_AND_RIGHT, turned};
use crate::core::grid::{Cell, Size};
use crate::core::magic::{self, Method, Reason};
use crate::present::build::listing::Listing;

pub const START: usize = 1;
const WRITE_FIRST: usize = 2;
pub const COUNT: usize = 3;
pub const NEXT_ROW: usize = 4;
pub const NEXT_COLUMN: usize = 5;
pub const TEST: usize = 6;
pub const MOVE: usize = 7;
const ELSE: usize = 8;
pub const SIDESTEP: usize = 9;
pub const WRITE: usize = 10;

const NOTE: &str = "An array counts its rows and columns from 0. % gives the remainder, and so wraps round. \
    Adding n first keeps it from going below 0.";
const OTHER_METHOD: &str = "This loop is the Siamese walk, which makes the odd orders. Choose one of those.";

/// An index moved by one, either way, and wrapped round.
fn moved(index: &str, way: isize, n: &str) -> String {
    if way < 0 { format!("({index} − 1 + {n}) % {n}") } else { format!("({index} + 1) % {n}") }
}

impl MagicSettings {
    /// The loop, as it writes the last of so many numbers.
    pub fn listing(self, step: Option<usize>) -> Listing {
        if Method::of(self.order) != Method::Siamese {
            return Listing::new(&self.code(), OTHER_METHOD);
        }
        let (mut listing, n) = (Listing::new(&self.code(), NOTE), self.order.get().to_string());
        listing.set("n", &n);
        let steps = magic::steps(self.order);
        let Some(index) = step.and_then(|step| step.checked_sub(1)) else { return listing };
        let cell_at = |index: usize| self.place(steps[index].change.cells()[0]);
        let (here, number) = (cell_at(index), self.numbers.number(index as i64 + 1));
        listing.set("number", number);
        listing.set("row", here.row);
        listing.set("col", here.col);
        let write = format!("[{}][{}] = {number}", here.row, here.col);
        if index == 0 {
            listing.run(START, format!("{}, {}", here.row, here.col));
            listing.run(WRITE_FIRST, write);
            return Listing { current: Some(START), ..listing };
        }

        let from = cell_at(index - 1);
        let blocker =
            if let Reason::Blocked { by } = steps[index].reason { Some(self.place(by)) } else { None };
        let (ahead, (down, right)) = (blocker.unwrap_or(here), turned(self, UP_AND_RIGHT));
        let worked = |from: usize, way, to: usize| format!("{} = {to}", moved(&from.to_string(), way, &n));
        listing.run(COUNT, number.to_string());
        listing.run(NEXT_ROW, worked(from.row, down, ahead.row));
        listing.run(NEXT_COLUMN, worked(from.col, right, ahead.col));
        listing.run(TEST, if blocker.is_some() { "no" } else { "yes" });
        listing.run(WRITE, write);
        let current = if blocker.is_some() {
            listing.run(ELSE, "");
            listing.run(
                SIDESTEP,
                match turned(self, DOWN) {
                    (down, 0) => worked(from.row, down, here.row),
                    (_, right) => worked(from.col, right, here.col),
                },
            );
            SIDESTEP
        } else {
            listing.run(MOVE, format!("{}, {}", here.row, here.col));
            match (from.row.abs_diff(here.row), from.col.abs_diff(here.col)) {
                (2.., _) => NEXT_ROW,
                (_, 2..) => NEXT_COLUMN,
                _ => MOVE,
            }
        };
        Listing { current: Some(current), ..listing }
    }

    fn code(self) -> String {
        let start = self.turn.of_cell(Cell::new(0, 1), Size::square(3));
        let [row, col] = [start.row, start.col].map(|place| ["0", "n / 2", "n − 1"][place]);
        let (down, right) = turned(self, UP_AND_RIGHT);
        let (next_row, next_col) =
            (if down < 0 { "up" } else { "down" }, if right < 0 { "left" } else { "right" });
        let sidestep = match turned(self, DOWN) {
            (down, 0) => format!("row = {}", moved("row", down, "n")),
            (_, right) => format!("col = {}", moved("col", right, "n")),
        };
        let [first, second, last] =
            [1, 2, self.order.size().area() as i64].map(|nth| self.numbers.number(nth));
        let numbers = match (first, self.numbers.by()) {
            (1, 1) => "2 to n × n".to_owned(),
            (_, by) => format!("{second} to {last} by {by}"),
        };
        let (row_moved, col_moved) = (moved("row", down, "n"), moved("col", right, "n"));
        format!(
            "\
row = {row}, col = {col}
square[row][col] = {first}
for number = {numbers}
  {next_row} = {row_moved}
  {next_col} = {col_moved}
  if square[{next_row}][{next_col}] is empty
    row = {next_row}, col = {next_col}
  else
    {sidestep}
  square[row][col] = number"
        )
    }
}
