//! Directions and places on the square, in words.

use crate::core::check::magic::{Bearing, Siamese};
use crate::present::words::list;

/// "up and left", "down 2", "up 1 and right 2".
pub fn way(heading: Bearing) -> String {
    let part = |by: isize, back, forth| {
        let name: &str = if by < 0 { back } else { forth };
        let words = if heading.length() == 1 { name.to_owned() } else { format!("{name} {}", by.abs()) };
        (by != 0).then_some(words)
    };
    let parts = [part(heading.down, "up", "down"), part(heading.right, "left", "right")];
    list(&parts.into_iter().flatten().collect::<Vec<_>>())
}

/// "below", "up and right of", "down 2 from".
pub fn beside(heading: Bearing) -> String {
    match (heading.down, heading.right) {
        (1, 0) => "below".to_owned(),
        (-1, 0) => "above".to_owned(),
        _ if heading.length() == 1 => format!("{} of", way(heading)),
        _ => format!("{} from", way(heading)),
    }
}

/// The edge that a straight step leads to.
pub fn edge(heading: Bearing) -> &'static str {
    match (heading.down, heading.right) {
        (..0, _) => "top",
        (1.., _) => "bottom",
        (0, ..0) => "left",
        (0, 0..) => "right",
    }
}

/// "the middle of the top row". A sidestep leads away from that edge.
pub fn start(method: &Siamese) -> String {
    let line = if method.sidestep.right == 0 { "row" } else { "column" };
    format!("the middle of the {} {line}", edge(Bearing::STILL.minus(method.sidestep)))
}
