//! Queens, watching the backtracking search.

use crate::core::grid::{Cell, Line, Size};
use crate::core::link::Link;
use crate::core::queens::{Chessboard, Event, Goal, Recording, Search};
use crate::present::words::{count, grouped};
use crate::present::{self, Marks, Moment, Occupant, Pen, Scene, Shown, Stroke, links};

pub const PATH: &str = "queens/search";

pub const HOW: &[&str] = &[
    "Backtracking places one queen in each row in turn. It tries each square from the left, rejects any that an \
     earlier queen attacks, and places a queen on the first safe one. When a row has no square left, it takes \
     back the queen before and tries her next square. A tall board is filled column by column.",
    "Space plays and pauses, and the left and right arrow keys take one step.",
];

/// Opens the search of a board: where it was `left`, if that was at the same size.
pub fn link(board: &Chessboard, left: &Link) -> Link {
    let link = links::to_board(PATH, &board.with_queens([]));
    if ["rows", "cols"].iter().all(|key| left.get(key) == link.get(key)) { left.clone() } else { link }
}

pub fn record(size: Size) -> Recording {
    /// Steps made at the start, to find the end of a small board's search.
    const HORIZON: usize = 50_000;
    let mut recording =
        Recording::new(&Chessboard::new(size.rows, size.cols).expect("the fields keep to the bounds"));
    recording.wind(Goal::Step(HORIZON), HORIZON);
    recording
}

/// A step past the last that a link can hold means the end.
pub fn goal(step: usize) -> Goal {
    Goal::Step(step.min(Recording::STEP.max() as usize))
}

pub fn show(recording: &Recording) -> Shown {
    let (search, last) = (recording.search(), recording.furthest());
    let board = search.board();
    let goes_on = !recording.is_finished() && last < Recording::STEP.max() as usize;
    let moment = Moment {
        step: search.counters().steps,
        last,
        goes_on,
        is_waiting: false,
        sentence: sentence(search),
    };
    let mut judgement = present::queens::judge(&board);
    if search.event() == Event::Finish {
        judgement.headline =
            format!("The search is over: {}.", count(search.counters().solutions, "solution"));
    }
    Shown { scene: scene(search, &board), judgement, moment: Some(moment) }
}

/// Each counter's name and value.
pub fn counters(search: &Search) -> [(&'static str, String); 4] {
    let counters = search.counters();
    let all = [
        ("Tried", counters.tried),
        ("Placed", counters.placed),
        ("Backed up", counters.backed_up),
        ("Solutions", counters.solutions),
    ];
    all.map(|(name, value)| (name, grouped(value as u64)))
}

fn square(event: Event) -> Option<Cell> {
    match event {
        Event::Try(cell) | Event::Reject { cell, .. } | Event::Place(cell) | Event::BackUp(cell) => {
            Some(cell)
        }
        Event::Start | Event::Finish => None,
    }
}

fn scene(search: &Search, board: &Chessboard) -> Scene {
    let mut scene = present::queens::scene(board, true);
    scene.latest = square(search.event());
    scene.mark(square(search.event()).as_slice(), Marks::CURRENT);
    match search.event() {
        Event::Try(cell) => scene.looks[cell].content = Occupant::Trial,
        Event::Reject { cell, by } => {
            scene.looks[cell].content = Occupant::Cross;
            scene.strokes.push(Stroke::arrow(Pen::Conflict, by, cell));
        }
        _ => {}
    }
    scene
}

fn sentence(search: &Search) -> String {
    let (rank, solutions) =
        (if search.is_by_columns() { "column" } else { "row" }, search.counters().solutions);
    match search.event() {
        Event::Start => format!("One queen goes in each {rank}. Press play to watch the search."),
        Event::Try(cell) => format!("Try {cell}."),
        Event::Reject { cell, by } => {
            let along = match cell.line_to(by) {
                Some(Line::Row(_)) => "its row",
                Some(Line::Column(_)) => "its column",
                _ => "a diagonal",
            };
            format!("Reject {cell}: the queen at {by} attacks it along {along}.")
        }
        Event::Place(cell) if search.is_solved() => {
            format!("Place the last queen at {cell}. That is solution {solutions}!")
        }
        Event::Place(cell) => format!("It is safe, so place a queen at {cell}."),
        Event::BackUp(cell) => format!("Nothing is left to try, so back up: take the queen off {cell}."),
        Event::Finish => {
            format!("Everything has been tried. The search found {}.", count(solutions, "solution"))
        }
    }
}
