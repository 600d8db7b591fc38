//! The test driver, and what it prints. `docs/driver.md` has the forms.

use super::{Case, Run, Trial, answer, blame, format1, format2, suite};
use crate::core::read;

const HEADING: &str = "QueensCheck format ";
const NO_CLASS: &str = "QueensCheck found no class";
const ENDING: &str = "QueensCheck done:";

/// `QueensCheck.java`.
pub fn source() -> String {
    let cases: Vec<String> = suite::cases().iter().map(|case| format!("        \"{case}\",")).collect();
    include_str!("QueensCheck.java").replace("        // CASES", &cases.join("\n"))
}

/// Why a driver's output cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadOutput {
    /// It is in a format that this release does not know.
    OtherFormat,
    /// The driver did not find the class.
    NoClass,
    /// It ends within this case, from 1.
    StopsAt(usize),
    /// It has other cases than the driver runs.
    OtherCases {
        /// How many the driver runs.
        run: usize,
        /// How many are here.
        found: usize,
    },
    /// This case, from 1, lacks an answer.
    NoOutcome(usize),
}

/// The run in a driver's output. Any other text has none.
pub fn read(text: &str) -> Result<Option<Run>, BadOutput> {
    let announced = |(index, line)| Some((index, announced(line)?));
    let cases: Vec<(usize, Case)> = read::lines(text).enumerate().filter_map(announced).collect();
    match number_after(HEADING, text) {
        None if cases.is_empty() => return Ok(None),
        None | Some(1 | 2) => {}
        Some(_) => return Err(BadOutput::OtherFormat),
    }
    let lines: Vec<&str> = read::lines(text).collect();
    let Some(&(first, _)) = cases.first() else {
        return Err(if text.contains(NO_CLASS) { BadOutput::NoClass } else { BadOutput::StopsAt(1) });
    };
    let found = cases.len();
    let said = number_after(ENDING, text).ok_or(BadOutput::StopsAt(found))?;
    // The heading may have been left out of a paste.
    let is_whole = number_after(HEADING, text) == Some(2) || lines[first].contains('|');
    let suite = is_whole.then(suite::cases);
    let run = suite.as_ref().map_or(said, Vec::len);
    if run != found || suite.is_some_and(|suite| !suite.iter().eq(cases.iter().map(|(_, case)| case))) {
        return Err(BadOutput::OtherCases { run, found });
    }
    let mut trials = trials(cases, &lines, is_whole)?;
    answer::settle_form(&mut trials);
    answer::settle_stripes(&mut trials);
    if is_whole {
        blame::assign(&mut trials);
    } else {
        format1::assign(&mut trials);
    }
    Ok(Some(Run { trials, is_whole }))
}

fn announced(line: &str) -> Option<Case> {
    Case::parse(line.trim().strip_prefix("case ")?.split_once(':')?.1.split('|').next()?)
}

fn trials(cases: Vec<(usize, Case)>, lines: &[&str], is_format_2: bool) -> Result<Vec<Trial>, BadOutput> {
    let ends: Vec<usize> = cases.iter().skip(1).map(|&(start, _)| start).chain([lines.len()]).collect();
    let trial = |(((start, case), end), number): (((usize, Case), usize), usize)| {
        let trial = if is_format_2 {
            format2::trial(case, start..start + 1, lines[start])
        } else {
            format1::trial(case, start..end, &lines[start..end])
        };
        trial.ok_or(BadOutput::NoOutcome(number))
    };
    cases.into_iter().zip(ends).zip(1..).map(trial).collect()
}

fn number_after(label: &str, text: &str) -> Option<usize> {
    read::lines(text).find_map(|line| line.split_once(label)?.1.split_whitespace().next()?.parse().ok())
}
