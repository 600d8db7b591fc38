//! The step at which a program leaves the Siamese method, in words and on the board.

use crate::core::check::magic::{Departure, Heading, Placing};
use crate::core::link::Link;
use crate::present::feedback::Feedback;
use crate::present::{Pen, Stroke};

/// How far the program is right, and then where this number belongs, and why.
pub fn what_the_method_does(Placing { number, cell, from, is_blocked }: Placing, order: usize) -> String {
    let Some(from) = from else { return format!("{number} belongs in the middle of the top row.") };
    let last = number - 1;
    let so_far = if last == 1 {
        "Your 1 is right.".to_owned()
    } else {
        format!("Your numbers are right up to {last}.")
    };
    let wraps =
        |edge| format!("Up and right of {last} is off the {edge} edge, so {number} wraps round to {cell}.");
    let step = if is_blocked {
        format!("Up and right of {last} is taken, so {number} belongs below {last}.")
    } else if from.row == 0 {
        wraps("top")
    } else if from.col + 1 == order {
        wraps("right")
    } else {
        format!("{number} belongs up and right of {last}, in {cell}.")
    };
    format!("{so_far} {step}")
}

/// Draws the right move and the program's, for the last thing said, and links to that step on Build.
pub fn show(Departure { right, found }: Departure, order: usize, feedback: &mut Feedback) {
    feedback.point_at([Some(right.cell), found, right.from].into_iter().flatten());
    feedback.ends = Some((right.cell, found));
    feedback.link = Some(Link::to("magic").with("order", order).with("step", right.number).to_string());
    let Some(from) = right.from else { return };
    let heading = if right.is_blocked { Heading::DOWN } else { Heading::UP_AND_RIGHT };
    feedback.strokes.extend(Stroke::wrapping(Pen::Move, from, (heading.down, heading.right), right.cell));
    if let Some(found) = found.filter(|&found| found != from) {
        feedback.strokes.push(Stroke::arrow(Pen::Conflict, from, found));
    }
}
