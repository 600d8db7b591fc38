//! Feedback on a program for a magic square.

mod mistake;
mod place;
mod step;

use super::Feedback;
use super::either::either;
use crate::core::check::magic::{Diagnosis, Mistake, Sound};
use crate::core::check::{Expected, Variant};
use crate::core::link::Link;
use crate::core::magic::{Draft, MagicSquare, Method, Number, Order};
use crate::core::puzzle::Position;
use crate::core::symmetry::Symmetry;
use crate::present::build::listing::pointing_at;
use crate::present::build::turn::{TURNS, with_turn};
use crate::present::{self, words};

pub(super) fn name(order: usize, variant: Variant) -> String {
    let Ok(method) = Order::new(order).map(|order| present::magic::method(Method::of(order))) else {
        return format!("a magic square, for there is none of order {order}");
    };
    match variant {
        Variant::Turned(Symmetry::Identity) => format!("the square of order {order} by {method}"),
        Variant::Turned(_) => {
            format!("the square of order {order} by {method}, turned as the assignment asks")
        }
        Variant::AnyTurn => format!("the square of order {order} by {method}, in one of its eight positions"),
        Variant::Free => format!("a magic square of the numbers 1 to {}", order * order),
    }
}

/// What the magic number should be, with its working if the square is of 1 to n².
pub(super) fn constant(right: Number, position: Option<&Position>) -> String {
    match position.and_then(Position::as_magic).filter(|draft| right == draft.normal_constant().into()) {
        Some(draft) => {
            let order = draft.order();
            format!("At order {order} it is {order} × ({} + 1) ÷ 2 = {right}.", order * order)
        }
        None => format!("Its lines add up to {right}."),
    }
}

pub(super) fn other_variant(sound: Sound) -> String {
    match sound {
        Sound::Image(image, turn) => format!(
            "Your square is magic too, and some textbooks print it this way round. It is not the expected square but {}. \
             An assignment asks for it with expect-turn={}.",
            words::image(image),
            TURNS[turn as usize].0
        ),
        Sound::Bachet => {
            "Your square is magic too: this is Bachet’s method, which some textbooks teach.".to_owned()
        }
        Sound::Other => {
            "Your square is magic too, by a variant of the method, but it is not the one that was asked for."
                .to_owned()
        }
    }
}

/// For a square that has no diagnosis.
pub(super) fn first_difference(expected: Expected, position: Option<&Position>, feedback: &mut Feedback) {
    let (Expected::Magic(order, Variant::Turned(turn)), Some(position)) = (expected, position) else {
        return;
    };
    let Ok(order) = Order::new(order) else { return };
    let (table, found) = (turn.of_grid(&Draft::from(&MagicSquare::new(order)).table()), position.table());
    if let Some((cell, wanted)) = table.iter().find(|&(cell, wanted)| found[cell] != *wanted) {
        feedback.say_first_difference("it", cell, wanted, &found[cell]);
    }
}

pub fn explain(diagnosis: &Diagnosis, feedback: &mut Feedback) {
    let Diagnosis { method, explanations, departure, junk, .. } = diagnosis;
    let mut say_step = |rest: &str| {
        let departure = (*departure)?;
        feedback.say(format!("{} {rest}", step::what_the_method_does(departure.number, method)));
        step::show(departure, method, feedback);
        Some(())
    };
    let found = departure.map(|departure| step::what_was_found(departure.found)).unwrap_or_default();
    let deed = |&mistake: &Mistake| mistake::deed(mistake, method);
    match &explanations[..] {
        [] => _ = say_step(&format!("{found} No simple wrong rule gives your whole square.")),
        [mistakes] => {
            // Only the first mistake is made from a square that is still right, so only that one is drawn.
            let is_drawn = say_step(&format!("Your program {}.", deed(&mistakes[0]))).is_some();
            for mistake in &mistakes[usize::from(is_drawn)..] {
                feedback.say(format!("{} Your program {}.", mistake::rule(*mistake, method), deed(mistake)));
            }
        }
        rivals => {
            say_step(&found);
            let deeds = |mistakes: &Vec<Mistake>| mistakes.iter().map(deed).collect();
            feedback.say(either(&rivals.iter().map(deeds).collect::<Vec<_>>()));
        }
    }
    feedback.link = link_to_loop(diagnosis);
    if let Some((cell, junk)) = *junk {
        feedback.say(format!(
            "The {junk} in {cell} looks like junk that was left in memory: that cell was never set."
        ));
        feedback.point_at([cell]);
    }
}

/// The step on Build at which the program leaves the method, and the line that it has wrong.
fn link_to_loop(Diagnosis { method, explanations, departure, .. }: &Diagnosis) -> Option<String> {
    let first = if let [only] = &explanations[..] { only.first() } else { None };
    let line = first.and_then(|&mistake| mistake::line(mistake, method));
    let step = departure.map(|departure| departure.number).or(line.map(|_| method.last_number()))?;
    let link = with_turn(Link::to("magic").with("order", method.order), method.turn).with("step", step);
    Some(pointing_at(link, line).to_string())
}
