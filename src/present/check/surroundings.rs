//! Which lines of a program's output go with which of its boards.

use crate::core::check::said::{self, Asked};
use crate::core::read::{self, Board, Role, Sheet};

/// Prompts and claims are within this many lines of their board.
const NEAR: usize = 40;
/// A longer line than this holds many boards, and has no prompt for each.
const LONGEST_LINE: usize = 100_000;

/// What a program printed round a board.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// With the board's first line, if a prompt may have run into that.
    pub before: &'a [&'a str],
    pub own: &'a [&'a str],
    pub after: &'a [&'a str],
    /// Where its word on the board's safety is.
    pub claim: &'a [&'a str],
    pub in_name: Asked,
    /// Whether a crash came next.
    pub has_crashed: bool,
}

impl Surroundings<'_> {
    /// The prompts know better than the file's name.
    pub fn asked(&self) -> Asked {
        Asked::in_prompts(self.before).or(self.in_name)
    }

    /// Whether a 0 was printed in the board, which the reader may have taken for an empty cell.
    pub fn has_zeros(&self) -> bool {
        let mut numbers = self.own.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        numbers.any(|number| number == "0")
    }
}

/// A text, and the boards that were found in it.
pub struct Transcript<'a> {
    /// Those that were not chosen are blank.
    lines: Vec<&'a str>,
    boards: &'a [Board],
    in_name: Asked,
    has_crashed: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(text: &'a str, Sheet { boards, roles, .. }: &'a Sheet, name: &str, has_crashed: bool) -> Self {
        let if_chosen = |(line, role): (_, &Role)| if *role == Role::NotChosen { "" } else { line };
        // A file's name cannot speak for several boards.
        let in_name = if boards.len() == 1 { Asked::in_name(name) } else { Asked::default() };
        Self { lines: read::lines(text).zip(roles).map(if_chosen).collect(), boards, in_name, has_crashed }
    }

    pub fn boards(&self) -> impl Iterator<Item = (&Board, Surroundings<'_>)> {
        // A line between two boards could be about either. Only the end of the text tells which.
        let last = self.boards.len().checked_sub(1);
        let do_claims_follow = last.is_some_and(|last| said::safety(self.below(last)).is_some());
        self.boards.iter().enumerate().map(move |(index, board)| {
            let (top, own) = (self.top(index), self.own(board));
            let has_prompt = own.first().is_some_and(|line| line.contains(char::is_alphabetic));
            let around = Surroundings {
                before: &self.lines[top..board.lines.start + usize::from(has_prompt)],
                own,
                after: self.below(index),
                claim: if do_claims_follow { self.below(index) } else { &self.lines[top..board.lines.start] },
                in_name: self.in_name,
                has_crashed: self.has_crashed && Some(index) == last,
            };
            (board, around)
        })
    }

    fn own(&self, board: &Board) -> &[&str] {
        if self.lines[board.lines.start].len() > LONGEST_LINE {
            &[]
        } else {
            &self.lines[board.lines.clone()]
        }
    }

    /// The first of the lines above a board that may be about it.
    fn top(&self, index: usize) -> usize {
        let start = self.boards[index].lines.start;
        let after_previous = self.boards[..index].last().map_or(0, |previous| previous.lines.end);
        after_previous.clamp(start.saturating_sub(NEAR), start)
    }

    fn below(&self, index: usize) -> &[&str] {
        let end = self.boards[index].lines.end;
        let next = self.boards.get(index + 1).map_or(self.lines.len(), |next| next.lines.start);
        &self.lines[end..next.clamp(end, end + NEAR)]
    }
}
