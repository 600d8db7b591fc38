//! Each rule of the Siamese method in words: as it should be, and as a program has it.

use crate::core::check::magic::{Blocked, Edge, Heading, Mistake, Numbers, Wrap};
use crate::present::words::{count, list};

/// The rule that a mistake breaks.
pub fn rule(mistake: Mistake, order: usize) -> String {
    match mistake {
        Mistake::Start(_) => "The first number belongs in the middle of the top row.".to_owned(),
        Mistake::Direction(_) => "Each number belongs up and right of the one before.".to_owned(),
        Mistake::Wrap(_) => "A step off an edge should come back in at the opposite edge.".to_owned(),
        Mistake::Blocked(_) => {
            "When the next cell is taken, the number belongs below the one before.".to_owned()
        }
        Mistake::Numbers(_) => format!("The numbers should go from 1 to {}.", order * order),
        Mistake::Transposed => "Rows and columns have changed places.".to_owned(),
    }
}

/// `direction` is the program's own.
pub fn what_it_did(mistake: Mistake, direction: Heading, order: usize) -> String {
    let did = match mistake {
        Mistake::Start(cell) => format!("put it in {cell}"),
        Mistake::Direction(heading) => format!("moves {} each time", way(heading)),
        Mistake::Wrap(wrap) => at_edges(wrap, direction, order),
        Mistake::Blocked(blocked) => when_blocked(blocked),
        Mistake::Numbers(numbers) => counting(numbers, order),
        Mistake::Transposed => "prints as a row what should be a column".to_owned(),
    };
    format!("Your program {did}.")
}

fn when_blocked(blocked: Blocked) -> String {
    match blocked {
        Blocked::NeverLooks => "never looks, and writes over what is there".to_owned(),
        Blocked::FromTaken(Heading::DOWN) => "put it below the taken cell".to_owned(),
        Blocked::FromTaken(Heading::UP) => "put it above the taken cell".to_owned(),
        Blocked::FromTaken(heading) => format!("put it {} from the taken cell", way(heading)),
        Blocked::FromLast(Heading::STILL) => {
            "stays where it is, and writes over the number before".to_owned()
        }
        Blocked::FromLast(heading) => format!("moves {} instead", way(heading)),
        Blocked::Counts { first, every } => format!(
            "moves down after {} and then after every {every}, whether or not the next cell is taken",
            count(first as usize, "number")
        ),
    }
}

fn counting(Numbers { first, last, is_zero_free }: Numbers, order: usize) -> String {
    let result = if is_zero_free {
        ". The cell that gets 0 still looks empty, so it can be used again"
    } else if first == 1 && last < Numbers::right(order).last {
        ". Each 0 is a cell that it never filled"
    } else {
        ""
    };
    format!("counts from {first} to {last}{result}")
}

/// The rows or the columns.
struct Axis {
    name: &'static str,
    other: &'static str,
    /// How far each step goes along it.
    step: isize,
}

fn at_edges(Wrap { rows, cols, .. }: Wrap, direction: Heading, order: usize) -> String {
    let rows = at_edge(rows, Axis { name: "row", other: "column", step: direction.down }, order);
    let cols = at_edge(cols, Axis { name: "column", other: "row", step: direction.right }, order);
    list(&rows.into_iter().chain(cols).collect::<Vec<_>>())
}

fn at_edge(edge: Edge, Axis { name, other, step }: Axis, order: usize) -> Option<String> {
    let exit = if step < 0 { 0 } else { order - 1 };
    Some(match edge {
        Edge::Around => return None,
        Edge::Lands(line) if line == exit => format!("stays in {name} {}", line + 1),
        Edge::Lands(line) => format!("comes back in at {name} {}", line + 1),
        Edge::Early => format!("wraps round one {name} too early"),
        Edge::Short => format!("wraps round as if there were only {}", count(order - 1, name)),
        Edge::Alone => format!("stays in the same {other} when the {name} wraps round"),
    })
}

/// "up and left", "down 2", "up 1 and right 2".
fn way(heading: Heading) -> String {
    let part = |by: isize, back, forth| {
        let name: &str = if by < 0 { back } else { forth };
        let words = if heading.length() == 1 { name.to_owned() } else { format!("{name} {}", by.abs()) };
        (by != 0).then_some(words)
    };
    let parts = [part(heading.down, "up", "down"), part(heading.right, "left", "right")];
    list(&parts.into_iter().flatten().collect::<Vec<_>>())
}
