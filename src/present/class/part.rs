//! One program's grade, part by part.

use super::doubt;
use crate::core::check::grade::{Grade, Part, Points, Sample, Score, Status, Stop, Trouble};
use crate::core::check::queens::{Member, Showing};
use crate::core::check::{Finding, Judge, Judged};
use crate::core::link::Link;
use crate::core::puzzle::{Position, Puzzle};
use crate::present::check::{Entry, assignment};
use crate::present::feedback::{self, driver};
use crate::present::links;
use crate::present::words::{capital, list};

/// One part, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct PartResult {
    pub part: Part,
    pub name: String,
    /// There is no answer for a part that could not be tried.
    pub is_earned: Option<bool>,
    pub worth: Points,
    /// The input, and what went wrong with it.
    pub message: String,
    /// The mistakes, each in a few words.
    pub causes: Vec<String>,
    /// Opens the failing output on Check.
    pub link: Option<Link>,
}

/// All that a student is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Marksheet {
    pub status: Status,
    /// There are none where a person must look.
    pub points: Option<Points>,
    pub out_of: Points,
    pub parts: Vec<PartResult>,
    /// What went wrong, or why a person must look.
    pub comment: String,
}

impl Marksheet {
    pub fn new(judge: &Judge, grade: &Grade) -> Self {
        let out_of = Points::whole(judge.assignment.clone().unwrap_or_default().points);
        let scores = match grade {
            Ok(scores) => scores,
            Err(why) => {
                return Self {
                    status: Status::Review,
                    points: None,
                    out_of,
                    parts: Vec::new(),
                    comment: doubt::told(why),
                };
            }
        };
        let part = |((part, score), worth): (&(Part, Score), Points)| {
            PartResult::new(judge.puzzle, *part, score, worth)
        };
        let parts: Vec<PartResult> = scores.0.iter().zip(scores.worths(out_of)).map(part).collect();
        Self {
            status: scores.status(),
            points: Some(scores.points(out_of)),
            out_of,
            comment: comment(&parts),
            parts,
        }
    }

    /// For a terminal. `site` is what comes before the `#` of a link.
    pub fn lines(&self, site: Option<&str>) -> Vec<String> {
        let Some(points) = self.points else { return vec![self.comment.clone()] };
        let width = self.parts.iter().map(|part| part.name.chars().count()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for part in &self.parts {
            lines.push(format!(
                "{:<7}  {:<width$}  {} of {}",
                part.word(),
                part.name,
                part.points(),
                part.worth
            ));
            lines.extend(part.details(site).into_iter().map(|detail| format!("         {detail}")));
        }
        lines.push(format!("{points} of {} points.", self.out_of));
        lines
    }
}

impl PartResult {
    fn new(puzzle: Puzzle, part: Part, score: &Score, worth: Points) -> Self {
        let name = capital_name(puzzle, part);
        let mut result = Self {
            part,
            name,
            is_earned: Some(score.is_earned()),
            worth,
            message: String::new(),
            causes: Vec::new(),
            link: None,
        };
        match score {
            Score::Earned => {}
            Score::Untried(cause) => (result.is_earned, result.message) = (None, untried(*cause)),
            Score::Lost(trouble) => {
                (result.message, result.link) = (told(part, trouble), link(part, trouble));
                result.causes = causes(&result.name, part, trouble);
            }
        }
        result
    }

    pub fn points(&self) -> Points {
        if self.is_earned == Some(true) { self.worth } else { Points::default() }
    }

    pub fn word(&self) -> &'static str {
        self.is_earned.map_or("skipped", |is_earned| if is_earned { "pass" } else { "fail" })
    }

    pub fn url(&self, site: Option<&str>) -> Option<String> {
        site.zip(self.link.as_ref()).map(|(site, link)| format!("{site}{link}"))
    }

    /// The message and the link, each if there is one.
    pub fn details(&self, site: Option<&str>) -> Vec<String> {
        let link = self.url(site).map(|url| format!("See it on Check: {url}"));
        Some(self.message.clone()).filter(|message| !message.is_empty()).into_iter().chain(link).collect()
    }
}

fn comment(parts: &[PartResult]) -> String {
    let lost = parts.iter().filter(|part| part.is_earned == Some(false));
    let told = |part: &PartResult| match part.part {
        Part::Compiles => part.message.clone(),
        _ => format!("{}: {}", part.name, part.message),
    };
    let mut said: Vec<String> = lost.map(told).collect();
    let untried: Vec<&str> =
        parts.iter().filter(|part| part.is_earned.is_none()).map(|part| &*part.name).collect();
    said.extend(
        (!untried.is_empty()).then(|| format!("Not tried, for that reason: {}.", untried.join("; "))),
    );
    if said.is_empty() { "Every part passes.".to_owned() } else { said.join(" ") }
}

fn capital_name(puzzle: Puzzle, part: Part) -> String {
    match part {
        Part::Compiles => "It compiles",
        Part::Square if puzzle == Puzzle::Queens => "The boards",
        Part::Square => "The square",
        Part::Spacing => "The spacing",
        Part::MagicNumber => "The magic number",
        Part::AskingAgain => "Asking again",
        Part::Files => "The files",
        Part::Member(Member::Constructor) => "The constructor",
        Part::Member(member) => member.name(),
    }
    .to_owned()
}

