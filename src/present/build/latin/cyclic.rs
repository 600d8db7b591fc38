//! The cyclic square, cell by cell: drawn, told, and as two nested loops.

use super::LatinSettings;
use crate::core::grid::Cell;
use crate::core::latin::{Draft, Reason};
use crate::core::link::Link;
use crate::core::step::{Change, Step};
use crate::core::text::excerpt;
use crate::present::build::listing::Listing;
use crate::present::{Marks, Pen, Scene, Stroke};

pub const ROWS: usize = 1;
pub const COLUMNS: usize = 2;
pub const COUNT: usize = 3;
pub const WRAP: usize = 4;
const WRITE: usize = 5;

const CODE: &str = "\
for row = 0 to n − 1
  for col = 0 to n − 1
    count = first − 1 + row + col
    number = count % n + 1
    square[row][col] = number";
const NOTE: &str = "An array counts its rows and columns from 0. % gives the remainder, from 0 to n − 1, \
    and so wraps round. That is why 1 is taken away before it, and added after.";

type Steps = [Step<usize, Reason>];

/// The last step's cell and number.
fn last(taken: &Steps) -> Option<(Cell, usize, Reason)> {
    let &Step { change: Change::Put(cell, number), reason } = taken.last()? else { return None };
    Some((cell, number, reason))
}

/// In a link, `step` counts whole rows, and `cells` counts those that follow them.
pub fn with_step(link: Link, order: usize, cells: usize) -> Link {
    link.with("step", cells / order).with_some("cells", Some(cells % order).filter(|&cells| cells > 0))
}

/// The sentence for the last of the steps that made this draft.
pub(super) fn sentence(taken: &Steps, draft: &Draft) -> String {
    let Some((Cell { row, col }, number, _)) = last(taken) else {
        return "The cyclic square is filled a cell at a time. Each row is the one above, shifted left."
            .to_owned();
    };
    let name = |number: usize| excerpt(&draft.symbols()[number - 1]);
    let (this, greatest) = (name(number), name(draft.order()));
    match (row, col) {
        (0, 0) => format!("Start with {this} at the top left."),
        (1.., 0) => format!("A new row starts one further on than the row above, with {this}."),
        (1.., _) if col + 1 == draft.order() => {
            format!("This row is the one above shifted one place left, and {this} wraps round to the end.")
        }
        _ if number == 1 => format!("Nothing comes after {greatest}, so go on from {this}."),
        _ => format!("Count on: after {} comes {this}.", name(number - 1)),
    }
}

/// Marks the newest cell, with an arrow from where its symbol is in the row above.
pub(super) fn draw(scene: &mut Scene, taken: &Steps) {
    let Some((cell, ..)) = last(taken) else { return };
    scene.latest = Some(cell);
    scene.mark(&[cell], Marks::CURRENT);
    if cell.row > 0 {
        let from = Cell::new(cell.row - 1, (cell.col + 1) % scene.size().cols);
        scene.strokes.extend(Stroke::wrapping(Pen::Move, from, (1, -1), cell));
    }
}

impl LatinSettings {
    /// The loops, as they fill the last of so many cells.
    pub fn listing(&self, step: Option<usize>) -> Listing {
        let (mut listing, n, first) = (Listing::new(CODE, NOTE), self.order.get(), self.first());
        listing.set("n", n);
        listing.set("first", first);
        let Some((Cell { row, col }, number, Reason { count })) = last(&self.steps()[..step.unwrap_or(0)])
        else {
            return listing;
        };
        listing.set("row", row);
        listing.set("col", col);
        listing.set("number", number);
        listing.run(ROWS, row.to_string());
        listing.run(COLUMNS, col.to_string());
        listing.run(COUNT, format!("{first} − 1 + {row} + {col} = {count}"));
        listing.run(WRAP, format!("{count} % {n} + 1 = {number}"));
        listing.run(WRITE, format!("[{row}][{col}] = {number}"));
        let current = match (col, number) {
            (0, _) => ROWS,
            (_, 1) => WRAP,
            _ => COLUMNS,
        };
        Listing { current: Some(current), ..listing }
    }
}
