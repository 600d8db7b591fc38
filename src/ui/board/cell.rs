//! One cell, as HTML.

use super::strip::Node;
use super::{Content, Look, Marks, Scene};
use crate::core::grid::Cell;
use crate::core::queens::Square;
use crate::ui::words;

/// The queen's outline, in a box of 100 by 100.
pub const QUEEN: &str = "M24 69 14 33l17 20 1-28 12 25 6-31 6 31 12-25 1 28 17-20-10 36q-26-6-52 0z\
    m1 4q25-6 50 0l-1 5q5 2 5 8H21q0-6 5-8zM13 23a5 5 0 1 0 .1 0zm18.5-8a5 5 0 1 0 .1 0z\
    M50 9a5 5 0 1 0 .1 0zm18.5 6a5 5 0 1 0 .1 0zM87 23a5 5 0 1 0 .1 0z";

/// The queen, as markup.
pub fn queen_icon() -> String {
    format!(r#"<svg class="queen" viewBox="0 0 100 100" aria-hidden="true"><path d="{QUEEN}"/></svg>"#)
}

/// Everything that a cell's element depends on, but for what the whole board shares.
#[derive(Default, PartialEq)]
pub struct Face {
    pub look: Look,
    /// The width of the absent cells just before this one.
    pub gap: usize,
    pub is_cursor: bool,
}

/// Each mark's attribute, and what a screen reader says of it.
const MARKS: [(Marks, &str, &str); 8] = [
    (Marks::THREATENED, "data-threatened", ", under attack"),
    (Marks::CONFLICT, "data-conflict", ", in conflict"),
    (Marks::CURRENT, "data-current", ", marked"),
    (Marks::GIVEN, "data-given", ", given"),
    (Marks::ADDED, "data-added", ", added"),
    (Marks::ENTERED, "data-entered", ""),
    (Marks::HINTED, "data-hinted", ", in the hint"),
    (Marks::LIT, "data-lit", ""),
];

/// Writes what differs between two faces of a cell. A new element has no old face.
pub fn draw(node: &Node, scene: &Scene, cell: Cell, old: Option<&Face>, face: &Face) {
    let (row, col) = ((cell.row + 1).to_string(), (cell.col + 1).to_string());
    let blank = Face::default();
    let (was, look) = (old.unwrap_or(&blank), face.look);
    if old.is_none() {
        node.attribute("role", "gridcell");
        node.attribute("aria-colindex", &col);
        node.attribute("data-row", &row);
        node.attribute("data-col", &col);
        node.attribute("data-shade", if Square::shade(cell) == Square::Dark { "dark" } else { "light" });
    }
    if old.is_none() || face.is_cursor != was.is_cursor {
        node.attribute("tabindex", if face.is_cursor { "0" } else { "-1" });
    }
    if face.gap != was.gap {
        node.pixels("margin-left", face.gap);
    }
    if look.tint != was.look.tint {
        node.style("background-color", &look.tint.css().unwrap_or_default());
    }
    let changed_marks = look.marks ^ was.look.marks;
    for (mark, attribute, _) in MARKS {
        if changed_marks.contains(mark) {
            node.flag(attribute, look.marks.contains(mark));
        }
    }
    let text = scene.text(look.content);
    if look.content != was.look.content {
        draw_content(node, was.look.content, look.content, &text);
    }
    if old.is_none() || look.content != was.look.content || !(changed_marks - Marks::LIT).is_empty() {
        node.attribute("aria-label", &name(&row, &col, &text, look));
    }
}

fn draw_content(node: &Node, old: Content, content: Content, text: &str) {
    if old == Content::Queen || content == Content::Queen {
        node.flag("data-queen", content == Content::Queen);
    }
    if matches!(old, Content::Notes(_)) || matches!(content, Content::Notes(_)) {
        node.flag("data-notes", matches!(content, Content::Notes(_)));
    }
    let inner = |content| if let Content::Pair(.., tint) = content { tint.css() } else { None };
    if inner(old) != inner(content) {
        node.flag("data-pair", inner(content).is_some());
        node.style("--inner", &inner(content).unwrap_or_default());
    }
    if matches!(content, Content::Queen | Content::Trial) {
        node.0.set_inner_html(&queen_icon());
    } else {
        node.text(text);
    }
}

/// What a screen reader says.
fn name(row: &str, col: &str, text: &str, look: Look) -> String {
    let content = match look.content {
        Content::Empty => "empty",
        Content::Queen => "queen",
        Content::Trial => "being tried",
        Content::Cross => "crossed out",
        Content::Solutions(count) => &words::count_large(count, "solution"),
        Content::Notes(_) => &["pencil marks ", text].concat(),
        _ => text,
    };
    let mut name = ["Row ", row, ", column ", col, ": ", content].concat();
    name.extend(MARKS.iter().filter(|(mark, ..)| look.marks.contains(*mark)).map(|&(.., words)| words));
    name
}
