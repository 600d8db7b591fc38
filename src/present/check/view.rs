//! The list of boards, and the person's own lines.

use super::overview::label;
use super::{Entry, Report};
use crate::core::check::Outcome;
use crate::core::read::{self, Role};
use crate::present::feedback;
use crate::present::words::{capital, grouped, list};

/// The list has the first boards, and after those only the wrong ones, up to this many of each.
const LISTED: usize = 200;
/// The most lines of a text that are shown at once.
const SHOWN_LINES: usize = 300;

/// A line of the list of boards.
pub struct ListedBoard {
    pub index: usize,
    pub name: String,
    pub verdict: String,
    pub label: String,
    pub outcome: Outcome,
}

impl Report {
    /// In the order read, and a note if some are left out.
    pub fn items(&self) -> (Vec<ListedBoard>, Option<String>) {
        let is_wrong = |(_, entry): &(usize, &Entry)| entry.outcome.needs_attention();
        let wrong_later = self.listed().skip(LISTED).filter(is_wrong).take(LISTED);
        let item = |(index, entry): (usize, &Entry)| ListedBoard {
            index,
            name: self.name(index),
            verdict: entry.verdict.clone(),
            label: capital(short_cause(entry)),
            outcome: entry.outcome,
        };
        let items: Vec<ListedBoard> = self.listed().take(LISTED).chain(wrong_later).map(item).collect();
        let all = self.listed().count();
        let note = || {
            format!(
                "Listed are the first {LISTED}, and the first faults after them. The marks have all {}.",
                grouped(all as u64)
            )
        };
        let note = (items.len() < all).then(note);
        (items, note)
    }
}

fn short_cause(entry: &Entry) -> String {
    match entry.outcome {
        Outcome::Unsure => "not sure".to_owned(),
        Outcome::Pass if entry.is_compared => "matches".to_owned(),
        _ if !entry.codes.is_empty() => {
            list(&entry.codes.iter().copied().map(feedback::name).collect::<Vec<_>>())
        }
        _ => entry.feedback.label.as_deref().unwrap_or(label(&entry.verdict)).to_owned(),
    }
}

/// A line of the person's own text.
pub struct TextLine {
    pub number: usize,
    pub text: String,
    /// What was done with it: a class for the style sheet, and a word for everyone.
    pub class: &'static str,
    pub word: &'static str,
}

/// The lines round the chosen board, or round the first that could not be read.
pub fn text_lines(text: &str, roles: &[Role], chosen: &Entry) -> Vec<TextLine> {
    let centre = roles
        .iter()
        .position(|&role| role == Role::Unread)
        .filter(|_| chosen.content.is_none())
        .unwrap_or(chosen.lines.start);
    let line = |(index, (text, role)): (usize, (&str, &Role))| {
        let (class, word) = match role {
            Role::Board if chosen.lines.contains(&index) => ("used chosen", "read"),
            Role::Board => ("used", "read"),
            Role::Unread => ("unread", "not read"),
            Role::Text => ("", "skipped"),
            Role::NotChosen => ("left-out", "left out"),
            Role::Blank => ("", ""),
        };
        TextLine { number: index + 1, text: text.chars().take(700).collect(), class, word }
    };
    let first = if roles.len() > SHOWN_LINES { centre.saturating_sub(3) } else { 0 };
    // Source code and the like are refused before any line has a role.
    let roles = roles.iter().chain(std::iter::repeat(&Role::Blank));
    read::lines(text).zip(roles).enumerate().skip(first).take(SHOWN_LINES).map(line).collect()
}
