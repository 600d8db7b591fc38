//! A step of a magic construction, drawn and told.

use super::settings::MagicSettings;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::magic::{Draft, Method, Reason};
use crate::core::step::{Change, Step};
use crate::present::words::capital;
use crate::present::{Marks, Pen, Scene, Stroke, Tint};

type Steps = [Step<i64, Reason>];

/// A way to go on the board: down and right are positive.
type Heading = (isize, isize);
const UP: Heading = (-1, 0);
const RIGHT: Heading = (0, 1);
pub(super) const DOWN: Heading = (1, 0);
pub(super) const UP_AND_RIGHT: Heading = (-1, 1);

/// Where a heading of the construction points once the square is turned.
pub(super) fn turned(settings: MagicSettings, (down, right): Heading) -> Heading {
    let Cell { row, col } =
        settings.turn.of_cell(Cell::new((1 + down) as usize, (1 + right) as usize), Size::square(3));
    (row as isize - 1, col as isize - 1)
}

/// What a heading is called: as a way to go, as an edge, and as a place beside something.
fn names(settings: MagicSettings, heading: Heading) -> [&'static str; 3] {
    match turned(settings, heading) {
        UP => ["up", "top", "above"],
        DOWN => ["down", "bottom", "below"],
        RIGHT => ["right", "right", "right of"],
        _ => ["left", "left", "left of"],
    }
}

/// The sentence for the last of the steps that made this draft.
pub fn sentence(settings: MagicSettings, taken: &Steps, draft: &Draft) -> String {
    let Some(Step { change, reason }) = taken.last() else {
        return opening(Method::of(settings.order)).to_owned();
    };
    let number_at = |cell| draft.grid()[settings.place(cell)].unwrap_or_default();
    let cells = change.cells();
    let (number, here) = (number_at(cells[0]), settings.place(cells[0]));
    let ([up, top, _], [right, side, _]) = (names(settings, UP), names(settings, RIGHT));
    let ([_, bottom, below], [_, other_side, _]) = (names(settings, DOWN), names(settings, (0, -1)));
    capital(match *reason {
        Reason::Start if Method::of(settings.order) == Method::Siamese => {
            format!("start with {number} in the middle of the {top} edge.")
        }
        Reason::Start => {
            let quarter = taken.len() / (settings.order.size().area() / 4).max(2) + 1;
            format!("quarter {quarter} of 4 is a Siamese square too. Start it with {number} in {here}.")
        }
        Reason::UpAndRight { over_top, over_right } => {
            let (out, back) = if over_top { (top, bottom) } else { (side, other_side) };
            if over_top || over_right {
                format!("{up} and {right} is off the {out} edge, so {number} wraps round to the {back}.")
            } else {
                format!("go {up} and {right}, and write {number}.")
            }
        }
        Reason::Blocked { by } => {
            format!(
                "{up} and {right} is taken by {}, so {number} goes {below} {}.",
                number_at(by),
                number - settings.numbers.by()
            )
        }
        Reason::Forwards => format!(
            "count forwards through all the cells, writing only in unshaded ones: {number} goes in {here}."
        ),
        Reason::Backwards => format!(
            "count backwards from the far corner, writing in the shaded cells: {number} goes in {here}."
        ),
        Reason::Swap => format!("swap {number} and {}, to even out the two halves.", number_at(cells[1])),
    })
}

fn opening(method: Method) -> &'static str {
    match method {
        Method::Siamese => "The Siamese method walks diagonally through the square, counting as it goes.",
        Method::Complement => {
            "Shade the diagonals of each 4×4 block. Then count once forwards and once backwards."
        }
        Method::Strachey => {
            "Fill each quarter by the Siamese method. Then swap the shaded cells between the halves."
        }
    }
}

/// Shades the method's pattern, and marks the last step with its arrows.
pub fn draw(scene: &mut Scene, settings: MagicSettings, taken: &Steps) {
    for cell in settings.order.size().cells().filter(|&cell| Method::is_in_pattern(settings.order, cell)) {
        scene.looks[settings.place(cell)].tint = Tint::PATTERN;
    }
    let Some(Step { change, reason }) = taken.last() else { return };
    let cells: Vec<Cell> = change.cells().into_iter().map(|cell| settings.place(cell)).collect();
    scene.mark(&cells, Marks::CURRENT);
    scene.latest = Some(cells[0]);
    let from = match taken {
        [.., Step { change: Change::Put(cell, _), .. }, _] => settings.place(*cell),
        _ => cells[0],
    };
    let ahead = turned(settings, UP_AND_RIGHT);
    match *reason {
        Reason::UpAndRight { .. } => scene.strokes.extend(Stroke::wrapping(Pen::Move, from, ahead, cells[0])),
        Reason::Blocked { by } => {
            scene.strokes.extend(Stroke::wrapping(Pen::Blocked, from, ahead, settings.place(by)));
            scene.strokes.push(Stroke::arrow(Pen::Move, from, cells[0]));
        }
        Reason::Swap => {
            scene.strokes.extend([(0, 1), (1, 0)].map(|(a, b)| Stroke::arrow(Pen::Move, cells[a], cells[b])))
        }
        _ => {}
    }
}

/// Tints each cell by its place in 1 to n².
pub fn shade(scene: &mut Scene, normal: &Grid<Option<i64>>, is_descending: bool) {
    let scale = 1.0 / normal.size().area() as f32;
    for (cell, number) in normal.iter() {
        if let Some(share) = number.map(|number| number as f32 * scale) {
            scene.looks[cell].tint = Tint::of_share(if is_descending { 1.0 - share } else { share });
        }
    }
}

/// Joins each number to the next.
pub fn trace(scene: &mut Scene, normal: &Grid<Option<i64>>) {
    let mut places = vec![None; normal.size().area() + 1];
    for (cell, number) in normal.iter() {
        if let Some(number) = *number {
            places[number as usize] = Some(cell);
        }
    }
    let joins = places.windows(2).filter_map(|pair| Some(Stroke::between(Pen::Path, pair[0]?, pair[1]?)));
    scene.strokes.extend(joins);
}
