//! Checking all that was brought: a board, a text, or a class's files.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::overview::Overview;
use super::report::Readout;
use super::{Entry, Report};
use crate::core::check::archive::TooMuch;
use crate::core::check::files::Document;
use crate::core::check::{Judge, JudgedText, Selection};
use crate::core::puzzle::Position;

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
            Brought::Files(documents) => match &documents[..] {
                [only] => self.of_text(judge.document(only), &only.path),
                _ => self.of_files(documents, progress).unwrap_or_else(|why| Report::unread(why.to_string())),
            },
        }
    }

    fn of_text(&self, judged: JudgedText, file: &str) -> Report {
        let (readout, overview) = (Readout::new(&judged), Overview::of_text(&judged));
        let entries = self.entries(judged, file);
        Report { overview: overview.with_tally(&entries), entries, readout }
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
        Ok(Report { overview: overview.with_tally(&entries), entries, readout: Readout::default() })
    }

    fn entries(&self, JudgedText { parts, .. }: JudgedText, file: &str) -> Vec<Entry> {
        let entry = |(part, number)| {
            let entry = Entry::new(self.judge.puzzle, part);
            Entry { file: file.to_owned(), number: entry.number.and(Some(number)), ..entry }
        };
        parts.into_iter().zip(1..).map(entry).collect()
    }
}
