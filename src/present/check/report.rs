//! What came of checking all that was brought.

use serde::{Deserialize, Serialize};

use super::overview::Overview;
use super::{Entry, reading};
use crate::core::check::{Code, JudgedText, Outcome};
use crate::core::read::Role;
use crate::present::class::Class;

/// How one text was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Readout {
    pub summary: Option<String>,
    /// Each reading that could be taken instead: its index, and the label of its button.
    pub offers: Vec<(usize, String)>,
    pub roles: Vec<Role>,
}

impl Readout {
    /// A reading that was refused, or is in doubt, is offered like the others, so that a person can take it even so.
    pub(super) fn new(JudgedText { readings, taken, parts, .. }: &JudgedText) -> Self {
        let Some(own) = readings.get(*taken) else { return Self::default() };
        let is_refused = parts.iter().all(|part| part.content.is_none());
        let is_open = is_refused || parts.iter().any(|part| part.outcome() == Outcome::Unsure);
        let roles = &own.value.roles;
        let left_out =
            if roles.contains(&Role::Unread) { ", leaving out lines that look like data" } else { "" };
        let offers = readings
            .iter()
            .enumerate()
            .filter(|&(index, other)| !other.value.boards.is_empty() && (index != *taken || is_open))
            .map(|(index, other)| (index, reading::offer(other, own)));
        Self {
            summary: (!is_refused)
                .then(|| format!("Read as {}{}{left_out}.", reading::summary(own), part(roles))),
            offers: offers.collect(),
            roles: roles.clone(),
        }
    }
}

/// Which lines were read, if some were not.
fn part(roles: &[Role]) -> String {
    let is_chosen = |role: &Role| *role != Role::NotChosen;
    match (roles.iter().position(is_chosen), roles.iter().rposition(is_chosen)) {
        (Some(first), Some(last)) if last + 1 - first < roles.len() => {
            format!(", from only lines {} to {} of {}", first + 1, last + 1, roles.len())
        }
        _ => String::new(),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// In the order read. There is at least one.
    pub entries: Vec<Entry>,
    pub readout: Readout,
    pub overview: Overview,
    /// The students, if the files are a class's.
    pub class: Option<Class>,
    /// The command that runs what is here, if there is source with no output.
    pub command: Option<String>,
}

impl Report {
    pub(super) fn of_one(entry: Entry) -> Self {
        Self { entries: vec![entry], ..Self::default() }
    }

    /// Nothing could be checked.
    pub fn unread(why: String) -> Self {
        Self::of_one(Entry::unread(why))
    }

    /// How the whole input stands.
    pub fn outcome(&self) -> Outcome {
        Outcome::of_all(self.entries.iter().map(|entry| entry.outcome))
    }

    /// 0 if all that was not skipped passes, 2 if nothing could be read, and otherwise 1.
    pub fn exit_status(&self) -> u8 {
        let is_read = |entry: &Entry| !matches!(entry.outcome, Outcome::Unread | Outcome::Skipped);
        if self.outcome() == Outcome::Pass { 0 } else { 2 - u8::from(self.entries.iter().any(is_read)) }
    }

    /// The value of `data-match`, if anything was compared.
    pub fn is_match(&self) -> Option<bool> {
        self.entries.iter().find_map(Entry::is_match).and(Some(self.outcome() == Outcome::Pass))
    }

    pub fn codes(&self) -> Vec<Code> {
        Code::listed(self.entries.iter().flat_map(|entry| entry.codes.iter().copied()))
    }

    /// The entries that are listed, with their indexes: all but the files that were skipped.
    pub fn listed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(|(_, entry)| entry.outcome != Outcome::Skipped)
    }

    /// Why there is no board to show for this entry.
    pub fn refusal(&self, index: usize) -> Option<String> {
        if self.is_list() && self.outcome() == Outcome::Skipped {
            return Some(
                "None of these files is a program’s output. Run the program, and open what it prints."
                    .to_owned(),
            );
        }
        self.entries.get(index).filter(|entry| entry.content.is_none()).map(Entry::refusal)
    }

    pub fn is_list(&self) -> bool {
        self.entries.len() > 1
    }

    /// Whether there is one board, and nothing to say that the board alone would not.
    pub fn is_plain(&self) -> bool {
        matches!(&self.entries[..], [only] if only.feedback.headline.is_none() && only.feedback.remarks.is_empty())
    }

    /// The entry to show at first: the first that needs attention, or else the first.
    pub fn opening(&self) -> usize {
        let first = self.listed().find(|(_, entry)| entry.outcome.needs_attention()).or(self.listed().next());
        first.map_or(0, |(index, _)| index)
    }

    /// What an entry is called in a list: "Board 3", "ada/out.txt" or "ada/out.txt, board 3".
    pub fn name(&self, index: usize) -> String {
        let Entry { file, number, .. } = &self.entries[index];
        let has_second_board = self.entries.get(index + 1).is_some_and(|next| next.number == Some(2));
        match *number {
            Some(number) if file.is_empty() => format!("Board {number}"),
            Some(number) if number > 1 || has_second_board => format!("{file}, board {number}"),
            None if file.is_empty() => "The rest of the text".to_owned(),
            Some(_) | None => file.clone(),
        }
    }
}
