//! Checking all that was brought: a board, a text, or a class's files.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::overview::Overview;
use super::report::Readout;
use super::{Entry, Report, assignment};
use crate::core::check::archive::TooMuch;
use crate::core::check::files::{Body, Document};
use crate::core::check::{Finding, Judge, Judged, JudgedText, Outcome, Selection, grade};
use crate::core::puzzle::Position;
use crate::present::class::Class;

/// Bytes of text. Listing the students judges each file again, which would take too long past this.
const LARGEST_CLASS: usize = 50 << 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Brought {
    Board(Position),
    Text(Arc<str>, Selection),
    Files(Arc<[Document]>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub judge: Judge,
    pub brought: Brought,
}

impl Question {
    /// `progress` hears the percentage that is done.
    pub fn answer(&self, progress: &mut dyn FnMut(usize)) -> Report {
        let judge = &self.judge;
        match &self.brought {
            Brought::Board(position) => Report::of_one(Entry::new(judge.puzzle, judge.position(position))),
            Brought::Text(text, selection) => {
                self.of_text(judge.selection(text, selection, progress), &selection.name)
            }
            Brought::Files(documents) => self.of_documents(documents, progress),
        }
    }

    fn of_documents(&self, documents: &[Document], progress: &mut dyn FnMut(usize)) -> Report {
        let report = match documents {
            [only] => self.of_text(self.judge.document(only), &only.path),
            _ => self.of_files(documents, progress).unwrap_or_else(|why| Report::unread(why.to_string())),
        };
        let has_source = grade::COURSEWORK.contains(&self.judge.puzzle)
            && documents.iter().any(|document| grade::is_source(&document.path));
        let verb = match &report.class {
            Some(class) => class.has_unrun_source().then_some("mark"),
            None => (has_source && report.outcome() == Outcome::Skipped).then_some("test"),
        };
        Report { command: verb.map(|verb| assignment::command(verb, &self.judge)), ..report }
    }

    fn of_text(&self, judged: JudgedText, file: &str) -> Report {
        let (readout, overview) = (Readout::new(&judged), Overview::of_text(&judged));
        let entries = self.entries(judged, file);
        Report { overview: overview.with_tally(&entries), entries, readout, ..Report::default() }
    }

    fn of_files(&self, documents: &[Document], progress: &mut dyn FnMut(usize)) -> Result<Report, TooMuch> {
        let (mut entries, mut overview, mut effort) = (Vec::new(), Overview::default(), Default::default());
        for (index, document) in documents.iter().enumerate() {
            let judged = self.judge.document(document);
            judged.add_to(&mut effort)?;
            overview.add_file(&judged, &document.path);
            entries.extend(self.entries(judged, &document.path));
            progress(index * 100 / documents.len());
        }
        let length = |document: &Document| if let Body::Text(text) = &document.body { text.len() } else { 0 };
        let needs_files =
            self.judge.assignment.as_ref().is_some_and(|assignment| !assignment.files.is_empty());
        let class = if needs_files || documents.iter().map(length).sum::<usize>() <= LARGEST_CLASS {
            Class::of_outputs(&self.judge, documents)
        } else {
            overview.sentences.push("Past 50 MB, only “quadrille mark” lists students.".to_owned());
            None
        };
        let rows = class.iter().flat_map(|class| &class.rows);
        entries.extend(
            rows.flat_map(|row| row.missing.iter().map(|file| self.not_handed_in(&row.student.name, file))),
        );
        Ok(Report { overview: overview.with_tally(&entries), entries, class, ..Report::default() })
    }

    fn not_handed_in(&self, student: &str, file: &str) -> Entry {
        let entry = Entry::new(self.judge.puzzle, Judged::without_board(Finding::NotHandedIn));
        Entry { file: format!("{student}/{file}"), is_compared: true, ..entry }
    }

    fn entries(&self, JudgedText { parts, .. }: JudgedText, file: &str) -> Vec<Entry> {
        let entry = |(part, number)| {
            let entry = Entry::new(self.judge.puzzle, part);
            Entry { file: file.to_owned(), number: entry.number.and(Some(number)), ..entry }
        };
        parts.into_iter().zip(1..).map(entry).collect()
    }
}
