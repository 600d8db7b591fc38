//! Judging a whole text or file. The page's worker and the command both come here.

use serde::{Deserialize, Serialize};

use super::archive::TooMuch;
use super::board::{Diagnoses, Inquiry};
use super::files::{self, Body, Document};
use super::queens::{Run, Trial, driver};
use super::said::{self, Asked, Crash};
use super::surroundings::{Surroundings, Transcript};
use super::{Assignment, Finding, Judged, Outcome, Selection, solutions};
use crate::core::puzzle::{Position, Puzzle, Terms};
use crate::core::read::{self, Hints, Reading, Sheet};

/// What to judge by. It keeps nothing from one text to the next, so one file never changes another's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judge {
    /// What the boards are.
    pub puzzle: Puzzle,
    /// What is asked of a square beyond its puzzle's rules.
    pub terms: Terms,
    /// What to compare an output with, if anything.
    pub assignment: Option<Assignment>,
}

/// What was found in one text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct JudgedText {
    /// Each board, in the order of the text, or else the reason that there is none. There is at least one.
    pub parts: Vec<Judged>,
    /// The ways to read it, if it came to reading.
    pub readings: Vec<Reading<Sheet>>,
    /// The index of the reading that was judged.
    pub taken: usize,
    /// What the test driver printed, if that is what it is.
    pub run: Option<Run>,
}

impl JudgedText {
    /// How the whole text stands.
    pub fn outcome(&self) -> Outcome {
        outcome(&self.parts)
    }

    /// Counts the time and memory that it took, in cells, towards the limit for many files.
    #[doc(hidden)]
    pub fn add_to(&self, effort: &mut usize) -> Result<(), TooMuch> {
        const MOST: usize = 40_000_000;
        const EACH_BOARD: usize = 100;
        const DIAGNOSED: usize = 5;
        const STEPS_IN_A_CELL: usize = 20;
        for part in &self.parts {
            let cells = EACH_BOARD + part.content.as_ref().map_or(0, |content| content.size().area());
            let of_diagnosis = |finding: &Finding| match finding {
                Finding::Magic(diagnosis) => DIAGNOSED * cells + diagnosis.steps / STEPS_IN_A_CELL,
                Finding::Latin(_) => DIAGNOSED * cells,
                _ => 0,
            };
            *effort += cells + part.findings.iter().map(of_diagnosis).sum::<usize>();
        }
        if *effort > MOST { Err(TooMuch::Boards) } else { Ok(()) }
    }

    fn without_board(finding: Finding) -> Self {
        Self { parts: vec![Judged::without_board(finding)], ..Self::default() }
    }
}

