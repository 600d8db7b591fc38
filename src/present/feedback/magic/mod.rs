//! Feedback on a program for a magic square.

mod mistake;
mod step;

use super::{Code, Feedback};
use crate::core::check::magic::{self, Departure, Diagnosis, Explanation};
use crate::core::check::said::{self, Asked};
use crate::core::grid::Grid;
use crate::core::magic::{Draft, MagicSquare, Method, Order, Verdict};
use crate::core::symmetry::Symmetry;
use crate::present::{self, words};

/// `around` has the lines before and after the square.
pub fn feedback(draft: &Draft, asked: Asked, around: &[&str]) -> Feedback {
    let mut feedback = Feedback::default();
    let Ok(order) = Order::new(draft.order()) else {
        feedback.say("There is no magic square of order 2 to compare it with.");
        return feedback.conclude_mismatch();
    };
    let expected = Expected::new(order);
    let found = draft.table();
    let is_expected = found == expected.table;
    if !is_expected {
        explain_difference(draft, &found, &expected, &mut feedback);
    }
    let other_order = asked.order.filter(|&asked| asked != draft.order());
    if let Some(asked) = other_order {
        feedback
            .say(format!("Your program was asked for order {asked}, and printed order {}.", draft.order()));
    }
    check_constant(draft, around, &mut feedback);
    if is_expected && other_order.is_none() {
        feedback.conclude(format!("It matches {}.", expected.name))
    } else {
        feedback.conclude_mismatch()
    }
}

/// The square that Build shows.
struct Expected {
    table: Grid<String>,
    method: Method,
    name: String,
}

impl Expected {
    fn new(order: Order) -> Self {
        let method = Method::of(order);
        let name = format!("the square of order {} by {}", order.get(), present::magic::method(method));
        Self { table: Draft::from(&MagicSquare::new(order)).table(), method, name }
    }
}

fn explain_difference(draft: &Draft, found: &Grid<String>, expected: &Expected, feedback: &mut Feedback) {
    // Only a square of whole numbers can have come from the assignment's program.
    let is_modelled = expected.method == Method::Siamese && draft.notation().is_whole();
    let printed = is_modelled.then(|| draft.grid().map(|number| number.unwrap_or(0)));
    match printed.as_ref().map(|printed| (magic::diagnose(printed), printed)) {
        Some((Diagnosis::Explained(explanation), _)) => blame(&explanation, draft.order(), feedback),
        Some((Diagnosis::Unexplained(departure), printed)) => {
            give_first_wrong_step(departure, printed, feedback)
        }
        None => give_first_difference(found, expected, feedback),
    }
    if draft.check().verdict != Verdict::Magic {
        return;
    }
    let are_moves_to_blame = !feedback.codes.is_empty() && !feedback.codes.contains(&Code::Numbers);
    if let Some(image) = Symmetry::ALL.into_iter().find(|image| image.of_grid(&expected.table) == *found) {
        feedback.say(format!(
            "Your square is magic too, and some textbooks print it this way round. It is not {} but {}.",
            expected.name,
            words::image(image)
        ));
    } else if printed.as_ref().is_some_and(magic::is_bachet) {
        feedback.say("Your square is magic too: this is Bachet’s method, which some textbooks teach.");
    } else if are_moves_to_blame {
        feedback.say(
            "Your square is magic too, by a variant of the method, but it is not the one that was asked for.",
        );
    }
}

fn blame(explanation: &Explanation, order: usize, feedback: &mut Feedback) {
    // Only the first mistake is made from a square that is still right, so only that one is drawn.
    let mut departure = explanation.departure;
    for &(mistake, cell) in &explanation.mistakes {
        let code = mistake::code(mistake);
        let did = mistake::what_it_did(mistake, explanation.direction(), order);
        if let Some(departure) = departure.take() {
            feedback.blame(code, format!("{} {did}", step::what_the_method_does(departure.right, order)));
            step::show(departure, order, feedback);
        } else {
            feedback.blame(code, format!("{} {did}", mistake::rule(mistake, order)));
            feedback.point_at(cell);
        }
    }
}

fn give_first_wrong_step(departure: Departure, printed: &Grid<i64>, feedback: &mut Feedback) {
    let (right, order) = (departure.right, printed.size().rows);
    let did = match (departure.found, printed[right.cell]) {
        (Some(found), _) => format!("Your program put it in {found}."),
        (None, 0) => "It is nowhere in your square.".to_owned(),
        (None, other) => format!("It is nowhere in your square, and that cell has {other}."),
    };
    let method = step::what_the_method_does(right, order);
    feedback.say(format!("{method} {did} No simple wrong rule gives your whole square."));
    step::show(departure, order, feedback);
}

fn give_first_difference(
    found: &Grid<String>,
    Expected { table, name, .. }: &Expected,
    feedback: &mut Feedback,
) {
    if let Some((cell, wanted)) = table.iter().find(|&(cell, wanted)| found[cell] != *wanted) {
        feedback.say_first_difference(name, cell, wanted, &found[cell]);
    }
}

fn check_constant(draft: &Draft, around: &[&str], feedback: &mut Feedback) {
    let (order, right) = (draft.order(), draft.normal_constant());
    if let Some(claim) = said::wrong_constant(around, order, right) {
        let working = format!("{order} × ({} + 1) ÷ 2 = {right}", order * order);
        feedback.blame(
            Code::Claim,
            format!("Your program gives the magic number as {claim}. At order {order} it is {working}."),
        );
    }
}
