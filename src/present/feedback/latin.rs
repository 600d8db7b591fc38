//! Feedback on a program for the cyclic Latin square.

use super::Feedback;
use crate::core::check::Shifting;
use crate::core::check::latin::{Diagnosis, Mistake, Shift, Spacing, Wrap, WrongRow};
use crate::core::grid::{Cell, Size};
use crate::core::latin::Order;
use crate::core::link::Link;
use crate::present::words::count;

const LAYOUT_RULE: &str = "Numbers should be right-aligned in width 2, with one space between.";

pub(super) fn name(order: usize, first: i64, shift: Shifting) -> String {
    match shift {
        Shifting::Left => format!("the cyclic square of order {order} from {first}"),
        Shifting::Right => format!("the cyclic square of order {order} from {first}, shifted right"),
    }
}

pub fn explain(diagnosis: &Diagnosis, feedback: &mut Feedback) {
    let Diagnosis { order, first, ref mistakes, ref difference } = *diagnosis;
    for &mistake in mistakes.iter().flatten() {
        feedback.say(match mistake {
            Mistake::First(found) => wrong_first(found, first),
            Mistake::Shift(shift) => wrong_shift(shift),
            Mistake::Wrap(wrap) => wrong_wrap(wrap, order),
            Mistake::Size(size) => wrong_size(size, order),
        });
    }
    if let Some((cell, found)) = difference {
        let name = name(order, first, Shifting::Left);
        feedback.say_first_difference(&name, *cell, &diagnosis.expected(*cell).to_string(), found);
        feedback.ends = Some((*cell, Some(*cell)));
        feedback.link = link_to_row(diagnosis, *cell);
    }
}

/// The step on Build that fills this cell, if Build has the square.
fn link_to_row(&Diagnosis { order, first, .. }: &Diagnosis, cell: Cell) -> Option<String> {
    let link = Link::to("latin").with("order", order).with("first", first).with("step", cell.row + 1);
    (Order::new(order).is_ok() && first <= order as i64).then(|| link.to_string())
}

fn wrong_first(found: i64, asked: i64) -> String {
    let how = match found - asked {
        1 => ", which is one more",
        -1 => ", which is one less",
        _ => "",
    };
    format!(
        "The top left should be the first number that was asked for, {asked}. Your program begins with {found}{how}."
    )
}

fn wrong_shift(Shift { down, across }: Shift) -> String {
    if across != 1 {
        return format!(
            "Each number should be 1 more than the one to its left, and than the one above. \
             Your program {} along a row, and {} down a column.",
            adding(across),
            adding(down)
        );
    }
    let places = count(down.unsigned_abs() as usize, "place");
    let did = match down {
        ..0 => format!("moves it {places} to the right"),
        0 => "prints the same row again and again".to_owned(),
        1.. => format!("moves it {places} to the left"),
    };
    format!("Each row should be the one above, moved one place to the left. Your program {did}.")
}

fn adding(amount: i64) -> String {
    match amount {
        ..0 => format!("takes away {}", -amount),
        0 => "adds nothing".to_owned(),
        1.. => format!("adds {amount}"),
    }
}

fn wrong_wrap(wrap: Wrap, order: usize) -> String {
    let did = match wrap {
        Wrap::Around { last, next: 0 } if last < order as i64 => {
            format!("prints 0 in place of {}, as a remainder does", last + 1)
        }
        Wrap::Around { last, next } => format!("goes back to {next} after {last}"),
        Wrap::Never => "never wraps round".to_owned(),
        Wrap::Once => "goes back only once, which is not enough for the last rows".to_owned(),
        Wrap::Sticks => format!("stays at {order}"),
        Wrap::AllOne => "goes back to 1, and stays there".to_owned(),
        Wrap::OnlyUpward => format!("does so, but goes below 1 where it should wrap round to {order}"),
    };
    format!("The numbers should go up to {order}, and then on from 1. Your program {did}.")
}

fn wrong_size(size: Size, order: usize) -> String {
    format!(
        "A square of order {order} has {order} rows of {order}. \
         Your program prints {} of {}: see where its loops begin and end.",
        count(size.rows, "row"),
        count(size.cols, "number")
    )
}

pub(super) fn explain_spacing(spacing: &Spacing, feedback: &mut Feedback) {
    match spacing {
        Spacing::NotPlain => feedback.say(format!("Each row should be a plain line. {LAYOUT_RULE}")),
        Spacing::Gapped => {
            feedback.say("Each row should be on the line after the one above. Your program puts other lines between them.");
        }
        Spacing::Row(wrong) => {
            feedback.say(format!("The spacing first differs in row {}. {LAYOUT_RULE}", wrong.row + 1));
            feedback.excerpt = Some(one_above_the_other(wrong));
        }
    }
}

/// With a caret under the first character that differs.
fn one_above_the_other(spacing: &WrongRow) -> String {
    let (expected, found) = (visible(&spacing.expected), visible(&spacing.found));
    let indent = " ".repeat("expected ".len() + spacing.agreed());
    format!("expected {expected}\nfound    {found}\n{indent}^")
}

fn visible(line: &str) -> String {
    const LONGEST: usize = 1000;
    line.chars().take(LONGEST).collect::<String>().replace(' ', "·").replace('\t', "→")
}