fn untried(cause: Part) -> String {
    let until = match cause {
        Part::Compiles => "the program compiles".to_owned(),
        Part::Files => "the files that were asked for are handed in".to_owned(),
        Part::Member(Member::Constructor) => "the constructor works".to_owned(),
        Part::Member(member) => format!("{} works", member.name()),
        Part::Square | Part::Spacing | Part::MagicNumber | Part::AskingAgain => {
            "there is a whole square".to_owned()
        }
    };
    format!("This cannot be tried until {until}.")
}

fn told(part: Part, trouble: &Trouble) -> String {
    match (trouble, part) {
        (Trouble::NotCompiled(error), _) => format!("It did not compile. The first error is “{error}”."),
        (Trouble::NoMain, _) => "It has no main method or function, so there is nothing to run.".to_owned(),
        (Trouble::Wrong(sample), _) => format!("{} {}", given(sample), sentences(sample, part)),
        (Trouble::Accepted(answers, refused), _) => match refused[..] {
            [only] => format!(
                "Input: {}. The {only} is out of range, so the program should ask again, and then go on as usual. It does not.",
                typed(answers)
            ),
            _ => format!(
                "Input: {}. The program should ask again for as long as a number is out of range, on either side. It does not.",
                typed(answers)
            ),
        },
        (Trouble::Bugs(run), Part::Member(member)) => driver::of_method(member, &run.standing(member)),
        (Trouble::Bugs(_), _) => String::new(),
        (Trouble::Missing(files), _) => format!("Not handed in: {}.", list(files)),
    }
}

fn typed(answers: &[i64]) -> String {
    answers.iter().map(i64::to_string).collect::<Vec<_>>().join(", then ")
}

/// Where an output came from, as a sentence.
pub(super) fn given(Sample { answers, file, .. }: &Sample) -> String {
    match (answers.is_empty(), file.is_empty()) {
        (true, true) => "In the typed answer.".to_owned(),
        (true, false) => format!("In {file}."),
        (false, true) => format!("Input: {}.", typed(answers)),
        (false, false) => format!("Input: {}. It wrote {file}.", typed(answers)),
    }
}

/// What Check says of the findings that count against this part.
pub(super) fn sentences(sample: &Sample, part: Part) -> String {
    let is_unread = sample
        .judged
        .findings
        .iter()
        .any(|finding| matches!(finding, Finding::Unread(_) | Finding::NotSquare(_)));
    let has_figures =
        sample.text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit())).count() > 2;
    match sample.stop {
        Stop::Timeout => {
            return "Timeout: it was still running after 10 seconds. See where its loops end.".to_owned();
        }
        Stop::Flood => {
            return "Endless printing: it went on printing until it was stopped. See where its loops end."
                .to_owned();
        }
        _ if !is_unread || has_figures || sample.answers.is_empty() => {}
        Stop::Asking => {
            return "It printed no square, and waited for more input. Those numbers are in range.".to_owned();
        }
        Stop::Finished | Stop::Failed => return "It ended without printing a square.".to_owned(),
    }
    let entry = Entry::new(sample.judge.puzzle, own_findings(sample, part));
    let said = entry.feedback.headline.iter().chain(entry.feedback.remarks.iter().map(|remark| &remark.text));
    let said: Vec<&str> = said.map(String::as_str).collect();
    match &said[..] {
        // With a board, the headline only says that it does not match.
        [_, causes @ ..] if entry.content.is_some() && !causes.is_empty() => causes.join(" "),
        _ => entry.sentences().collect::<Vec<_>>().join(" "),
    }
}

fn own_findings(sample: &Sample, part: Part) -> Judged {
    let mut judged = sample.judged.clone();
    judged.findings.retain(|finding| part == Part::Files || sample.part_of(finding) == part);
    judged
}

fn causes(name: &str, part: Part, trouble: &Trouble) -> Vec<String> {
    let codes = match trouble {
        Trouble::Wrong(sample) if sample.stop == Stop::Timeout => return vec!["A timeout".to_owned()],
        Trouble::Wrong(sample) if sample.stop == Stop::Flood => return vec!["Endless printing".to_owned()],
        Trouble::NotCompiled(_) | Trouble::NoMain => return vec!["Not compiling".to_owned()],
        Trouble::Missing(_) => return vec!["A missing file".to_owned()],
        Trouble::Wrong(sample) if part == Part::Square => own_findings(sample, part).codes(),
        _ => Vec::new(),
    };
    let named = codes.into_iter().map(|code| capital(feedback::name(code).to_owned()));
    Some(named.collect::<Vec<_>>()).filter(|named| !named.is_empty()).unwrap_or_else(|| vec![name.to_owned()])
}

fn link(part: Part, trouble: &Trouble) -> Option<Link> {
    match (trouble, part) {
        (Trouble::Wrong(sample), _) if !sample.stop.is_endless() => {
            assignment::with_output(&sample.judge, &sample.text)
        }
        (Trouble::Bugs(run), Part::Member(member)) => match run.standing(member) {
            Showing::Failed(bugs) => {
                Some(links::to_check(&Position::Queens(bugs.first()?.example.case.board())))
            }
            Showing::Passed | Showing::Untried(_) => None,
        },
        _ => None,
    }
}
