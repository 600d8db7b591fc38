//! Feedback on a program for the cyclic Latin square.

use super::{Code, Feedback};
use crate::core::check::latin::{self, Diagnosis, Mistake, Shift, Spacing, Wrap};
use crate::core::check::said::Asked;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::latin::Order;
use crate::core::link::Link;
use crate::core::read::WrittenRow;
use crate::present::words::count;

const LAYOUT_RULE: &str = "Numbers should be right-aligned in width 2, with one space between.";

/// How a table was set out.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    /// It was typed into the cells or came in a link, or its spacing is not in question.
    Unknown,
    /// A line for each row.
    Rows { rows: &'a [WrittenRow], begins_text: bool },
    /// With blank lines between the rows.
    Gapped,
    /// As lists, or in a table's markup.
    Other,
}

pub fn feedback(table: &Grid<String>, layout: Layout, asked: Asked, has_crashed: bool) -> Feedback {
    let printed = table.map(|text| text.parse().ok());
    let mut diagnosis = latin::diagnose(&printed, asked);
    if has_crashed {
        diagnosis.excuse_missing_end();
    }
    let Diagnosis { order, first, ref mistakes } = diagnosis;
    let guessed = if asked.first.is_none() { " (your own first number)" } else { "" };
    let name = format!("the cyclic square of order {order} from {first}{guessed}");

    let mut feedback = Feedback::default();
    for &mistake in mistakes.iter().flatten() {
        blame(mistake, &diagnosis, &mut feedback);
    }
    if let Some(cell) = diagnosis.first_difference(&printed) {
        feedback.say_first_difference(&name, cell, &diagnosis.expected(cell).to_string(), &table[cell]);
        feedback.ends = Some((cell, Some(cell)));
        feedback.link = link_to_row(&diagnosis, cell);
    } else if mistakes.is_none() {
        feedback.say(format!("This grid is {}, but {name} is {}.", table.size(), Size::square(order)));
    }
    if mistakes.is_none() {
        return feedback.conclude_mismatch();
    }
    check_layout(table, layout, &mut feedback);
    feedback.conclude(match layout {
        Layout::Unknown => {
            format!("The values match {name}. Paste the output itself to compare its spacing.")
        }
        Layout::Rows { .. } | Layout::Gapped | Layout::Other => {
            format!("It matches {name}, in values and in spacing.")
        }
    })
}

/// The step on Build that fills this cell, if Build has the square.
fn link_to_row(&Diagnosis { order, first, .. }: &Diagnosis, cell: Cell) -> Option<String> {
    let link = Link::to("latin").with("order", order).with("first", first).with("step", cell.row + 1);
    (Order::new(order).is_ok() && first <= order as i64).then(|| link.to_string())
}

fn blame(mistake: Mistake, &Diagnosis { order, first, .. }: &Diagnosis, feedback: &mut Feedback) {
    match mistake {
        Mistake::First(found) => feedback.blame(Code::First, wrong_first(found, first)),
        Mistake::Shift(shift) => feedback.blame(Code::Shift, wrong_shift(shift)),
        Mistake::Wrap(wrap) => feedback.blame(Code::Wrap, wrong_wrap(wrap, order)),
        Mistake::Size(size) => feedback.blame(Code::Size, wrong_size(size, order)),
    }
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

fn check_layout(table: &Grid<String>, layout: Layout, feedback: &mut Feedback) {
    match layout {
        Layout::Unknown => {}
        Layout::Other => feedback.blame(Code::Spacing, format!("Each row should be a plain line. {LAYOUT_RULE}")),
        Layout::Gapped => feedback.blame(
            Code::Spacing,
            "Each row should be on the line after the one above. Your program leaves blank lines between them.",
        ),
        Layout::Rows { rows, begins_text } => {
            if let Some(spacing) = latin::spacing(table, rows, begins_text) {
                let place = format!("row {}, at character {}", spacing.row + 1, spacing.agreed() + 1);
                feedback.blame(Code::Spacing, format!("The spacing first differs in {place}. {LAYOUT_RULE}"));
                feedback.excerpt = Some(one_above_the_other(&spacing));
            }
        }
    }
}

/// With a caret under the first character that differs.
fn one_above_the_other(spacing: &Spacing) -> String {
    let (expected, found) = (visible(&spacing.expected), visible(&spacing.found));
    let indent = " ".repeat("expected ".len() + spacing.agreed());
    format!("expected {expected}\nfound    {found}\n{indent}^")
}

fn visible(line: &str) -> String {
    const LONGEST: usize = 1000;
    line.chars().take(LONGEST).collect::<String>().replace(' ', "·").replace('\t', "→")
}
