//! Putting points into the file that an instructor has exported from a course system.

use std::collections::BTreeSet;

use super::table::Spreadsheet;
use super::{Student, System};
use crate::core::check::grade::Points;
use crate::core::text::csv::would_run;
use crate::core::text::number::is_digits;
use crate::core::text::prose::list;

/// Why a gradebook cannot be filled in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGradebook {
    #[error(
        "This is no gradebook that we know. Export it as CSV from Canvas, Moodle (the grading worksheet), D2L or \
         Blackboard, with the assignment’s column."
    )]
    Unknown,
    #[error("The gradebook has several columns for grades: {}. Name one with --column, or export only that one.", list(.0))]
    Columns(Vec<String>),
    #[error("The gradebook has no column for grades with “{}” in its name. It has {}.", .0, list(.1))]
    NoColumn(String, Vec<String>),
    #[error(
        "This assignment is graded on a scale of words, and not in points. Change that in Moodle, and export it again."
    )]
    NotPoints,
}

/// What there is to enter for one student.
pub struct Posting<'a> {
    pub student: &'a Student,
    /// There are none where a person must look.
    pub points: Option<Points>,
    pub out_of: Points,
    pub comment: &'a str,
}

/// A gradebook with the points in, and whoever has none.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Filled {
    pub text: String,
    pub column: String,
    pub entered: usize,
    /// How many of those took the place of another grade.
    pub replaced: usize,
    /// The column's own total, to which the points were scaled, if the file gives one.
    pub total: Option<Points>,
    /// Students who fit no row.
    pub unmatched: Vec<String>,
    /// Students who fit several rows, or share a row with another.
    pub ambiguous: Vec<String>,
    /// Students who are excused, or whose grade is locked.
    pub kept: Vec<String>,
    /// Rows that no student fits.
    pub absent: Vec<String>,
}

/// An exported file, and what its columns are for.
pub struct Gradebook {
    sheet: Spreadsheet,
    system: System,
    grade: usize,
    comment: Option<usize>,
}

impl Gradebook {
    /// `column` is all or part of the heading of the one to fill in.
    pub fn new(text: &str, column: Option<&str>) -> Result<Self, BadGradebook> {
        let sheet = Spreadsheet::parse(text);
        let with_columns = System::ALL.into_iter().map(|system| (system, grade_columns(&sheet, system)));
        let (system, columns) =
            with_columns.rev().find(|(_, columns)| !columns.is_empty()).ok_or(BadGradebook::Unknown)?;
        let headings =
            |columns: &[usize]| columns.iter().map(|&col| format!("“{}”", sheet.get(0, col))).collect();
        let wanted = column.unwrap_or_default().to_lowercase();
        let is_named = |col: &usize| sheet.get(0, *col).to_lowercase().contains(&wanted);
        let grade = match columns.iter().copied().filter(is_named).collect::<Vec<_>>()[..] {
            [only] => only,
            [] => return Err(BadGradebook::NoColumn(wanted, headings(&columns))),
            ref several => return Err(BadGradebook::Columns(headings(several))),
        };
        if system == System::Moodle && sheet.get(1, grade + 1).contains('\n') {
            return Err(BadGradebook::NotPoints);
        }
        let last = sheet.width(0) - 1;
        let comment = match system {
            System::Canvas | System::D2l => None,
            System::Blackboard => (grade..=last).find(|&col| sheet.get(0, col) == "Feedback to Learner"),
            // In any language, it comes after "Last modified (grade)".
            System::Moodle => Some(last).filter(|&last| {
                last > grade + 1
                    && sheet.get(0, last - 1).contains(['(', '（'])
                    && !sheet.get(0, last).contains(['(', '（'])
            }),
        };
        Ok(Self { sheet, system, grade, comment })
    }

