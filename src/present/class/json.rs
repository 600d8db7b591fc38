//! Grades for another program to read.

use serde::{Serialize, Serializer};

use super::{Class, Marksheet, PartResult, StudentRow};
use crate::core::check::grade::{Points, Status};

/// Points as a number, with no decimals if they are whole.
struct PointsJson(Points);

impl Serialize for PointsJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.hundredths() {
            whole if whole % 100 == 0 => serializer.serialize_u64(whole / 100),
            hundredths => serializer.serialize_f64(hundredths as f64 / 100.0),
        }
    }
}

#[derive(Serialize)]
struct RowJson<'a> {
    student: &'a str,
    id: &'a str,
    status: Status,
    points: Option<PointsJson>,
    out_of: PointsJson,
    comment: &'a str,
}

#[derive(Serialize)]
struct TranscriptJson<'a> {
    status: Status,
    points: Option<PointsJson>,
    out_of: PointsJson,
    comment: &'a str,
    parts: Vec<PartJson<'a>>,
}

#[derive(Serialize)]
struct PartJson<'a> {
    name: &'a str,
    status: &'static str,
    points: PointsJson,
    out_of: PointsJson,
    message: &'a str,
    link: Option<String>,
}

/// Gradescope's `results.json`.
#[derive(Serialize)]
struct Results<'a> {
    score: PointsJson,
    output: String,
    tests: Vec<ResultsTest<'a>>,
}

#[derive(Serialize)]
struct ResultsTest<'a> {
    name: &'a str,
    score: PointsJson,
    max_score: PointsJson,
    status: &'static str,
    output: String,
}

impl Class {
    pub fn json(&self) -> impl Serialize {
        fn row(row: &StudentRow) -> RowJson<'_> {
            RowJson {
                student: &row.student.name,
                id: &row.student.id,
                status: row.status,
                points: row.points.map(PointsJson),
                out_of: PointsJson(row.out_of),
                comment: &row.comment,
            }
        }
        self.rows.iter().map(row).collect::<Vec<_>>()
    }
}

impl Marksheet {
    pub fn json<'a>(&'a self, site: Option<&str>) -> impl Serialize + use<'a> {
        let part = |part: &'a PartResult| PartJson {
            name: &part.name,
            status: part.word(),
            points: PointsJson(part.points()),
            out_of: PointsJson(part.worth),
            message: &part.message,
            link: part.url(site),
        };
        TranscriptJson {
            status: self.status,
            points: self.points.map(PointsJson),
            out_of: PointsJson(self.out_of),
            comment: &self.comment,
            parts: self.parts.iter().map(part).collect(),
        }
    }

    /// Gradescope must have a score, so work that a person must look at has 0, and says that it is not a grade.
    pub fn gradescope<'a>(&'a self, site: Option<&str>) -> impl Serialize + use<'a> {
        let test = |part: &'a PartResult| ResultsTest {
            name: &part.name,
            score: PointsJson(part.points()),
            max_score: PointsJson(part.worth),
            status: if part.is_earned == Some(true) { "passed" } else { "failed" },
            output: part.details(site).join("\n"),
        };
        Results {
            score: PointsJson(self.points.unwrap_or_default()),
            output: match self.points {
                Some(points) => format!("{points} of {} points.", self.out_of),
                None => format!("This has no grade yet: a person must look at it. {}", self.comment),
            },
            tests: self.parts.iter().map(test).collect(),
        }
    }
}
