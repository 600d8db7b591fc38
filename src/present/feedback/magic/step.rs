//! The step at which a program leaves the Siamese method, in words and on the board.

use super::place::{self, beside, edge};
use crate::core::check::magic::{Bearing, Departure, Siamese, Whereabouts};
use crate::present::feedback::Feedback;
use crate::present::{Pen, Stroke};

/// How far the program is right, and then where this number belongs, and why.
pub fn what_the_method_does(number: i64, method: &Siamese) -> String {
    let so_far = match number - 1 {
        0 => return format!("1 belongs in {}.", place::start(method)),
        1 => "Your 1 is right.".to_owned(),
        last => format!("Your numbers are right up to {last}."),
    };
    let (last, direction) = (number - 1, method.direction);
    let (from, cell, ahead) = (method.cell_of(last), method.cell_of(number), beside(direction));
    let subject = format!("{}{} {last}", ahead[..1].to_uppercase(), &ahead[1..]);
    let wraps = |way| format!("{subject} is off the {} edge, so {number} wraps round to {cell}.", edge(way));
    let step = if method.is_blocked_after(last) {
        format!("{subject} is taken, so {number} belongs {} {last}.", beside(method.sidestep))
    } else if from.row == method.corner().row {
        wraps(Bearing { right: 0, ..direction })
    } else if from.col == method.corner().col {
        wraps(Bearing { down: 0, ..direction })
    } else {
        format!("{number} belongs {ahead} {last}, in {cell}.")
    };
    format!("{so_far} {step}")
}

pub fn what_was_found(found: Whereabouts) -> String {
    match found {
        Whereabouts::In(cell) => format!("Your square has it in {cell}."),
        Whereabouts::Nowhere(0) => "It is nowhere in your square.".to_owned(),
        Whereabouts::Nowhere(held) => format!("It is nowhere in your square, and that cell has {held}."),
        Whereabouts::MaybeUnder(held) => {
            format!("That cell has {held}: either it was written over, or it was never put there.")
        }
    }
}

/// Draws the right move and the program's, for the last thing said.
pub fn show(Departure { number, found }: Departure, method: &Siamese, feedback: &mut Feedback) {
    let (right, from) = (method.cell_of(number), (number > 1).then(|| method.cell_of(number - 1)));
    let found = if let Whereabouts::In(cell) = found { Some(cell) } else { None };
    feedback.point_at([Some(right), found, from].into_iter().flatten());
    feedback.ends = Some((right, found));
    let Some(from) = from else { return };
    let heading = if method.is_blocked_after(number - 1) { method.sidestep } else { method.direction };
    feedback.strokes.extend(Stroke::wrapping(Pen::Move, from, (heading.down, heading.right), right));
    if let Some(found) = found.filter(|&found| found != from) {
        feedback.strokes.push(Stroke::arrow(Pen::Conflict, from, found));
    }
}
