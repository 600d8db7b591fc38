//! The test driver, and what it prints. `docs/marking.md` has the form.

use std::ops::Range;

use super::{Case, Colours, Drawing};
use crate::core::check::Code;
use crate::core::read;

const HEADING: &str = "QueensCheck format ";
const FORMAT: &str = "1";
const BOARD: &str = "board:";
const ANSWER: &str = "allQueensSafe:";
const CRASH: &str = "crash:";
const ENDING: &str = "QueensCheck done:";
/// What becomes of `█` in a source file that was compiled as Windows-1252.
const GARBLED_BLOCK: &str = "â–ˆ";

/// `QueensCheck.java`.
pub fn source() -> String {
    let cases: Vec<String> = Case::all().iter().map(|case| format!("        \"{case}\",")).collect();
    include_str!("QueensCheck.java").replace("        // CASES", &cases.join("\n"))
}

/// What the class did with one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub case: Case,
    pub lines: Range<usize>,
    pub said_safe: Option<bool>,
    pub crash: Option<String>,
    /// Whether the board that it drew has another size, or other queens.
    pub is_misplaced: bool,
    pub colours: Option<Colours>,
}

impl Trial {
    fn new(case: Case, lines: Range<usize>, text: &[&str]) -> Self {
        let own = &text[lines.clone()];
        let drawing = drawn_rows(own).map(|rows| Drawing::new(&rows, case.size));
        let is_misplaced = drawing.as_ref().is_some_and(|drawing| !is_of_case(drawing, &case));
        Self {
            said_safe: after(ANSWER, own).and_then(|answer| answer.to_lowercase().parse().ok()),
            crash: after(CRASH, own).map(str::to_owned),
            colours: drawing.filter(|_| !is_misplaced).and_then(|drawing| drawing.colours()),
            is_misplaced,
            case,
            lines,
        }
    }

    pub fn has_wrong_claim(&self) -> bool {
        self.said_safe.is_some_and(|is_safe| is_safe != self.case.board().all_queens_safe())
    }

    /// A class that holds another board may be telling the truth about that one.
    pub fn codes(&self) -> Vec<Code> {
        let found = [
            (Code::Colours, self.colours.is_some()),
            (Code::Placing, self.is_misplaced),
            (Code::Claim, !self.is_misplaced && self.has_wrong_claim()),
            (Code::Crash, self.crash.is_some()),
        ];
        found.into_iter().filter_map(|(code, is_found)| is_found.then_some(code)).collect()
    }

    fn has_outcome(&self) -> bool {
        self.said_safe.is_some() || self.crash.is_some()
    }
}

/// Why a driver's output cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadOutput {
    OtherFormat,
    /// It ends within this case, from 1.
    StopsAt(usize),
    CasesMissing {
        run: usize,
        found: usize,
    },
    /// This case, from 1, has neither an answer nor a crash.
    NoOutcome(usize),
}

/// All that one run of the driver printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub trials: Vec<Trial>,
}

/// The run, if this is a driver's output.
pub fn read(text: &str) -> Result<Option<Run>, BadOutput> {
    let format = read::lines(text).find_map(|line| Some(line.split_once(HEADING)?.1.trim()));
    if format.is_some_and(|format| format != FORMAT) {
        return Err(BadOutput::OtherFormat);
    }
    let lines: Vec<&str> = read::lines(text).collect();
    let trials = trials(&lines);
    let found = trials.len();
    if found == 0 {
        return Ok(None);
    }
    let run = cases_run(&lines).ok_or(BadOutput::StopsAt(found))?;
    if run != found {
        return Err(BadOutput::CasesMissing { run, found });
    }
    match trials.iter().position(|trial| !trial.has_outcome()) {
        Some(index) => Err(BadOutput::NoOutcome(index + 1)),
        None => Ok(Some(Run { trials })),
    }
}

fn trials(lines: &[&str]) -> Vec<Trial> {
    let announced = |line: &str| Case::parse(line.trim().strip_prefix("case ")?.split_once(':')?.1);
    let mut cases =
        lines.iter().enumerate().filter_map(|(start, line)| Some((start, announced(line)?))).peekable();
    let mut trials = Vec::new();
    while let Some((start, case)) = cases.next() {
        let end = cases.peek().map_or(lines.len(), |&(next, _)| next);
        trials.push(Trial::new(case, start..end, lines));
    }
    trials
}

fn cases_run(lines: &[&str]) -> Option<usize> {
    lines.iter().rev().find_map(|line| after(ENDING, &[line])?.split_whitespace().next()?.parse().ok())
}

/// The rest of the first line that begins with this label.
fn after<'a>(label: &str, lines: &[&'a str]) -> Option<&'a str> {
    lines.iter().find_map(|line| line.trim().strip_prefix(label)).map(str::trim)
}

/// Whatever the class printed for itself comes before the board.
fn drawn_rows(lines: &[&str]) -> Option<Vec<String>> {
    let label = lines.iter().position(|line| line.trim() == BOARD)?;
    let is_outcome = |line: &str| [ANSWER, CRASH].iter().any(|label| line.trim().starts_with(label));
    let rows = lines[label + 1..].iter().take_while(|line| !is_outcome(line));
    Some(rows.skip_while(|row| row.is_empty()).map(|row| row.replace(GARBLED_BLOCK, "█")).collect())
}

fn is_of_case(drawing: &Drawing, case: &Case) -> bool {
    // A last row or square that is light may have been trimmed away.
    let fits = |found: usize, wanted: usize| found == wanted || found + 1 == wanted;
    fits(drawing.extent.rows, case.size.rows)
        && fits(drawing.extent.cols, case.size.cols)
        && drawing.queens() == case.board().queens()
}
