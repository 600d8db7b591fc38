//! A class: a row for each student, and what there is to say of them all.

use serde::{Deserialize, Serialize};

use super::Marksheet;
use crate::core::check::Judge;
use crate::core::check::class::{Filled, Posting, Roster, Student, Work};
use crate::core::check::files::Document;
use crate::core::check::grade::{self, Doubt, Grade, Points, Status};
use crate::core::text::csv::{Csv, CsvField};
use crate::present::check::commonest_first;
use crate::present::words::count;

/// How many of the commonest mistakes are named.
const MISTAKES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudentRow {
    pub student: Student,
    pub status: Status,
    pub points: Option<Points>,
    pub out_of: Points,
    pub comment: String,
    causes: Vec<String>,
    /// The files that were asked for, and not handed in.
    pub missing: Vec<String>,
    /// Whether there is source that was not run, and nothing else to mark.
    has_only_source: bool,
}

impl StudentRow {
    pub fn new(judge: &Judge, work: &Work, grade: &Grade) -> Self {
        let Marksheet { status, points, out_of, parts, mut comment } = Marksheet::new(judge, grade);
        if work.attempts > 1 && work.is_dated {
            comment += &format!(" This is the last of {} attempts.", work.attempts);
        }
        let mut causes: Vec<String> = Vec::new();
        for cause in parts.into_iter().flat_map(|part| part.causes) {
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        let has_only_source =
            matches!(grade, Err(Doubt::NoOutput(files)) if files.iter().any(|file| grade::is_source(file)));
        let missing = grade::missing(judge, work);
        let comment = comment.replace(char::is_control, " ");
        Self {
            student: work.student.clone(),
            status,
            points,
            out_of,
            comment,
            causes,
            missing,
            has_only_source,
        }
    }

    pub fn word(&self) -> &'static str {
        match self.status {
            Status::Pass => "pass",
            Status::Fail => "fail",
            Status::Review => "review",
        }
    }

    pub fn needs_attention(&self) -> bool {
        self.status != Status::Pass
    }

    /// "Fail, 70 of 100", or "To review".
    pub fn standing(&self) -> String {
        match (self.status, self.points) {
            (Status::Pass, Some(points)) => format!("Pass, {points} of {}", self.out_of),
            (_, Some(points)) => format!("Fail, {points} of {}", self.out_of),
            (_, None) => "To review".to_owned(),
        }
    }

    pub fn posting(&self) -> Posting<'_> {
        Posting { student: &self.student, points: self.points, out_of: self.out_of, comment: &self.comment }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub rows: Vec<StudentRow>,
}

impl Class {
    /// The students of these files, if they are a class's: from a course system, or in a folder for each.
    pub fn of_outputs(judge: &Judge, documents: &[Document]) -> Option<Self> {
        let judge = &if judge.assignment.is_some() { judge.clone() } else { Judge::of_course(judge.puzzle) };
        let paths: Vec<&str> = documents.iter().map(|document| &*document.path).collect();
        let roster = Roster::new(&paths);
        let row = |folder| {
            let work = Work::new(folder, &mut |index| documents[index].body.clone());
            StudentRow::new(judge, &work, &grade::of_outputs(judge, &work))
        };
        (roster.is_class && grade::COURSEWORK.contains(&judge.puzzle))
            .then(|| Self { rows: roster.folders.iter().map(row).collect() })
    }

    /// Those who need attention come first.
    pub fn by_need(&self) -> impl Iterator<Item = &StudentRow> {
        let with = |status| self.rows.iter().filter(move |row| row.status == status);
        [Status::Review, Status::Fail, Status::Pass].into_iter().flat_map(with)
    }

    pub fn has_unrun_source(&self) -> bool {
        self.rows.iter().any(|row| row.has_only_source)
    }

    pub fn csv(&self) -> String {
        let mut csv = Csv::default();
        csv.row(["student", "id", "status", "points", "out_of", "comment"].map(CsvField::plain));
        for row in &self.rows {
            csv.row([
                CsvField::symbol(&row.student.name),
                CsvField::symbol(&row.student.id),
                CsvField::plain(row.word()),
                CsvField::plain(row.points.map(|points| points.to_string()).unwrap_or_default()),
                CsvField::plain(row.out_of),
                CsvField::symbol(&row.comment),
            ]);
        }
        csv.finish()
    }

    /// "12 students: 3 pass, 8 fail, 1 to review."
    pub fn tally(&self) -> String {
        let [passing, failing, doubtful] = [Status::Pass, Status::Fail, Status::Review]
            .map(|status| self.rows.iter().filter(|row| row.status == status).count());
        format!(
            "{}: {passing} pass, {failing} fail, {doubtful} to review.",
            count(self.rows.len(), "student")
        )
    }

    /// "Wrapping round: 4 students.", the commonest first.
    pub fn mistakes(&self) -> Vec<String> {
        let ranked = commonest_first(self.rows.iter().flat_map(|row| &row.causes).map(String::as_str));
        ranked
            .into_iter()
            .take(MISTAKES)
            .map(|(cause, times)| format!("{cause}: {}.", count(times, "student")))
            .collect()
    }

    /// For a terminal.
    pub fn summary(&self) -> Vec<String> {
        let section = |title: &str, lines: Vec<String>| {
            let title = (!lines.is_empty()).then(|| title.to_owned());
            title.into_iter().chain(lines.into_iter().map(|line| format!("  {line}")))
        };
        let doubts = self.rows.iter().filter(|row| row.status == Status::Review);
        let doubts = doubts.map(|row| format!("{}: {}", row.student.name, row.comment)).collect();
        [self.tally()]
            .into_iter()
            .chain(section("To review:", doubts))
            .chain(section("The commonest mistakes:", self.mistakes()))
            .collect()
    }
}

/// The files of a class that are no student's.
pub fn nobodys<'a>(paths: impl Iterator<Item = &'a str>) -> Option<String> {
    let paths: Vec<&str> = paths.collect();
    (!paths.is_empty()).then(|| format!("No student’s, and left out: {}.", paths.join("; ")))
}

/// What was done to a gradebook, and who was left out of it.
pub fn filled(filled: &Filled) -> Vec<String> {
    let named =
        |lead: &str, names: &[String]| (!names.is_empty()).then(|| format!("{lead}: {}.", names.join("; ")));
    let lines = [
        Some(format!("Entered {} in “{}”.", count(filled.entered, "grade"), filled.column)),
        (filled.entered > 0).then(|| match filled.total {
            Some(total) => format!("They are out of that column’s {total} points."),
            None => "The file does not say what that column is out of, so they are not scaled.".to_owned(),
        }),
        (filled.replaced > 0)
            .then(|| format!("{} of them took the place of another grade.", filled.replaced)),
        named("Could not be matched with a row, and have no grade", &filled.unmatched),
        named("Ambiguous, since a name or an id is shared, and have no grade", &filled.ambiguous),
        named("Excused or locked, and left as they were", &filled.kept),
        named("Handed in nothing that could be matched with them", &filled.absent),
    ];
    lines.into_iter().flatten().collect()
}
