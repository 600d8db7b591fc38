//! On which of the test driver's boards a bug shows.

use super::queens::line;
use crate::core::check::queens::{Action, Bug, Condition, Direction, Lapse, Place};
use crate::present::words::{count, either};

/// The end of the sentence that says what a method does, and a hint if there is one.
pub(super) fn when(Bug { flaw, conditions, count: boards, example }: &Bug) -> String {
    let is_of_attacks = flaw.lapse == Lapse::SaysSafe;
    // The example is the smallest, so the same case without the early question is right.
    if example.case.actions.contains(&Action::Ask) {
        return "once it has been asked before: it remembers something from an earlier call.".to_owned();
    }
    let when = match conditions[..] {
        [] => format!("on {}", count(*boards, "board")),
        [Condition::Always] if is_of_attacks => "whenever queens attack each other".to_owned(),
        [Condition::Always] if flaw.lapse == Lapse::SaysUnsafe => "on every safe board".to_owned(),
        [Condition::Always] => "on every board".to_owned(),
        _ => {
            let clauses: Vec<String> =
                conditions.iter().map(|&condition| clause(condition, is_of_attacks)).collect();
            format!("whenever {}", clauses.join(", and "))
        }
    };
    format!("{when}.{}", hint(&flaw.lapse, conditions))
}

fn hint(lapse: &Lapse, conditions: &[Condition]) -> &'static str {
    match (lapse, conditions) {
        (Lapse::SaysUnsafe, [Condition::HasQueen]) => " Perhaps a queen is found to attack herself.",
        (_, [Condition::OffDiagonal | Condition::At(Place::BeyondSquare) | Condition::NotSquare]) => {
            " Perhaps rows and columns are mixed up."
        }
        _ => "",
    }
}

fn clause(condition: Condition, is_of_attacks: bool) -> String {
    match condition {
        Condition::Always => "it is asked".to_owned(),
        Condition::OnlyAlong([Direction::Falling, Direction::Rising]) => {
            "two queens share only a diagonal".to_owned()
        }
        Condition::OnlyAlong(directions) => {
            let lines: Vec<&str> = directions.iter().copied().map(line).collect();
            format!("two queens share only {}", either(&lines))
        }
        Condition::Apart(2) => "the attacking queens are not next to each other".to_owned(),
        Condition::Apart(least) => format!("the attacking queens are {least} or more squares apart"),
        Condition::At(place) if is_of_attacks => {
            format!("the attack involves a queen {}", at(place))
        }
        Condition::At(place) => format!("a queen is {}", at(place)),
        Condition::Wide => "the board is wider than it is tall".to_owned(),
        Condition::Tall => "the board is taller than it is wide".to_owned(),
        Condition::NotSquare => "the board is not square".to_owned(),
        Condition::AfterClear => "the board has been cleared".to_owned(),
        Condition::PlacedTwice => "a queen is placed twice on one square".to_owned(),
        Condition::LongerThan(side) => format!("the board has more than {side} rows or columns"),
        Condition::HasQueen => "there is a queen on the board".to_owned(),
        Condition::HasTwoQueens => "there are two queens or more".to_owned(),
        Condition::LastIsSafe => "the queen that was placed last is safe".to_owned(),
        Condition::Unfinished => "there are fewer queens than a solution has".to_owned(),
        Condition::OffDiagonal => "a queen’s row and column differ".to_owned(),
    }
}

fn at(place: Place) -> &'static str {
    match place {
        Place::FirstRow => "in the first row",
        Place::LastRow => "in the last row",
        Place::FirstColumn => "in the first column",
        Place::LastColumn => "in the last column",
        Place::LastRowOrColumn => "in the last row or column",
        Place::FirstRowOrColumn => "in the first row or column",
        Place::BeyondSquare => "further along a rectangle than its shorter side",
    }
}
