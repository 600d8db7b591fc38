//! What someone has brought to be checked.

use std::sync::Arc;

use super::{Brought, Question, Report, terms};
use crate::core::bounds::Bounds;
use crate::core::check::files::{Body, Document};
use crate::core::check::{Assignment, Judge, Selection, WhichReading};
use crate::core::grid::Size;
use crate::core::magic::Progression;
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::read::{Content, MAX_BYTES};
use crate::core::regions::picture::Sighting;
use crate::present::regions::Screenshot;
use crate::present::solver::Attempt;
use crate::present::{Field, Resizable};

const SET_ASIDE: &str = "Only this board is here now. Undo brings back the others.";

/// Where the board comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    /// It was typed or clicked, and the text is written from it.
    Board,
    /// It is read from the text.
    Text,
    /// It is read from these files. The text is that of the chosen one.
    Files(Arc<[Document]>),
    /// The files were refused, for this reason. The text is from before.
    Refused(String),
}

#[derive(Clone, PartialEq)]
pub struct Submission {
    pub source: Source,
    /// What is in the box.
    pub text: Arc<str>,
    pub selection: Selection,
    /// The board. It is empty while the text is refused, or has yet to be read.
    pub attempt: Attempt,
    /// Whether the board was read together with others.
    pub(super) is_one_of_many: bool,
    /// The picture that the board was read from. It stays while the board is changed by hand.
    pub screenshot: Option<Screenshot>,
    pub terms: Terms,
    pub is_compared: bool,
    /// It is kept while Compare is off.
    pub assignment: Assignment,
}

impl Submission {
    pub const SUM: Field<Self> = Field {
        bounds: |_| Progression::SUM,
        get: |submission| submission.terms.sum.map(|sum| sum.to_string()),
        set: |submission, typed| {
            let text = Some(typed.text).filter(|text| !text.trim().is_empty());
            submission.terms.sum = text.map(terms::sum).transpose()?;
            Ok(())
        },
    };
    pub const FROM_LINE: Field<Self> = Field {
        bounds: |submission| first_line(submission.selection.to),
        get: |submission| submission.selection.from.map(|from| from.to_string()),
        set: |submission, typed| {
            typed.optional_count().map(|from| submission.choose_lines(from, submission.selection.to))
        },
    };
    pub const TO_LINE: Field<Self> = Field {
        bounds: |submission| last_line(submission.selection.from),
        get: |submission| submission.selection.to.map(|to| to.to_string()),
        set: |submission, typed| {
            typed.optional_count().map(|to| submission.choose_lines(submission.selection.from, to))
        },
    };

    /// A board as if it had been typed, or else the empty one that the page first has.
    pub(super) fn new(puzzle: Puzzle, position: Option<Position>) -> Self {
        let attempt = Attempt::new(position.unwrap_or_else(|| first_board(puzzle)));
        Self {
            source: Source::Board,
            text: written(&attempt.position),
            selection: Selection::default(),
            attempt,
            is_one_of_many: false,
            screenshot: None,
            terms: Terms::default(),
            is_compared: false,
            assignment: Assignment::default(),
        }
    }

    /// Whether it is a board that someone has set up, and not a text or the page as it first opens.
    pub fn is_set_up(&self) -> bool {
        let usual = [first_board(self.puzzle()), Position::Queens(Default::default())];
        self.source == Source::Board && !usual.contains(&self.attempt.position)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.attempt.position.puzzle()
    }

    /// What the worker has to do. A board that was typed needs it only for a diagnosis.
    pub fn question(&self) -> Option<Question> {
        let position = &self.attempt.position;
        let is_full = || position.filled().len() == position.size().area();
        let brought = match &self.source {
            Source::Text => Brought::Text(self.text.clone(), self.selection.clone()),
            Source::Files(documents) => Brought::Files(documents.clone()),
            Source::Board
                if self.is_compared && !self.text.is_empty()
                    || is_full() && position.check(self.terms).has_fault() =>
            {
                Brought::Board(position.clone())
            }
            Source::Board | Source::Refused(_) => return None,
        };
        Some(Question { judge: self.judge(), brought })
    }

    pub fn judge(&self) -> Judge {
        let assignment = self.is_compared.then(|| self.assignment.clone());
        Judge { puzzle: self.puzzle(), terms: self.terms, assignment }
    }

    pub fn take_text(&mut self, text: Arc<str>) {
        self.attempt.clear();
        self.source = if text.trim().is_empty() { Source::Board } else { Source::Text };
        (self.text, self.selection) = (text, Selection::default());
        (self.is_one_of_many, self.screenshot) = (false, None);
    }

    /// Takes what is now in the box. A file that is being mended keeps its name, which may say what was asked for.
    pub fn edit_text(&mut self, text: Arc<str>) {
        let name = is_edit(&self.text, &text).then(|| self.selection.name.clone());
        self.take_text(text);
        self.selection.name = name.unwrap_or_default();
    }