    pub fn fill(mut self, postings: &[Posting]) -> Filled {
        let mut filled = Filled { column: self.sheet.get(0, self.grade).to_owned(), ..Filled::default() };
        let fits =
            |posting: &Posting| self.students().filter(|&row| self.fits(row, posting.student)).collect();
        let rows: Vec<Vec<usize>> = postings.iter().map(fits).collect();
        let claims = |row: usize| rows.iter().filter(|rows| rows.contains(&row)).count();
        filled.absent = self.students().filter(|&row| claims(row) == 0).map(|row| self.name(row)).collect();
        for (posting, rows) in postings.iter().zip(&rows) {
            match rows[..] {
                [] => filled.unmatched.push(posting.student.name.clone()),
                [row] if claims(row) == 1 => self.enter(row, posting, &mut filled),
                _ => filled.ambiguous.push(posting.student.name.clone()),
            }
        }
        Filled { text: self.sheet.to_string(), ..filled }
    }

    fn enter(&mut self, row: usize, posting: &Posting, filled: &mut Filled) {
        if self.is_settled(row) {
            return filled.kept.push(posting.student.name.clone());
        }
        let comment = self.comment.filter(|&col| col < self.sheet.width(row));
        if let Some(col) =
            comment.filter(|&col| posting.points.is_some() || self.sheet.get(row, col).is_empty())
        {
            let guard = if would_run(posting.comment) { "'" } else { "" };
            self.sheet.set(row, col, &format!("{guard}{}", posting.comment));
        }
        let Some(points) = posting.points else { return };
        let stated = without_thousands(self.stated_total(row));
        filled.total = Points::parse(&stated).filter(|&total| total != Points::default());
        let total = filled.total.unwrap_or(posting.out_of);
        let has_comma = stated.contains(',') || self.sheet.delimiter == ';' && !stated.contains('.');
        let text =
            points.scaled(posting.out_of, total).to_string().replace('.', if has_comma { "," } else { "." });
        let before = Points::parse(self.sheet.get(row, self.grade));
        filled.replaced += usize::from(before.is_some() && before != Points::parse(&text));
        filled.entered += 1;
        self.sheet.set(row, self.grade, &text);
    }

    /// Whether the instructor has excused the student, or locked the grade.
    fn is_settled(&self, row: usize) -> bool {
        let is_excused =
            ["ex", "excused", "exempt"].contains(&self.sheet.get(row, self.grade).to_lowercase().as_str());
        is_excused || self.under(row, "Grade can be changed") == "No"
    }

    /// The most that the column allows, as it is written.
    fn stated_total(&self, row: usize) -> &str {
        let after = |label| {
            self.sheet.get(0, self.grade).split_once(label).map_or("", |(_, rest)| first_number(rest))
        };
        match self.system {
            System::Canvas => {
                // "Points Possible", in whatever language, is the last of the rows above the students'.
                let above = (1..self.sheet.height()).take_while(|&row| self.sheet.get(row, 1).is_empty());
                above.last().map_or("", |row| self.sheet.get(row, self.grade))
            }
            System::Moodle => self.sheet.get(row, self.grade + 1),
            System::D2l => after("MaxPoints:"),
            System::Blackboard => after("Pts:"),
        }
    }

    /// Canvas has rows of its own above the students'.
    fn students(&self) -> impl Iterator<Item = usize> {
        let is_student = |&row: &usize| self.system != System::Canvas || !self.sheet.get(row, 1).is_empty();
        (1..self.sheet.height())
            .filter(is_student)
            .filter(|&row| self.grade < self.sheet.width(row) && !self.name(row).is_empty())
    }

    fn under(&self, row: usize, heading: &str) -> &str {
        let col = (0..self.sheet.width(0)).find(|&col| self.sheet.get(0, col).eq_ignore_ascii_case(heading));
        col.map_or("", |col| self.sheet.get(row, col).trim_start_matches('#'))
    }

