//! The simple reasons why a square cannot be completed, in words.

use crate::core::grid::{Cell, Line};
use crate::core::magic::{BadDraft, Draft, Exercise, Fault, Order, Report, Rule};
use crate::core::solve::Obstacle;
use crate::core::text::prose;

/// What is wrong before anything is added.
pub(super) fn already_there(exercise: &Exercise, report: &Report) -> Option<Obstacle> {
    let (draft, notation) = (exercise.draft(), exercise.notation());
    let (last, normal) = (draft.grid().size().area(), draft.normal_constant());
    if let Some(refusal) = Order::new(draft.order()).err().filter(|_| exercise.rule() != Rule::Any) {
        return Some(Obstacle::new(refusal.to_string(), Vec::new()));
    }
    let wanted = exercise.sum().map(|sum| notation.number(sum));
    if let Some(sum) = wanted.filter(|&sum| exercise.rule() == Rule::Normal && sum != normal.into()) {
        let sentence = format!("With the numbers 1 to {last} every line adds up to {normal}, not {sum}.");
        return Some(Obstacle::new(sentence, Vec::new()));
    }
    report.faults.iter().find_map(|fault| match fault {
        &Fault::WrongSum { line, total } => {
            let (total, sum) = (notation.number(total), notation.number(report.constant?));
            Some(about_line(draft, line, &format!("adds up to {total}, but every line must make {sum}")))
        }
        Fault::Repeated { number, cells } => {
            let number = notation.number(*number);
            Some(Obstacle::new(format!("The number {number} is used more than once."), cells.clone()))
        }
        Fault::Outside(cells) => {
            let sentence = format!("The number in {} is not one of 1 to {last}.", cells.first()?);
            Some(Obstacle::new(sentence, cells.clone()))
        }
        // The search says more about an overrun than the line alone can.
        Fault::Missing(_) | Fault::Overrun(_) => None,
    })
}

pub(super) fn no_other() -> Obstacle {
    Obstacle::new("There is no other way to finish this square.".to_owned(), Vec::new())
}

/// Adds that the obstacle holds for the numbers 1 to n².
pub(super) fn only_normal(draft: &Draft, obstacle: &Obstacle) -> Obstacle {
    let sentence = format!("{obstacle} That is with the numbers 1 to {}.", draft.grid().size().area());
    Obstacle::new(sentence, obstacle.cells().to_vec())
}

pub(super) fn out_of_reach(draft: &Draft, line: Line) -> Obstacle {
    let sum = draft.normal_constant();
    about_line(draft, line, &format!("cannot make {sum} with the numbers that are left"))
}

pub(super) fn disagreement(draft: &Draft, line: Line) -> Obstacle {
    about_line(draft, line, "cannot have the right sum when all the other lines do")
}

/// Some number would be a fraction: the one in `cell`, if it is always the same one.
pub(super) fn fraction(cell: Option<Cell>) -> Obstacle {
    let sentence = match cell {
        Some(cell) => format!("The number in {cell} would have to be a fraction."),
        None => "The sums only work out with fractions, not with whole numbers.".to_owned(),
    };
    Obstacle::new(sentence, cell.into_iter().collect())
}

pub(super) fn twins(a: Cell, b: Cell) -> Obstacle {
    let (a, b) = (a.min(b), a.max(b));
    Obstacle::new(format!("The numbers in {a} and in {b} would have to be the same."), vec![a, b])
}

pub(super) fn too_large(cell: Cell) -> Obstacle {
    Obstacle::new(format!("The number in {cell} would have more than 15 digits."), vec![cell])
}

pub(super) fn too_fine() -> Obstacle {
    Obstacle::new(format!("The answer is beyond the limits. {}", BadDraft::TooFine), Vec::new())
}

fn about_line(draft: &Draft, line: Line, complaint: &str) -> Obstacle {
    let name = prose::capital(prose::line(line));
    Obstacle::new(format!("{name} {complaint}."), line.cells(draft.grid().size()).collect())
}