    /// One file goes into the box, where it can be seen and mended.
    pub fn take_files(&mut self, opened: Result<Vec<Document>, String>) {
        self.attempt.clear();
        self.screenshot = None;
        self.source = match opened.as_deref() {
            Ok([Document { path, body: Body::Text(text) }]) if !text.trim().is_empty() => {
                self.take_text(text.clone());
                self.selection.name.clone_from(path);
                Source::Text
            }
            Ok([Document { path, body: Body::Text(_) }]) => {
                Source::Refused(format!("{path}: This file is empty."))
            }
            Ok([Document { path, body: Body::Unopened(why) }]) => Source::Refused(format!("{path}: {why}")),
            Ok([]) => Source::Refused("There are no files there.".to_owned()),
            Ok(documents) => {
                self.take_text("".into());
                Source::Files(documents.into())
            }
            Err(why) => Source::Refused(why.clone()),
        };
    }

    /// Takes what was seen in the picture that is at this address, and has this size.
    pub fn take_picture(&mut self, url: Arc<str>, size: [usize; 2], sighting: Sighting) {
        (self.is_one_of_many, self.screenshot) = (false, Some(Screenshot::new(url, size, &sighting)));
        self.take_attempt(Attempt::new(Position::Regions(sighting.board)));
    }

    /// Whether the board may not be the picture's.
    pub fn is_in_doubt(&self) -> bool {
        self.screenshot.as_ref().is_some_and(|screenshot| screenshot.doubt.is_some())
    }

    /// The person has seen that it is.
    pub fn confirm(&mut self) {
        self.screenshot.iter_mut().for_each(|screenshot| screenshot.doubt = None);
    }

    pub fn take_attempt(&mut self, attempt: Attempt) {
        self.source = Source::Board;
        self.text = written(&attempt.position);
        self.selection = Selection::default();
        self.attempt = attempt;
    }

    /// What to say once one board of many has been changed by hand.
    pub fn set_aside(&self) -> Option<String> {
        (self.is_one_of_many && self.source == Source::Board).then(|| SET_ASIDE.to_owned())
    }

    /// A famous square has its own sum.
    pub fn take_example(&mut self, text: &str) {
        self.take_text(text.into());
        self.terms = Terms::default();
    }

    fn choose_lines(&mut self, from: Option<usize>, to: Option<usize>) {
        self.selection = Selection {
            from,
            to,
            choice: WhichReading::Likeliest,
            name: std::mem::take(&mut self.selection.name),
        };
    }

    /// Takes everything off the board, and the wanted sum with it.
    pub fn clear(&mut self) {
        self.take_text("".into());
        self.terms = Terms::default();
    }

    pub fn is_clear(&self) -> bool {
        self.source == Source::Board && self.text.is_empty() && self.terms == Terms::default()
    }

    /// The entry to show at first: the one that a link named, or else the report's own choice.
    pub fn opening(&self, report: &Report) -> usize {
        let WhichReading::Like(position) = &self.selection.choice else { return report.opening() };
        let linked = Some(Content::Position(position.clone()));
        let mut likeliest_first = [report.opening()].into_iter().chain(0..report.entries.len());
        likeliest_first.find(|&index| report.entries[index].content == linked).unwrap_or(report.opening())
    }

    /// Puts what was read on the board, so that the solver, a click or a change of size starts from it.
    pub fn remember(&mut self, report: &Report, chosen: usize) {
        let Some(entry) = report.entries.get(chosen).filter(|_| self.source != Source::Board) else { return };
        self.is_one_of_many = report.listed().count() > 1;
        if let Source::Files(documents) = &self.source {
            self.text = match documents.iter().find(|document| document.path == entry.file) {
                Some(Document { body: Body::Text(text), .. }) => text.clone(),
                _ => "".into(),
            };
            self.selection.name.clone_from(&entry.file);
        }
        match &entry.content {
            Some(Content::Position(position)) => self.attempt = Attempt::new(position.clone()),
            Some(Content::FirstRows(draft, _)) => self.attempt = Attempt::new(Position::Latin(draft.clone())),
            Some(Content::Table(_)) | None => self.attempt.clear(),
        }
    }
}

pub(super) fn first_line(last: Option<usize>) -> Bounds {
    Bounds::new("From line", 1, last.unwrap_or(MAX_BYTES) as i64)
}

pub(super) fn last_line(first: Option<usize>) -> Bounds {
    Bounds::new("To line", first.unwrap_or(1) as i64, MAX_BYTES as i64)
}

/// Whether most of the old text is still there, at the start and the end of the new.
fn is_edit(old: &str, new: &str) -> bool {
    let is_same = |(old, new): &(char, char)| old == new;
    // A text box has no carriage returns, whatever the file had.
    let old = old.replace('\r', "");
    let start = old.chars().zip(new.chars()).take_while(is_same).count();
    let end = old.chars().rev().zip(new.chars().rev()).take_while(is_same).count();
    2 * (start + end) > old.chars().count()
}

fn written(position: &Position) -> Arc<str> {
    if position.is_blank() { "".into() } else { position.to_string().into() }
}

impl Resizable for Submission {
    fn size(&self) -> Size {
        self.attempt.size()
    }

    fn orders(&self) -> Option<Bounds> {
        self.attempt.orders()
    }

    fn resize(&mut self, size: Size) {
        if size != self.size() {
            let mut resized = self.attempt.clone();
            resized.resize(size);
            self.take_attempt(resized);
        }
    }
}

fn first_board(puzzle: Puzzle) -> Position {
    Position::blank(puzzle, Size::square(4)).expect("every puzzle has a 4×4")
}
