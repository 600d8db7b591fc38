//! Jobs and replies as text.

use std::str::FromStr;

use super::{Job, Method, Problem, Reply, Share};
use crate::core::grid::{Cell, Size};
use crate::core::link::Link;
use crate::core::play::{Filling, Kind, Level};
use crate::core::puzzle::{Position, Puzzle};
use crate::core::solve::Count;
use crate::core::text::{read, write};

/// Cells travel as their places on a grid that holds any board.
const ANY_BOARD: Size = Size::square(100);

impl Job {
    pub fn encode(&self) -> String {
        let about =
            |kind, problem: &Problem| with_position(kind, &problem.position).with_some("sum", problem.sum);
        match self {
            Self::Complete(problem, millis) => about("complete", problem).with("n", millis),
            Self::Another(problem, found) => {
                about("another", problem).with("found", write::compact(&found.table()))
            }
            Self::Count(problem, millis) => about("count", problem).with("n", millis),
            Self::Browse { problem, index, up_to_symmetry } => {
                about("browse", problem).with("n", index).with("classes", up_to_symmetry)
            }
            Self::Confirm(problem) => about("confirm", problem),
            Self::Generate { kind, seed, count } => {
                let link =
                    Link::to("generate").with("puzzle", kind.puzzle().slug()).with("size", kind.size());
                link.with("level", kind.level() as usize).with("seed", seed).with_some("n", *count)
            }
            Self::Hint(position) => with_position("hint", position),
            Self::Tally(position, Share { index, of, method }) => with_position("tally", position)
                .with("n", index)
                .with("of", of)
                .with("method", *method as usize),
        }
        .to_string()
    }

    pub fn decode(text: &str) -> Option<Self> {
        let link = &Link::parse(text);
        let problem = || Some(Problem { position: position(link)?, sum: value(link, "sum") });
        Some(match link.path() {
            "complete" => Self::Complete(problem()?, value(link, "n")?),
            "another" => Self::Another(problem()?, grid(link, "found")?),
            "count" => Self::Count(problem()?, value(link, "n")?),
            "browse" => Self::Browse {
                problem: problem()?,
                index: value(link, "n")?,
                up_to_symmetry: value(link, "classes")?,
            },
            "confirm" => Self::Confirm(problem()?),
            "generate" => {
                let kind = Kind::nearest(
                    puzzle(link)?,
                    value(link, "size")?,
                    *Level::ALL.get(value::<usize>(link, "level")?)?,
                );
                Self::Generate { kind, seed: value(link, "seed")?, count: value(link, "n") }
            }
            "hint" => Self::Hint(position(link)?),
            "tally" => {
                let method =
                    *[Method::Count, Method::Heat, Method::General].get(value::<usize>(link, "method")?)?;
                Self::Tally(
                    position(link)?,
                    Share { index: value(link, "n")?, of: value(link, "of")?, method },
                )
            }
            _ => return None,
        })
    }
}

impl Reply {
    pub fn encode(&self) -> String {
        match self {
            Self::Found(position) => with_position("found", position),
            Self::Only(is_only) => Link::to("only").with("n", is_only),
            Self::Impossible(why, cells) => with_cells(Link::to("impossible"), cells).with("why", why),
            Self::Dealt { givens, solution } => with_position("dealt", &givens.position())
                .with("found", write::compact(&solution.position().table())),
            Self::Undecided => Link::to("undecided"),
            Self::Counted(Count::Exactly(count)) => Link::to("exactly").with("n", count),
            Self::Counted(Count::AtLeast(count)) => Link::to("at-least").with("n", count),
            Self::Counted(Count::Endless) => Link::to("endless"),
            Self::Toggle(cells) => with_cells(Link::to("toggle"), cells),
            Self::Long(seconds) => Link::to("long").with("n", seconds),
            Self::Tallied { pieces, of, counts } => Link::to("tallied")
                .with("n", pieces)
                .with("of", of)
                .with_list("list", counts.iter().map(u64::to_string)),
            Self::Done(millis) => Link::to("done").with("n", millis),
        }
        .to_string()
    }

    pub fn decode(text: &str) -> Option<Self> {
        let link = &Link::parse(text);
        Some(match link.path() {
            "found" => Self::Found(position(link)?),
            "only" => Self::Only(value(link, "n")?),
            "impossible" => Self::Impossible(link.get("why")?, cells(link)),
            "dealt" => {
                let filling = |key| Filling::from_position(&grid(link, key)?).ok();
                Self::Dealt { givens: filling("grid")?, solution: filling("found")? }
            }
            "undecided" => Self::Undecided,
            "exactly" => Self::Counted(Count::Exactly(value(link, "n")?)),
            "at-least" => Self::Counted(Count::AtLeast(value(link, "n")?)),
            "endless" => Self::Counted(Count::Endless),
            "toggle" => Self::Toggle(cells(link)),
            "long" => Self::Long(value(link, "n")?),
            "tallied" => {
                Self::Tallied { pieces: value(link, "n")?, of: value(link, "of")?, counts: numbers(link) }
            }
            "done" => Self::Done(value(link, "n")?),
            _ => return None,
        })
    }
}

fn value<T: FromStr>(link: &Link, key: &str) -> Option<T> {
    link.get(key)?.parse().ok()
}

fn numbers(link: &Link) -> Vec<u64> {
    link.list("list").unwrap_or_default().iter().filter_map(|number| number.parse().ok()).collect()
}

fn with_position(kind: &str, position: &Position) -> Link {
    Link::to(kind).with("puzzle", position.puzzle().slug()).with("grid", write::compact(&position.table()))
}

fn puzzle(link: &Link) -> Option<Puzzle> {
    Puzzle::from_slug(&link.get("puzzle")?)
}

fn position(link: &Link) -> Option<Position> {
    grid(link, "grid")
}

fn grid(link: &Link, key: &str) -> Option<Position> {
    Position::from_table(puzzle(link)?, &read::compact(&link.get(key)?).ok()?).ok()
}

fn with_cells(link: Link, cells: &[Cell]) -> Link {
    link.with_list("list", cells.iter().map(|cell| (cell.row * ANY_BOARD.cols + cell.col).to_string()))
}

fn cells(link: &Link) -> Vec<Cell> {
    numbers(link).into_iter().map(|place| ANY_BOARD.cell(place as usize)).collect()
}
