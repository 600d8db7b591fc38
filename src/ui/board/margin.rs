//! The margins of a board: row and column numbers, and sums.

use super::Sum;
use super::strip::Node;
use crate::ui::words;

/// A row or column number, or a sum, at its distance along the margin.
#[derive(PartialEq)]
pub enum Label {
    Number {
        at: usize,
        is_pointed: bool,
    },
    /// `place` is its index in the scene's sums.
    Sum {
        at: usize,
        sum: Sum,
        place: usize,
    },
}

pub fn draw(node: &Node, index: usize, old: Option<&Label>, label: &Label) {
    let distance = |&(Label::Number { at, .. } | Label::Sum { at, .. }): &Label| at;
    if old.map(distance) != Some(distance(label)) {
        node.pixels("--at", distance(label));
    }
    match *label {
        Label::Number { is_pointed, .. } => {
            node.flag("data-pointed", is_pointed);
            node.text(&(index + 1).to_string());
        }
        Label::Sum { sum, place, .. } => {
            let total = sum.total.map(|total| total.to_string());
            let mut name = words::capital(words::line(sum.line));
            name.extend(total.as_deref().map_or([" is not ", "full"], |total| [" adds up to ", total]));
            node.attribute("role", "img");
            node.attribute("title", &name);
            node.attribute("data-sum", &place.to_string());
            node.flag("data-wrong", sum.is_wrong);
            node.text(total.as_deref().unwrap_or("·"));
        }
    }
}
