//! Feedback on a program for the cyclic Latin square.

use super::Feedback;
use super::either::either;
use crate::core::check::Shifting;
use crate::core::check::latin::{Diagnosis, Mistake, Shift, Spacing, Style, Way, Wrap, WrongRow};
use crate::core::grid::{Cell, Size};
use crate::core::latin::Order;
use crate::core::link::Link;
use crate::present::build::latin::cyclic;
use crate::present::build::listing::pointing_at;
use crate::present::words::count;

const NEGATIVE_REMAINDER: &str = "In Java and C, % of a negative number stays negative";
const LAYOUT_RULE: &str = "Numbers should be right-aligned in width 2, with one space between.";

pub(super) fn name(order: usize, first: i64, shift: Shifting) -> String {
    match shift {
        Shifting::Left => format!("the cyclic square of order {order} from {first}"),
        Shifting::Right => format!("the cyclic square of order {order} from {first}, shifted right"),
    }
}

pub fn explain(diagnosis: &Diagnosis, feedback: &mut Feedback) {
    let Diagnosis { order, first, shift, .. } = *diagnosis;
    let deed = |&mistake: &Mistake| deed(mistake, diagnosis);
    match &diagnosis.explanations[..] {
        [] => {}
        [mistakes] => {
            for mistake in mistakes {
                feedback.say(format!("{} Your program {}.", rule(*mistake, diagnosis), deed(mistake)));
            }
        }
        rivals => {
            let deeds = |mistakes: &Vec<Mistake>| mistakes.iter().map(deed).collect();
            feedback.say(either(&rivals.iter().map(deeds).collect::<Vec<_>>()));
        }
    }
    if diagnosis.is_shifted_below_one {
        feedback.say(format!("That also takes it below 1. {NEGATIVE_REMAINDER}."));
    }
    if let Some(size) = diagnosis.wrong_size {
        let look_at = match size {
            Size { rows: 1, cols: length } | Size { rows: length, cols: 1 } if length == order * order => {
                "it ends a line"
            }
            _ => "its loops begin and end",
        };
        feedback.say(format!(
            "{} Your program prints {}: see where {look_at}.",
            size_rule(order),
            shape(size)
        ));
    }
    if let Some((cell, found)) = &diagnosis.difference {
        let expected = diagnosis.expected(*cell).to_string();
        feedback.say_first_difference(&name(order, first, shift), *cell, &expected, found);
        feedback.ends = Some((*cell, Some(*cell)));
        feedback.link = link_to_loop(diagnosis, *cell);
    }
}

/// The step on Build that fills this cell, if Build has the square, and the line that the program has wrong.
fn link_to_loop(diagnosis: &Diagnosis, cell: Cell) -> Option<String> {
    let Diagnosis { order, first, shift, .. } = *diagnosis;
    let line = |mistake: &Mistake| match mistake {
        Mistake::First(_) | Mistake::Shift(_) | Mistake::Copy { .. } => cyclic::COUNT,
        Mistake::Wrap(..) | Mistake::OtherWrap => cyclic::WRAP,
        Mistake::Unfilled(size) if size.cols < order => cyclic::COLUMNS,
        Mistake::Unfilled(_) => cyclic::ROWS,
    };
    let line = if let [only] = &diagnosis.explanations[..] { only.first().map(line) } else { None };
    let link = Link::to("latin").with("order", order).with("first", first);
    let link = pointing_at(cyclic::with_step(link, order, cell.row * order + cell.col + 1), line);
    let is_on_build = Order::new(order).is_ok_and(|order| order.size().contains(cell));
    (is_on_build && (1..=order as i64).contains(&first) && shift == Shifting::Left).then(|| link.to_string())
}

/// The rule that a mistake breaks.
fn rule(mistake: Mistake, &Diagnosis { order, first, shift, .. }: &Diagnosis) -> String {
    let side = if shift == Shifting::Left { "left" } else { "right" };
    match mistake {
        Mistake::First(_) => format!("The top left should be the first number that was asked for, {first}."),
        Mistake::Shift(Shift { across: 1, .. }) | Mistake::Copy { .. } => {
            format!("Each row should be the one above, moved one place to the {side}.")
        }
        Mistake::Shift(_) => {
            format!("Each row should count up by 1, and be the one above moved one place to the {side}.")
        }
        Mistake::Wrap(..) | Mistake::OtherWrap => {
            format!("The numbers should go up to {order}, and then on from 1.")
        }
        Mistake::Unfilled(_) => size_rule(order),
    }
}

/// What follows "Your program".
fn deed(mistake: Mistake, &Diagnosis { order, first, .. }: &Diagnosis) -> String {
    match mistake {
        Mistake::First(found) if found == first + 1 => format!("begins with {found}, which is one more"),
        Mistake::First(found) if found == first - 1 => format!("begins with {found}, which is one less"),
        Mistake::First(found) => format!("begins with {found}"),
        Mistake::Shift(Shift { down: 0, across: 1 }) => "prints the same row again and again".to_owned(),
        Mistake::Shift(Shift { down, across: 1 }) => {
            let side = if down < 0 { "right" } else { "left" };
            format!("moves each row {} to the {side}", count(down.unsigned_abs() as usize, "place"))
        }
        Mistake::Shift(Shift { down, across }) => {
            format!("{} along a row, and {} down a column", adding(across), adding(down))
        }
        Mistake::Copy { to, from } => {
            format!("fills column {} from column {} of the row above", to + 1, from + 1)
        }
        Mistake::Wrap(wrap, style) if style.is_down_column() => {
            format!("{} when it works out the first number of a row", wrapping(wrap, style, order))
        }
        Mistake::Wrap(wrap, style) => wrapping(wrap, style, order),
        Mistake::OtherWrap => "goes wrong only where it should wrap round".to_owned(),
        Mistake::Unfilled(size) => format!("fills only {}, and leaves 0 in the rest", shape(size)),
    }
}

fn adding(amount: i64) -> String {
    match amount {
        ..0 => format!("takes away {}", -amount),
        0 => "adds nothing".to_owned(),
        1.. => format!("adds {amount}"),
    }
}

fn wrapping(Wrap { way, last, next, is_two_way }: Wrap, style: Style, order: usize) -> String {
    let is_range_right = (last, next) == (order as i64, 1);
    match way {
        Way::Never => "never wraps round".to_owned(),
        Way::Rebased => {
            format!("prints the numbers from {next} to {last}: see what it adds to the remainder")
        }
        _ if is_range_right && !is_two_way => {
            format!("goes below 1 where it should wrap round to {order}. {NEGATIVE_REMAINDER}")
        }
        Way::Reset if is_range_right && style.is_sum() => "goes back to 1, and stays there".to_owned(),
        _ if is_range_right => "goes back only once, which is not enough for the last rows".to_owned(),
        _ if next == last => format!("stays at {last}"),
        _ if next == 0 && last < order as i64 => {
            format!("prints 0 in place of {}, as a remainder does", last + 1)
        }
        _ => format!("goes back to {next} after {last}"),
    }
}

fn size_rule(order: usize) -> String {
    format!("A square of order {order} has {order} rows of {order}.")
}

fn shape(size: Size) -> String {
    format!("{} of {}", count(size.rows, "row"), count(size.cols, "number"))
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
