//! The cyclic square's steps, and a pair of squares, drawn and told.

use crate::core::grid::{Cell, Line};
use crate::core::latin::{Draft, LatinSquare, Reason};
use crate::core::step::Step;
use crate::core::text::excerpt;
use crate::present::latin::orthogonality;
use crate::present::{Judgement, Tone};
use crate::present::{Marks, Occupant, Pen, Scene, Stroke, Tint};

/// The sentence for the last of the steps that made this draft.
pub fn sentence(taken: &[Step<usize, Reason>], draft: &Draft) -> String {
    let name = |index: usize| excerpt(&draft.symbols()[index]);
    let row = taken.len();
    match taken.last().map(|step| step.reason) {
        None => "The cyclic square is built a row at a time, each from the one above.".to_owned(),
        Some(Reason::Count) => {
            let first = name(draft.grid().values()[0].unwrap_or(0));
            format!(
                "Row 1 counts up from {first}, going on from {} after {}.",
                name(0),
                name(draft.order() - 1)
            )
        }
        Some(Reason::Shift { wrapped }) => {
            format!(
                "Row {row} is row {} shifted one place left, and {} wraps round to the end.",
                row - 1,
                name(wrapped - 1)
            )
        }
    }
}

/// Marks the newest row, with an arrow from where each symbol was.
pub fn draw_shift(scene: &mut Scene, rows_made: usize) {
    let (Some(row), size) = (rows_made.checked_sub(1), scene.size()) else { return };
    scene.latest = Some(Cell::new(row, 0));
    for cell in Line::Row(row).cells(size) {
        scene.mark(&[cell], Marks::CURRENT);
        if row > 0 {
            let from = Cell::new(row - 1, (cell.col + 1) % size.cols);
            scene.strokes.extend(Stroke::wrapping(Pen::Move, from, (1, -1), cell));
        }
    }
}

/// Lays the second square inside the cells of the first.
pub fn draw_inside(scene: &mut Scene, second: &LatinSquare) {
    let order = second.order().get();
    let tints: Vec<Tint> = (0..order).map(|index| Tint::of_symbol(index, order)).collect();
    for (cell, &number) in second.grid().iter() {
        let look = &mut scene.looks[cell];
        if let Occupant::Symbol(symbol) = look.content {
            look.content = Occupant::Pair(symbol, number as u8, tints[number - 1]);
        }
    }
    scene.widest += 2 + order.to_string().len();
}

pub fn judge_pair(pair: &[LatinSquare; 2]) -> Judgement {
    let is_orthogonal =
        orthogonality(&(&pair[0]).into(), &(&pair[1]).into()).is_some_and(|(is_orthogonal, _)| is_orthogonal);
    let pairs = pair[0].order().size().area();
    let judgement = match is_orthogonal {
        true => Judgement::new(
            "latin",
            Tone::Good,
            format!("Orthogonal: both squares are Latin, and all {pairs} pairs are different."),
        ),
        false => Judgement::new("not-latin", Tone::Bad, "These squares are not orthogonal.".to_owned()),
    };
    Judgement { orthogonal: Some(is_orthogonal), ..judgement }
}
