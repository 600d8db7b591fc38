//! A queens board, shown and judged.

use super::words::{count, list};
use super::{Judgement, Observation, Tone};
use super::{Look, Marks, Occupant, Pen, Scene, Shown, Stroke, Tint};
use crate::core::grid::{Grid, Line};
use crate::core::queens::{Chessboard, Conflict, Verdict};

pub fn scene(board: &Chessboard, show_threats: bool) -> Scene {
    let threat = |&threatened: &bool| Look {
        marks: if threatened { Marks::THREATENED } else { Marks::empty() },
        ..Look::default()
    };
    let is_won = board.verdict() == Verdict::Solved;
    let looks = if show_threats && !is_won {
        board.threats().map(threat)
    } else {
        Grid::filled(board.size(), Look::default())
    };
    let mut scene = Scene { looks, is_chequered: true, is_won, ..Scene::default() };
    for &queen in board.queens() {
        scene.looks[queen].content = Occupant::Queen;
    }
    for Conflict { queens, .. } in board.conflicts() {
        scene.mark(&queens, Marks::CONFLICT);
        scene.strokes.push(Stroke::between(Pen::Conflict, queens[0], queens[queens.len() - 1]));
    }
    scene
}

pub fn judge(board: &Chessboard) -> Judgement {
    let (placed, goal) = (board.queens().len(), board.goal());
    match board.verdict() {
        Verdict::Safe if board.size_has_solution() && !board.has_free_square() => {
            let headline = format!(
                "{}, safe, but no free square is left. A solution has {goal}.",
                count(placed, "queen")
            );
            Judgement::new("safe", Tone::Plain, headline)
        }
        Verdict::Solved | Verdict::Safe => safe(placed, goal, no_solution(board)),
        Verdict::Conflict => {
            let conflicts = board.conflicts();
            let pairs = conflicts.iter().map(|line| line.queens.len() * (line.queens.len() - 1) / 2).sum();
            let verb = if pairs == 1 { "attacks" } else { "attack" };
            let headline = format!("{} of queens {verb} each other.", count(pairs, "pair"));
            let findings = conflicts.into_iter().map(finding).collect();
            let headline = headline + &no_solution(board).unwrap_or_default();
            Judgement { findings, ..Judgement::new("conflict", Tone::Bad, headline) }
        }
    }
}

/// So many queens of so many, with no conflict. `hopeless` says why the rest will not come.
pub(super) fn safe(placed: usize, goal: usize, hopeless: Option<String>) -> Judgement {
    let to_go = hopeless.unwrap_or_else(|| format!(" {} to go.", goal - placed));
    let (code, tone, headline) = match placed {
        0 => ("safe", Tone::Plain, format!("No queens yet.{to_go}")),
        1 if goal == 1 => ("solved", Tone::Won, "Solved! One queen is all that fits.".to_owned()),
        _ if placed == goal => ("solved", Tone::Won, format!("Solved! All {goal} queens are safe.")),
        1 => ("safe", Tone::Good, format!("1 queen, safe.{to_go}")),
        _ => ("safe", Tone::Good, format!("{placed} queens, all safe.{to_go}")),
    };
    Judgement::new(code, tone, headline)
}

/// The same, for a board on which queens can be placed.
pub fn invite(board: &Chessboard) -> Judgement {
    let mut judgement = judge(board);
    if board.queens().is_empty() {
        judgement.headline =
            "Click a square to place a queen.".to_owned() + &no_solution(board).unwrap_or_default();
    }
    judgement
}

fn no_solution(board: &Chessboard) -> Option<String> {
    let sentence =
        || format!(" The {} board has no solution: {} queens never fit.", board.size(), board.goal());
    (!board.size_has_solution()).then(sentence)
}

fn finding(Conflict { line, queens }: Conflict) -> Observation {
    let shared = match line {
        Line::Row(_) | Line::Column(_) => super::words::line(line),
        Line::Falling(_) | Line::Rising(_) => "a diagonal".to_owned(),
    };
    Observation::new("attacks", format!("The queens at {} share {shared}.", list(&queens)), queens)
}

pub fn examine(board: &Chessboard, show_threats: bool) -> Shown {
    Shown::new(scene(board, show_threats), judge(board))
}

/// A solution that a list lacks, which has this index among those.
pub fn missing(board: &Chessboard, index: usize) -> String {
    format!("Missing solution {}, as row.column: {}", index + 1, board.queens_in_link().replace(',', ", "))
}

/// Writes on each free square how many solutions have a queen there.
pub fn draw_heat(scene: &mut Scene, board: &Chessboard, counts: &[u64]) {
    let threats = board.threats();
    let free =
        || board.size().cells().zip(counts).filter(|&(cell, _)| !threats[cell] && !board.has_queen(cell));
    let most = free().map(|(_, &count)| count).max().unwrap_or(0);
    for (cell, &count) in free() {
        let look = &mut scene.looks[cell];
        look.content = Occupant::Solutions(count);
        look.marks -= Marks::THREATENED;
        look.tint = Tint::of_heat(count, most);
    }
    scene.widest = most.to_string().len().min(5);
    scene.is_heat_map = true;
}
