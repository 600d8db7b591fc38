//! A case in format 1: the board as `toString` gave it, and one answer on safety.

use std::ops::Range;

use super::{Case, Failing, Lapse, Member, Trial, answer};

const BOARD: &str = "board:";
const ANSWER: &str = "allQueensSafe:";
const CRASH: &str = "crash:";

/// There is none if the case has neither a crash nor both answers.
pub fn trial(case: Case, lines: Range<usize>, own: &[&str]) -> Option<Trial> {
    if let Some(error) = own.iter().find_map(|line| line.trim().strip_prefix(CRASH)) {
        let lapse = Lapse::Threw(error.trim().to_owned());
        return Some(Trial::new(case, lines, [Failing { method: None, lapse, at: None }]));
    }
    // Whatever the class printed for itself comes before the board.
    let first = own.iter().position(|line| line.trim() == BOARD)? + 1;
    let rows = own[first..].iter().position(|line| line.trim().starts_with(ANSWER))?;
    let says_safe = own[first + rows].trim()[ANSWER.len()..].trim().to_lowercase().parse().ok()?;
    // A console may have turned the dark mark into anything.
    let text = answer::with_usual_dark(&own[first..first + rows].join("\n"), |_| true);
    let flaws = [
        answer::of_text(&case, &text).map(|lapse| Failing::new(Member::ToString, lapse)),
        answer::of_claim(&case, says_safe).map(|lapse| Failing::new(Member::AllQueensSafe, lapse)),
    ];
    Some(Trial::new(case, lines, flaws.into_iter().flatten()))
}

/// With one witness, a wrong board is no method's for sure, and the class may be telling the truth about it.
pub fn assign(trials: &mut [Trial]) {
    for trial in trials {
        if let Some(flaw) =
            trial.flaws.iter().find(|flaw| flaw.method.is_none() || flaw.lapse.is_wrong_board())
        {
            trial.spoil(Failing { method: None, ..flaw.clone() });
        }
    }
}
