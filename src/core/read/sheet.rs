//! The boards of a text together, and what became of each of its lines.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cut::{Block, Found};
use super::notes::{Candidate, Notes, counted};
use super::{ReadError, Reading};
use crate::core::grid::{Grid, Line, Size};
use crate::core::latin;
use crate::core::puzzle::Position;

/// No more ways to read a text are offered than this.
const MOST_READINGS: usize = 4;

/// Everything that was read from a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// In the order of the text.
    pub boards: Vec<Board>,
    /// What became of each of the text's [`lines`](super::lines).
    pub roles: Vec<Role>,
    /// Why this reading earns no verdict. If it has boards even so, a person may choose to take them.
    pub refusal: Option<ReadError>,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// It is empty, or only draws a rule.
    Blank,
    /// It was passed over as a title, a prompt or a remark.
    Text,
    /// It is part of a board.
    Board,
    /// It looks like part of a board, but could not be read as one.
    Unread,
    /// It is outside the lines that were chosen.
    NotChosen,
}

/// One board, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// What was read.
    pub content: Content,
    /// The lines that it is on.
    pub lines: Range<usize>,
    /// What came before its first row, on the same line.
    pub prompt: String,
    /// How it was written.
    pub layout: Layout,
    /// The totals that were written in its margins.
    pub sums: Vec<(Line, i64)>,
    /// Whether its gaps were written as 0.
    pub has_zeros: bool,
}

/// How a board was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A line for each row, without any prompt.
    Rows(Vec<String>),
    /// With no line for each row.
    Folded,
    /// As lists, or in markup.
    Other,
}

/// What a block of rows turned out to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// A whole board or square.
    Position(Position),
    /// The first rows of a Latin square, with empty rows after them; and the size that was written.
    FirstRows(latin::Draft, Size),
    /// Symbols that make no square, such as the conditions of each participant in an experiment.
    Table(Grid<String>),
}

impl Content {
    /// The rows and columns that were written.
    pub fn size(&self) -> Size {
        match self {
            Self::Position(position) => position.size(),
            Self::FirstRows(_, size) => *size,
            Self::Table(table) => table.size(),
        }
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}

/// A row of a board, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenRow {
    /// The line, without any prompt.
    pub text: String,
    /// Whether a prompt came before it on its line, and so may own some of its leading spaces.
    pub follows_prompt: bool,
}

/// `roles` has [`Role::Text`] for each line that might be a board's.
pub(super) fn readings(found: Vec<Found>, mut roles: Vec<Role>, nothing: ReadError) -> Vec<Reading<Sheet>> {
    let is_alone = found.len() == 1;
    let mut refusal = found.is_empty().then_some(nothing);
    let mut blocks = Vec::new();
    for found in found {
        match found {
            Ok(block) => {
                claim(&mut roles[block.lines.clone()], Role::Board);
                blocks.push(block);
            }
            Err((lines, error)) => {
                refusal.get_or_insert_with(|| if is_alone { error } else { error.at(&lines) });
                claim(&mut roles[lines], Role::Unread);
            }
        }
    }
    let read = |choice| reading(&blocks, choice, roles.clone(), refusal.clone());
    choices(&blocks).into_iter().map(read).collect()
}

/// A line that is partly unread stays so, and a blank line inside a board stays blank.
fn claim(roles: &mut [Role], role: Role) {
    roles.iter_mut().filter(|was| matches!(was, Role::Text | Role::Board)).for_each(|was| *was = role);
}

/// The likeliest reading, as `None`, and then the others. A choice is made for the whole text: each board that has
/// that choice takes it.
fn choices(blocks: &[Block]) -> Vec<Option<&str>> {
    let mut choices = vec![None];
    for other in blocks.iter().flat_map(|block| &block.candidates[1..]) {
        let choice = Some(&*other.notes.choices);
        if choices.len() < MOST_READINGS && !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices
}

fn reading(
    blocks: &[Block],
    choice: Option<&str>,
    roles: Vec<Role>,
    refusal: Option<ReadError>,
) -> Reading<Sheet> {
    let boards: Vec<Board> = blocks.iter().map(|block| board(block, block.candidate(choice))).collect();
    let notes: Vec<&Notes> = blocks.iter().map(|block| &block.candidate(choice).notes).collect();
    let what = described(&boards);
    let own_choice = notes.iter().map(|notes| &*notes.choices).find(|choices| !choices.is_empty());
    let offer = match (&refusal, choice) {
        (Some(_), Some(choice)) => format!("Leave those lines out · {choice}"),
        (Some(_), None) => "Leave those lines out".to_owned(),
        (None, _) => choice.or(own_choice).map_or_else(|| format!("Read as {what}"), str::to_owned),
    };
    let question = notes.iter().find(|notes| notes.must_ask).and_then(|notes| notes.doubt.as_ref());
    let refusal = refusal.or(question.map(ReadError::new));
    Reading {
        summary: summary(what, &roles, &notes),
        offer,
        is_near: false,
        value: Sheet { boards, roles, refusal },
    }
}

fn board(block: &Block, Candidate { content, notes }: &Candidate) -> Board {
    Board {
        content: content.clone(),
        lines: block.lines.clone(),
        layout: match block.rows.len() == content.size().rows {
            true => Layout::Rows(block.rows.iter().map(|row| row.text.clone()).collect()),
            false if block.lines.len() == 1 && notes.done.iter().any(|done| done.contains("cut into")) => {
                Layout::Folded
            }
            false => Layout::Other,
        },
        sums: notes.sums.clone(),
        prompt: String::new(),
        has_zeros: false,
    }
}

/// "8×8", "92 boards of 8×8" or "3 boards".
fn described(boards: &[Board]) -> String {
    let mut sizes = boards.iter().map(|board| board.content.size());
    let common_size = sizes.next().filter(|&first| sizes.all(|size| size == first));
    match (boards.len(), common_size) {
        (1, Some(size)) => size.to_string(),
        (count, Some(size)) => format!("{count} boards of {size}"),
        (count, None) => format!("{count} boards"),
    }
}

/// What was read, what was skipped, and once each the things that were done.
fn summary(what: String, roles: &[Role], notes: &[&Notes]) -> String {
    let mut parts = vec![what];
    let skipped = roles.iter().filter(|&&role| role == Role::Text).count();
    if skipped > 0 {
        parts.push(format!("skipped {} of text", counted(skipped, "line")));
    }
    let mut said = HashSet::new();
    parts.extend(notes.iter().flat_map(|notes| &notes.done).filter(|&done| said.insert(done)).cloned());
    parts.join("; ")
}
