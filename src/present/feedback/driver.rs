//! Feedback on a class that was put through the test driver.

use super::crash::error_name;
use super::queens::{explain_claim, explain_colours, line};
use super::{Feedback, code};
use crate::core::check::Code;
use crate::core::check::queens::driver::{BadOutput, Run, Trial};
use crate::core::check::queens::{self, Colours, Condition, Direction, Pattern, Place};
use crate::present::words::{count, either, excerpt};

pub fn refusal(why: &BadOutput) -> String {
    match *why {
        BadOutput::OtherFormat => {
            "This is from another version of the test driver. Download it again.".to_owned()
        }
        BadOutput::StopsAt(case) => format!(
            "The driver’s output stops at its case {case}. \
             Paste all of it; if that is all, the class never finished that case."
        ),
        BadOutput::CasesMissing { run, found } => {
            format!("The driver ran {run} cases, and {found} are here. Paste all of its output.")
        }
        BadOutput::NoOutcome(case) => {
            format!("Case {case} of the driver’s output has no “allQueensSafe:” line.")
        }
    }
}

/// One case.
pub fn of_trial(trial: &Trial, feedback: &mut Feedback) {
    if let Some(crash) = &trial.crash {
        feedback.say(format!("On this board your class stopped with {}.", error_name(crash)));
    }
    if let Some(colours) = trial.colours {
        explain_colours(colours, feedback);
    }
    if trial.is_misplaced {
        let case = excerpt(&trial.case.to_string());
        feedback.say(format!("The driver asked for this board ({case}), and your class drew another."));
    } else if let Some(said_safe) = trial.said_safe.filter(|_| trial.has_wrong_claim()) {
        explain_claim(&trial.case.board(), said_safe, feedback);
    }
    // The board is the driver's, so its own verdict says nothing of the class.
    feedback.overrules = true;
    feedback.headline = trial.codes().is_empty().then(|| "It matches.".to_owned());
}

/// What the cases show together.
pub fn of_run(Run { trials }: &Run) -> Feedback {
    let mut feedback = Feedback::default();
    for (pattern, conditions) in queens::patterns(trials) {
        let does = match pattern {
            Pattern::SaysSafe => "It says safe",
            Pattern::SaysUnsafe => "It says not safe, though no queen attacks another,",
            Pattern::Misplaces => "It draws another board than was asked for",
            Pattern::Crashes => "It crashes",
        };
        let when =
            if conditions.is_empty() { on_which_boards(pattern, trials) } else { when(pattern, &conditions) };
        feedback.say(format!("{does} {when}.{}", hint(pattern, &conditions)));
    }
    if let Some(colours) = clearest_colours(trials) {
        explain_colours(colours, &mut feedback);
    }
    feedback.headline = Some(match &Code::listed(trials.iter().flat_map(Trial::codes))[..] {
        [] => format!("Your class is right on all {} of the test driver.", count(trials.len(), "board")),
        codes => code::mismatch(codes),
    });
    feedback
}

/// The first of the largest boards tells the wrong patterns apart best.
fn clearest_colours(trials: &[Trial]) -> Option<Colours> {
    let wrong = trials.iter().filter(|trial| trial.colours.is_some());
    wrong.rev().max_by_key(|trial| trial.case.size.rows.min(trial.case.size.cols))?.colours
}

fn on_which_boards(pattern: Pattern, trials: &[Trial]) -> String {
    let shows = |trial: &Trial| pattern.shows_in(trial) == Some(true);
    let boards = count(trials.iter().filter(|trial| shows(trial)).count(), "board");
    let first = trials.iter().take_while(|trial| !shows(trial)).count() + 1;
    format!("on {boards}, the first of which is board {first}")
}

fn when(pattern: Pattern, conditions: &[Condition]) -> String {
    match conditions {
        [Condition::Always] if pattern.is_of_attacks() => "even when queens attack each other".to_owned(),
        [Condition::Always] => "on every board".to_owned(),
        _ => {
            let clauses: Vec<String> =
                conditions.iter().map(|&condition| clause(condition, pattern)).collect();
            format!("whenever {}", clauses.join(", and "))
        }
    }
}

fn hint(pattern: Pattern, conditions: &[Condition]) -> &'static str {
    match (pattern, conditions) {
        (Pattern::SaysUnsafe, [Condition::HasQueen]) => " Perhaps a queen is found to attack herself.",
        (_, [Condition::AfterClear]) => " Look at what clearBoard leaves behind.",
        (_, [Condition::OffDiagonal | Condition::At(Place::BeyondSquare) | Condition::NotSquare]) => {
            " Perhaps rows and columns have changed places."
        }
        _ => "",
    }
}

fn clause(condition: Condition, pattern: Pattern) -> String {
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
        Condition::At(place) if pattern.is_of_attacks() => {
            format!("the attack involves a queen {}", at(place))
        }
        Condition::At(place) => format!("a queen is {}", at(place)),
        Condition::Wide => "the board is wider than it is tall".to_owned(),
        Condition::Tall => "the board is taller than it is wide".to_owned(),
        Condition::NotSquare => "the board is not square".to_owned(),
        Condition::AfterClear => "the board has been cleared".to_owned(),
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