    fn name(&self, row: usize) -> String {
        let name = match self.system {
            System::Canvas => self.sheet.get(row, 0).to_owned(),
            System::Moodle => self.sheet.get(row, 1).to_owned(),
            System::D2l | System::Blackboard => {
                let parts = ["First Name", "Last Name"].map(|heading| self.under(row, heading));
                if parts.contains(&"") { String::new() } else { parts.join(" ") }
            }
        };
        let names = [name.trim(), self.under(row, "Username"), self.under(row, "OrgDefinedId"), self.id(row)];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_owned()
    }

    /// What the same system puts in the names of a student's files. D2L's number is not in its gradebook.
    fn id(&self, row: usize) -> &str {
        match self.system {
            System::Canvas => self.sheet.get(row, 1),
            System::Moodle => self.sheet.get(row, 0).trim_start_matches(|c: char| !c.is_ascii_digit()),
            System::Blackboard => self.under(row, "Username"),
            System::D2l => "",
        }
    }

    fn fits(&self, row: usize, student: &Student) -> bool {
        if student.system == Some(self.system) && self.system != System::D2l {
            return student.id.eq_ignore_ascii_case(self.id(row));
        }
        let logins = ["Username", "OrgDefinedId", "SIS Login ID", "SIS User ID"]
            .map(|heading| self.under(row, heading));
        let own = words(&student.name);
        !own.is_empty()
            && logins.into_iter().chain([self.id(row), &self.name(row)]).any(|name| words(name) == own)
    }
}

/// The columns that this system would take grades from.
fn grade_columns(sheet: &Spreadsheet, system: System) -> Vec<usize> {
    let is_grade = |&col: &usize| {
        let heading = sheet.get(0, col);
        match system {
            System::Canvas => {
                let id = heading.strip_suffix(')').and_then(|heading| heading.rsplit_once('('));
                sheet.get(0, 1) == "ID" && id.is_some_and(|(_, id)| is_digits(id))
            }
            System::D2l => heading.contains(" Points Grade"),
            System::Blackboard => {
                heading.contains('[') && heading.rsplit_once('|').is_some_and(|(_, id)| is_digits(id))
            }
            System::Moodle => is_worksheet(sheet) && is_moodle_grade(sheet, col),
        }
    };
    (1..sheet.width(0)).filter(is_grade).collect()
}

/// Each row begins with "Participant 1001", in some language.
fn is_worksheet(sheet: &Spreadsheet) -> bool {
    let is_identifier =
        |text: &str| text.starts_with(char::is_alphabetic) && text.ends_with(|c: char| c.is_ascii_digit());
    sheet.height() > 1
        && (1..sheet.height()).map(|row| sheet.get(row, 0)).all(|text| text.is_empty() || is_identifier(text))
}

/// Under a translated heading, it is known by the maximum that follows it: the same in each row, with two decimals.
fn is_moodle_grade(sheet: &Spreadsheet, col: usize) -> bool {
    let is_maximum = |col: usize| {
        let first = sheet.get(1, col);
        first.contains(['.', ','])
            && Points::parse(first).is_some()
            && (2..sheet.height()).all(|row| [first, ""].contains(&sheet.get(row, col)))
    };
    match (0..sheet.width(0)).find(|&col| sheet.get(0, col) == "Grade") {
        Some(grade) => col == grade,
        None => is_maximum(col + 1) && !is_maximum(col + 2),
    }
}

/// `1,000` and `1,000.00` have no decimal comma.
fn without_thousands(number: &str) -> String {
    let is_grouped =
        number.split('.').next().unwrap_or(number).split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped { number.replace(',', "") } else { number.to_owned() }
}

fn first_number(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_digit() && !['.', ','].contains(&c))
        .find(|part| !part.is_empty())
        .unwrap_or_default()
}

/// "Lovelace, Ada", "Ada Lovelace" and "ada_lovelace" are one name.
fn words(name: &str) -> BTreeSet<String> {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
