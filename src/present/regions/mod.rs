//! A board of regions, shown and judged.

mod paint;
mod screenshot;
mod survey;
mod tip;

pub use paint::{Sweep, palette};
pub use screenshot::Screenshot;
pub use survey::Survey;
pub use tip::Tip;

use super::words::{self, count, list};
use super::{Judgement, Look, Marks, Observation, Occupant, Pen, Scene, Shown, Stroke, Tint, Tone, queens};
use crate::core::grid::{Cell, Grid};
use crate::core::regions::{Board, Clash, Conflict, Region, Verdict};

/// Lays regions under whatever a scene has. They do not rest on colour: each has a border, and each piece a letter.
pub fn draw(scene: &mut Scene, squares: &Grid<Region>) {
    let mut is_named = squares.map(|_| false);
    for (cell, &region) in squares.iter() {
        let look = &mut scene.looks[cell];
        (look.region, look.tint) = (Some(region), Tint::of_region(region));
        look.marks.set(Marks::LETTERED, !is_named[cell]);
        let mut piece = vec![cell];
        while let Some(next) = piece.pop() {
            if squares.get(next) == Some(&region) && !std::mem::replace(&mut is_named[next], true) {
                piece.extend(next.neighbours());
            }
        }
        let is_across = |&next: &Cell| next > cell && squares.get(next).is_some_and(|&other| other != region);
        scene.strokes.extend(cell.neighbours().filter(is_across).map(|next| Stroke::border(cell, next)));
    }
}

pub fn scene(board: &Board, show_threats: bool) -> Scene {
    let (looks, is_won) = (board.squares().map(|_| Look::default()), board.verdict() == Verdict::Solved);
    let mut scene = Scene { looks, is_chequered: true, is_won, ..Scene::default() };
    draw(&mut scene, board.squares());
    scene.mark(
        &board.threats().cells_where(|&is_threatened| is_threatened && show_threats),
        Marks::THREATENED,
    );
    for &queen in board.queens() {
        scene.looks[queen].content = Occupant::Queen;
    }
    for Conflict { queens, .. } in board.conflicts() {
        scene.mark(&queens, Marks::CONFLICT);
        scene.strokes.extend(queens.windows(2).map(|pair| Stroke::between(Pen::Conflict, pair[0], pair[1])));
    }
    scene
}

/// Why a board is not yet a map, once any of it is painted.
pub fn miscount(board: &Board) -> Option<String> {
    board.map().err().filter(|_| !board.is_blank()).map(|why| why.to_string())
}

pub fn judge(board: &Board) -> Judgement {
    match board.verdict() {
        Verdict::NoMap if board.is_blank() => Judgement::awaited("No regions yet."),
        Verdict::NoMap => {
            let headline = format!("No verdict until there are {} regions.", board.side());
            Judgement { headline, ..Judgement::unread() }
        }
        Verdict::Safe | Verdict::Solved => queens::safe(board.queens().len(), board.side(), None),
        Verdict::Conflict => {
            let findings: Vec<Observation> = board.conflicts().into_iter().map(finding).collect();
            let headline = format!("The queens have {}.", count(findings.len(), "conflict"));
            Judgement { findings, ..Judgement::new("conflict", Tone::Bad, headline) }
        }
    }
}

fn finding(Conflict { clash, queens }: Conflict) -> Observation {
    let at = list(&queens);
    let text = match clash {
        Clash::Line(line) => format!("The queens at {at} share {}.", words::line(line)),
        Clash::Region(region) => format!("The queens at {at} share region {region}."),
        Clash::Corner => format!("The queens at {at} touch at a corner."),
    };
    Observation::new("conflicts", text, queens)
}

pub fn examine(board: &Board, show_threats: bool) -> Shown {
    Shown::new(scene(board, show_threats), judge(board))
}
