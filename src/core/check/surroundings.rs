//! Which lines of a program's output go with which of its boards.

use super::said::{self, Asked};
use crate::core::puzzle::Puzzle;
use crate::core::read::{self, Role, Sheet};

/// Prompts and claims are within this many lines of their board.
const NEAR: usize = 40;

/// What a program printed round a board. A board that was typed has nothing round it.
#[derive(Clone, Default)]
pub struct Surroundings<'a> {
    /// With any prompt that ran into the board's first row.
    pub before: Vec<&'a str>,
    /// Where its claims about the board are.
    pub claims: Vec<&'a str>,
    /// The line straight after the board.
    pub next: &'a str,
    pub asked: Asked,
    /// Whether it is the text's only board.
    pub is_alone: bool,
    /// Whether a crash came next.
    pub has_crashed: bool,
}

/// A text, and the boards that were found in it.
pub struct Transcript<'a> {
    /// Only the talk: every other line is blank.
    lines: Vec<&'a str>,
    sheet: &'a Sheet,
    in_name: Asked,
    do_claims_follow: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(puzzle: Puzzle, text: &'a str, sheet: &'a Sheet, in_name: Asked) -> Self {
        let if_talk = |(line, role): (_, &Role)| if *role == Role::Text { line } else { "" };
        let lines = read::lines(text).zip(&sheet.roles).map(if_talk).collect();
        let mut transcript = Self { lines, sheet, in_name, do_claims_follow: false };
        // A line between two boards could be about either. Only the end of the text tells which.
        let end = sheet.boards.len().checked_sub(1).map_or(Vec::new(), |last| transcript.below(last));
        transcript.do_claims_follow = match puzzle {
            Puzzle::Queens => said::safety(&end).is_some(),
            Puzzle::Magic => said::speaks_of_sum(&end),
            Puzzle::Regions | Puzzle::Latin => false,
        };
        transcript
    }

    pub fn around(&self, index: usize) -> Surroundings<'a> {
        let (before, after) = (self.above(index), self.below(index));
        let is_alone = self.sheet.boards.len() == 1;
        Surroundings {
            next: after.first().copied().unwrap_or_default(),
            claims: match (is_alone, self.do_claims_follow) {
                (true, _) => [&after[..], &before].concat(),
                (false, true) => after,
                (false, false) => before.clone(),
            },
            // The prompts know better than the file's name.
            asked: Asked::in_prompts(&before).or(self.in_name),
            before,
            is_alone,
            has_crashed: false,
        }
    }

    fn above(&self, index: usize) -> Vec<&'a str> {
        let (board, earlier) = (&self.sheet.boards[index], &self.sheet.boards[..index]);
        let start = board.lines.start;
        let top =
            earlier.last().map_or(0, |previous| previous.lines.end).clamp(start.saturating_sub(NEAR), start);
        talk(&[&self.lines[top..start], &[&board.prompt]].concat())
    }

    fn below(&self, index: usize) -> Vec<&'a str> {
        let end = self.sheet.boards[index].lines.end;
        let next = self.sheet.boards.get(index + 1).map_or(self.lines.len(), |next| next.lines.start);
        talk(&self.lines[end..next.clamp(end, end + NEAR)])
    }
}

fn talk<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().copied().filter(|line| !line.trim().is_empty()).collect()
}