impl Judge {
    /// Judges by the puzzle's rules alone.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, terms: Terms::default(), assignment: None }
    }

    /// Judges each board as a program's answer to this assignment.
    #[must_use]
    pub fn comparing(self, assignment: Assignment) -> Self {
        Self { assignment: Some(assignment), ..self }
    }

    /// A board that came with no text.
    pub fn position(&self, position: &Position) -> Judged {
        let (around, diagnoses) = (Surroundings::default(), &mut Diagnoses::default());
        Inquiry::new(self, None, around, diagnoses).judge(position.clone().into())
    }

    /// Every board in a text.
    pub fn text(&self, text: &str) -> JudgedText {
        self.selection(text, &Selection::default(), &mut |_| ())
    }

    /// A text, read as a person has chosen. `progress` hears the percentage that is done.
    pub fn selection(
        &self,
        text: &str,
        selection: &Selection,
        progress: &mut dyn FnMut(usize),
    ) -> JudgedText {
        let judged = self.without_reading(text, selection);
        self.of_file(&selection.name, judged.unwrap_or_else(|| self.by_reading(text, selection, progress)))
    }

    #[doc(hidden)]
    pub fn document(&self, Document { path, body }: &Document) -> JudgedText {
        let finding = match body {
            Body::Text(text) => {
                let selection = Selection { name: path.clone(), ..Selection::default() };
                return self.selection(text, &selection, &mut |_| ());
            }
            Body::Skipped | Body::Typed(_) => Finding::NotOutput,
            Body::Runaway => Finding::Runaway,
            Body::Unopened(why) => Finding::Unopened(why.clone()),
        };
        self.of_file(path, JudgedText::without_board(finding))
    }

    /// Any file that a person names is read. If it gives nothing, and its name is not an output's, that is no fault.
    fn of_file(&self, path: &str, mut judged: JudgedText) -> JudgedText {
        if judged.outcome() == Outcome::Unread && !files::is_named_as_output(path) {
            judged.parts.iter_mut().for_each(|part| part.findings.push(Finding::NotOutput));
        }
        judged.parts.iter_mut().for_each(|part| part.is_compared |= self.assignment.is_some());
        judged
    }

    /// What is plain before any board is looked for.
    fn without_reading(&self, text: &str, selection: &Selection) -> Option<JudgedText> {
        if text.len() > read::MAX_BYTES {
            return None;
        }
        let chosen = selection.lines();
        let lines = || read::lines(text).take(chosen.end).skip(chosen.start);
        let finding = if selection.to.is_none() && said::is_runaway(text.as_bytes()) {
            Finding::Runaway
        } else if let Some(error) = lines().find_map(said::compile_error) {
            Finding::NotCompiled(error)
        } else if said::is_source(lines()) {
            Finding::Source
        } else if self.puzzle == Puzzle::Queens {
            match driver::read(text) {
                Ok(run) => return run.map(of_run),
                Err(why) => Finding::BadRun(why),
            }
        } else {
            return None;
        };
        Some(JudgedText::without_board(finding))
    }

    fn by_reading(&self, text: &str, selection: &Selection, progress: &mut dyn FnMut(usize)) -> JudgedText {
        let (lines, in_name) = (selection.lines(), Asked::in_name(&selection.name));
        let crashes = Crash::all(text, lines.clone());
        let hints = Hints {
            lines,
            order: self.assignment.as_ref().and_then(|assignment| assignment.order),
            is_output: self.assignment.is_some(),
            talk: crashes.iter().map(|crash| crash.lines.clone()).collect(),
        };
        let readings = read::boards_in(self.puzzle, text, &hints, progress);
        let chosen = selection.choice.among(&readings);
        let judge = |sheet: &Sheet, diagnoses: &mut Diagnoses| {
            let transcript = Transcript::new(self.puzzle, text, sheet, in_name);
            self.sheet(sheet, &transcript, crashes.first(), chosen.is_some(), diagnoses)
        };

        let taken = chosen.unwrap_or(0);
        let mut parts = judge(&readings[taken].value, &mut Diagnoses::default());
        let own = outcome(&parts);
        let mut rivals = readings[1..].iter().filter(|rival| rival.is_near && chosen.is_none());
        if rivals.any(|rival| outcome(&judge(&rival.value, &mut Diagnoses::none())) != own) {
            parts = vec![Judged::without_board(Finding::Rival)];
        }
        JudgedText { parts, readings, taken, run: None }
    }

    /// A person who `has_chosen` a reading takes its boards as they are, whatever was left over.
    fn sheet(
        &self,
        sheet: &Sheet,
        transcript: &Transcript,
        crash: Option<&Crash>,
        has_chosen: bool,
        diagnoses: &mut Diagnoses,
    ) -> Vec<Judged> {
        if let Some(refusal) = sheet.refusal.as_ref().filter(|_| !has_chosen || sheet.boards.is_empty()) {
            let finding = crash.cloned().map_or_else(|| Finding::Unread(refusal.clone()), Finding::Crash);
            return vec![Judged::without_board(finding)];
        }
        let before_crash = crash
            .and_then(|crash| sheet.boards.iter().rposition(|board| board.lines.start <= crash.lines.start));
        let mut parts = Vec::with_capacity(sheet.boards.len());
        for (index, board) in sheet.boards.iter().enumerate() {
            let around =
                Surroundings { has_crashed: before_crash == Some(index), ..transcript.around(index) };
            parts.push(Inquiry::new(self, Some(board), around, diagnoses).judge(board.content.clone()));
        }
        for part in &mut parts {
            part.findings.retain(|finding| !has_chosen || finding.outcome() != Outcome::Unsure);
            part.content
                .take_if(|_| part.findings.iter().any(|finding| finding.outcome() == Outcome::Unsure));
        }
        solutions::examine(&mut parts);
        match (crash.cloned().map(Finding::Crash), before_crash) {
            (Some(crash), Some(index)) => parts[index].findings.insert(0, crash),
            (Some(crash), None) => parts.push(Judged::without_board(crash)),
            (None, _) => {}
        }
        parts
    }
}

/// It is the class that is judged, and not the boards that the driver gave it.
fn of_run(run: Run) -> JudgedText {
    let part = |trial: &Trial| Judged {
        content: Some(Position::Queens(trial.case.board()).into()),
        lines: trial.lines.clone(),
        is_compared: true,
        findings: vec![Finding::Trial(Box::new(trial.clone()))],
        ..Judged::default()
    };
    JudgedText { parts: run.trials.iter().map(part).collect(), run: Some(run), ..JudgedText::default() }
}

fn outcome(parts: &[Judged]) -> Outcome {
    Outcome::of_all(parts.iter().map(Judged::outcome))
}
