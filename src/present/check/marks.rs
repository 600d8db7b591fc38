//! A report as a table of marks, and as lines for a terminal.

use serde::Serialize;

use super::{Entry, Report};
use crate::core::check::Outcome;
use crate::core::text::csv::{Csv, CsvField};

/// A longer list than this gives a terminal only the boards that do not pass, and no more of them than this.
const LONG_LIST: usize = 100;

/// One row of the marks.
#[derive(Serialize)]
pub struct MarksRow<'a> {
    pub file: &'a str,
    pub board: Option<usize>,
    pub verdict: &'a str,
    pub r#match: Option<bool>,
    pub mistakes: Vec<&'static str>,
    pub message: String,
    pub outcome: Outcome,
}

impl<'a> MarksRow<'a> {
    fn new(entry: &'a Entry) -> Self {
        Self {
            file: &entry.file,
            board: entry.number,
            verdict: &entry.verdict,
            r#match: entry.is_match(),
            mistakes: entry.codes.iter().map(|code| code.slug()).collect(),
            message: entry.sentences().collect::<Vec<_>>().join(" "),
            outcome: entry.outcome,
        }
    }

    fn fields(&self) -> [CsvField; 7] {
        [
            CsvField::symbol(self.file),
            CsvField::plain(self.board.map(|board| board.to_string()).unwrap_or_default()),
            CsvField::plain(self.verdict),
            CsvField::plain(self.r#match.map_or("", |is_match| if is_match { "yes" } else { "no" })),
            CsvField::plain(self.mistakes.join(" ")),
            CsvField::symbol(&self.message),
            CsvField::plain(self.outcome.slug()),
        ]
    }
}

impl Report {
    pub fn marks(&self) -> impl Iterator<Item = MarksRow<'_>> {
        self.entries.iter().map(MarksRow::new)
    }

    pub fn csv(&self) -> String {
        let mut csv = Csv::default();
        csv.row(["file", "board", "verdict", "match", "mistakes", "message", "outcome"].map(CsvField::plain));
        self.marks().for_each(|mark| csv.row(mark.fields()));
        csv.finish()
    }

    /// The page's sentences, a line for each.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = match &self.entries[..] {
            [only] if only.content.is_none() => {
                [only.refusal()].into_iter().chain(lines_of(only).skip(1)).collect()
            }
            [only] if self.overview.headline.is_none() => lines_of(only).collect(),
            _ => [self.lines_of_each(), self.lines_of_all()].concat(),
        };
        if self.outcome() == Outcome::Unsure {
            lines.extend(self.readout.offers.iter().map(|(_, offer)| format!("  · {offer}")));
        }
        lines
    }

    fn lines_of_each(&self) -> Vec<String> {
        let is_short = self.entries.len() <= LONG_LIST;
        let shown: Vec<_> =
            self.listed().filter(|(_, entry)| is_short || entry.outcome.needs_attention()).collect();
        // Each file has its say, however many came before it.
        let of_files = shown.chunk_by(|(_, a), (_, b)| a.file == b.file);
        let mut lines = Vec::new();
        for of_file in of_files {
            for &(index, entry) in of_file.iter().take(LONG_LIST) {
                lines.push(self.name(index));
                lines.extend(lines_of(entry).map(|line| format!("  {line}")));
            }
            if let more @ 1.. = of_file.len().saturating_sub(LONG_LIST) {
                lines.push(format!(
                    "And {more} more that do not pass. The marks have them all: --format csv."
                ));
            }
        }
        lines.extend((!lines.is_empty()).then(String::new));
        lines
    }

    fn lines_of_all(&self) -> Vec<String> {
        let overview = &self.overview;
        let mut lines = vec![overview.sentences.join(" ")];
        lines.extend(overview.headline.iter().chain(&overview.causes).cloned());
        let missing = overview.examples.first().map(|board| board.queens_in_link());
        lines.extend(missing.map(|queens| format!("One that is missing, as row.column: {queens}")));
        lines
    }
}

fn lines_of(entry: &Entry) -> impl Iterator<Item = String> {
    let excerpt = entry.feedback.excerpt.iter().flat_map(|excerpt| excerpt.lines());
    entry.sentences().chain(excerpt).map(str::to_owned)
}
