//! Lines drawn over the cells.

use serde::{Deserialize, Serialize};

use crate::core::grid::{Cell, Size};

/// Strokes are measured in hundredths of a cell.
pub const UNIT: isize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Pen {
    /// Joins queens that attack each other.
    Conflict,
    /// The way that a step went.
    Move,
    /// The way that it could not go.
    Blocked,
    /// From each number to the next.
    Path,
    /// Parts two regions.
    Border,
}

impl Pen {
    pub const ALL: [Self; 5] = [Self::Border, Self::Path, Self::Conflict, Self::Blocked, Self::Move];

    pub fn class(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
            Self::Move => "move",
            Self::Blocked => "blocked",
            Self::Path => "path",
            Self::Border => "border",
        }
    }
}

/// An arrow stops this far from the middle of a cell, to leave its number clear.
const CLEARANCE: isize = 26;
const HEAD: isize = 9;

/// Right and down, from the board's top left.
type Point = (isize, isize);

/// A straight line, perhaps with an arrowhead.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pen: Pen,
    from: Point,
    to: Point,
    has_head: bool,
}

fn middle(cell: Cell) -> Point {
    (cell.col as isize * UNIT + UNIT / 2, cell.row as isize * UNIT + UNIT / 2)
}

fn moved(point: Point, way: Point, distance: isize) -> Point {
    (point.0 + way.0 * distance, point.1 + way.1 * distance)
}

impl Stroke {
    pub fn between(pen: Pen, from: Cell, to: Cell) -> Self {
        Self { pen, from: middle(from), to: middle(to), has_head: false }
    }

    /// The edge between a cell and the one to its right, or below it.
    pub fn border(cell: Cell, next: Cell) -> Self {
        let corner = |cell| moved(middle(cell), (1, 1), UNIT / 2);
        Self { pen: Pen::Border, from: moved(corner(next), (1, 1), -UNIT), to: corner(cell), has_head: false }
    }

    /// An arrow along a row, a column or a diagonal.
    pub fn arrow(pen: Pen, from: Cell, to: Cell) -> Self {
        let line = Self::between(pen, from, to);
        Self {
            from: moved(line.from, line.way(), CLEARANCE),
            to: moved(line.to, line.way(), -CLEARANCE),
            has_head: true,
            pen,
        }
    }

    /// One step in a heading, given as down and right. If it does not end next door, it leaves by
    /// one edge and comes in by another.
    pub fn wrapping(pen: Pen, from: Cell, (down, right): (isize, isize), to: Cell) -> Vec<Self> {
        let (start, way, end) = (middle(from), (right, down), middle(to));
        if moved(start, way, UNIT) == end {
            return vec![Self::arrow(pen, from, to)];
        }
        let part = |point, begin, finish| Self {
            pen,
            from: moved(point, way, begin),
            to: moved(point, way, finish),
            has_head: true,
        };
        vec![part(start, CLEARANCE, UNIT / 2 + 2), part(end, -UNIT / 2 - 2, -CLEARANCE)]
    }

    fn way(self) -> Point {
        ((self.to.0 - self.from.0).signum(), (self.to.1 - self.from.1).signum())
    }
}

/// The SVG path of all that one pen draws.
pub fn path(strokes: &[Stroke], pen: Pen) -> String {
    let mut path = String::new();
    let mut at = None;
    let mut line = |from: Point, to: Point| {
        if at != Some(from) {
            path += &format!("M{} {}", from.0, from.1);
        }
        path += &format!("L{} {}", to.0, to.1);
        at = Some(to);
    };
    for stroke in strokes.iter().filter(|stroke| stroke.pen == pen) {
        line(stroke.from, stroke.to);
        // A dashed head would fall to pieces.
        if stroke.has_head && pen != Pen::Blocked {
            let (x, y) = stroke.way();
            let reach = if x * y == 0 { HEAD } else { HEAD * 2 / 3 };
            for barb in [(x - y, y + x), (x + y, y - x)] {
                line(stroke.to, moved(stroke.to, barb, -reach));
            }
        }
    }
    path
}

/// The SVG path of a queen's eight lines, from the top left of her own cell. They stop at the board's edge.
pub fn rays(queen: Cell, size: Size) -> String {
    /// Longer lines would be out of view.
    const REACH: usize = 40;
    let room = |at: usize, count: usize, way: isize| match way {
        -1 => at,
        1 => count - 1 - at,
        _ => REACH,
    };
    let (centre, mut strokes) = (middle(Cell::new(0, 0)), Vec::new());
    for way in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let cells = room(queen.col, size.cols, way.0).min(room(queen.row, size.rows, way.1)).min(REACH);
        let (from, to) = (moved(centre, way, UNIT * 2 / 5), moved(centre, way, cells as isize * UNIT));
        strokes.extend((cells > 0).then_some(Stroke { pen: Pen::Move, from, to, has_head: false }));
    }
    path(&strokes, Pen::Move)
}
