//! Checking all that was brought: one text, or a class's files. The page's worker and the command both come here.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::overview::{DriverRun, Overview};
use super::report::Readout;
use super::surroundings::Transcript;
use super::{Checked, Report};
use crate::core::check::queens::driver::{self};
use crate::core::check::said::{Asked, Crash};
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::read::files::{Body, Document};
use crate::core::read::{self, Content, Reading, Sheet};
use crate::present::feedback;

/// Whether to compare with the assignment's output, and what it was asked for if the person says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    pub is_on: bool,
    pub order: Option<usize>,
    pub first: Option<usize>,
}

impl Expectation {
    pub(super) fn asked(self) -> Asked {
        if self.is_on { Asked { order: self.order, first: self.first } } else { Asked::default() }
    }
}

/// Which of a text's readings to take.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// The likeliest, unless the reader has to ask.
    #[default]
    Likeliest,
    Index(usize),
    /// The one that has this board, as in a link.
    Like(Position),
}

impl Choice {
    /// The index of the reading to take.
    fn among(&self, readings: &[Reading<Sheet>]) -> usize {
        let found = match self {
            Self::Likeliest => None,
            Self::Index(index) => Some(*index).filter(|&index| index < readings.len()),
            Self::Like(position) => {
                let wanted = Content::Position(position.clone());
                readings
                    .iter()
                    .position(|reading| reading.value.boards.iter().any(|board| board.content == wanted))
            }
        };
        found.unwrap_or(0)
    }
}

/// How a person wants their text read.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// The name of the file that it came from.
    pub name: String,
    pub choice: Choice,
    /// The first and last lines to read, from 1.
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Selection {
    fn lines(&self) -> Range<usize> {
        self.from.map_or(0, |from| from.saturating_sub(1))..self.to.unwrap_or(usize::MAX)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Brought {
    Board(Position),
    Text(Arc<str>, Selection),
    Files(Arc<[Document]>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub puzzle: Puzzle,
    pub brought: Brought,
    pub terms: Terms,
    pub expectation: Expectation,
}

/// What came of checking some texts.
#[derive(Default)]
struct Outcome {
    entries: Vec<Checked>,
    readout: Readout,
    drivers: Vec<DriverRun>,
}

impl From<Checked> for Outcome {
    fn from(entry: Checked) -> Self {
        Self { entries: vec![entry], ..Self::default() }
    }
}

impl Outcome {
    fn of_trials(run: &driver::Run, file: &str) -> Self {
        let trials = &run.trials;
        let run = DriverRun { file: file.to_owned(), feedback: feedback::driver::of_run(run) };
        Self {
            entries: trials.iter().map(Checked::of_trial).collect(),
            drivers: vec![run],
            ..Self::default()
        }
    }

    /// Gives each entry the file's name, and each board its number in the file.
    fn in_file(mut self, file: &str) -> Self {
        for (entry, number) in self.entries.iter_mut().zip(1..) {
            entry.file = file.to_owned();
            entry.number = entry.number.and(Some(number));
        }
        self
    }
}

impl Question {
    /// `progress` hears the percentage that is done.
    pub fn answer(&self, progress: &mut dyn FnMut(usize)) -> Report {
        let Outcome { entries, readout, drivers } = match &self.brought {
            Brought::Board(position) => Checked::of_position(position, self.terms, self.expectation).into(),
            Brought::Text(text, selection) => {
                self.check_text(text, selection, progress).in_file(&selection.name)
            }
            Brought::Files(documents) => self.check_files(documents, progress),
        };
        let overview = Overview::of(&entries, &drivers, self.expectation.is_on);
        Report { entries, readout, overview }
    }

    fn check_files(&self, documents: &[Document], progress: &mut dyn FnMut(usize)) -> Outcome {
        let mut all = Outcome::default();
        for (index, document) in documents.iter().enumerate() {
            let own = self.check_file(document).in_file(&document.path);
            all.entries.extend(own.entries);
            all.drivers.extend(own.drivers);
            progress(index * 100 / documents.len());
        }
        all
    }

    fn check_file(&self, Document { path, body }: &Document) -> Outcome {
        match body {
            Body::Text(text) => {
                self.check_text(text, &Selection { name: path.clone(), ..Selection::default() }, &mut |_| ())
            }
            Body::Skipped => Checked::skipped().into(),
            Body::Unread(why) => Checked::unread(why.clone()).into(),
        }
    }

    fn check_text(&self, text: &str, selection: &Selection, progress: &mut dyn FnMut(usize)) -> Outcome {
        let trials = match self.puzzle {
            Puzzle::Queens => driver::read(text),
            Puzzle::Magic | Puzzle::Latin => Ok(None),
        };
        match trials {
            Ok(None) => self.check_boards(text, selection, progress),
            Ok(Some(trials)) => Outcome::of_trials(&trials, &selection.name),
            Err(why) => Checked::unread(feedback::driver::refusal(why)).into(),
        }
    }

    fn check_boards(&self, text: &str, selection: &Selection, progress: &mut dyn FnMut(usize)) -> Outcome {
        let mut chosen = selection.lines();
        let crash = Crash::find(text).filter(|crash| chosen.contains(&crash.line));
        // A stack trace is no board, however regular its lines are.
        if let Some(crash) = &crash {
            chosen.end = crash.line;
        }
        let readings = read::boards_in(self.puzzle, text, chosen, progress);
        let taken = selection.choice.among(&readings);
        let sheet = &readings[taken].value;
        // A person may choose to take the boards of a reading that was refused.
        let is_overruled = selection.choice == Choice::Index(taken) && !sheet.boards.is_empty();
        let refusal = sheet.refusal.as_ref().filter(|_| !is_overruled);

        let mut entries = match (refusal, &crash) {
            (None, _) => self.check_sheet(&Transcript::new(text, sheet, &selection.name, crash.is_some())),
            (Some(refusal), None) => vec![Checked::unread(refusal.to_string())],
            (Some(_), Some(_)) => {
                vec![Checked::unread("The program crashed before it had printed a whole board.".to_owned())]
            }
        };
        if let (Some(last), Some(crash)) = (entries.last_mut(), crash) {
            last.add_crash(&crash, self.puzzle);
        }
        Outcome { entries, readout: Readout::new(&readings, taken, refusal.is_some()), drivers: Vec::new() }
    }

    fn check_sheet(&self, transcript: &Transcript) -> Vec<Checked> {
        let boards = transcript.boards();
        boards.map(|(board, around)| Checked::of_board(board, around, self.terms, self.expectation)).collect()
    }
}
