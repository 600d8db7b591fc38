//! How each course system names the files in its download.

use serde::{Deserialize, Serialize};

use crate::core::check::archive::extension;
use crate::core::text::number::is_digits;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A course system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Canvas,
    Moodle,
    D2l,
    Blackboard,
}

/// What a path says of its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub student: String,
    pub id: String,
    /// It tells one attempt from another.
    pub attempt: String,
    /// It puts attempts in order, unless the date is in words that we do not know.
    pub time: Option<[u32; 6]>,
    /// The path that the student gave the file.
    pub file: String,
    pub origin: Origin,
}

/// How a file came to be there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Uploaded,
    /// The system made it from what was typed into a box.
    Typed,
    /// Blackboard's record of an attempt, which has the student's name and whatever they typed.
    Receipt,
}

impl System {
    /// Canvas's names are the least distinctive, so it comes last.
    pub const ALL: [Self; 4] = [Self::Moodle, Self::Blackboard, Self::D2l, Self::Canvas];

    /// The label in the first part of the path that has one. Whatever folders come before it are the instructor's.
    pub(super) fn label(self, path: &str) -> Option<Label> {
        let read = match self {
            Self::Canvas => canvas,
            Self::Moodle => moodle,
            Self::D2l => d2l,
            Self::Blackboard => blackboard,
        };
        let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        starts.find_map(|start| {
            let (part, rest) = path[start..].split_at(path[start..].find('/').unwrap_or(path.len() - start));
            let label = read(part)?;
            Some(Label { file: format!("{}{rest}", label.file).trim_start_matches('/').to_owned(), ..label })
        })
    }
}

/// `lovelaceada_LATE_1001_50010_Magic-1.java`, `lovelaceada_1001_text.html` or `anon_x7Kp2_50010_Magic.java`.
fn canvas(name: &str) -> Option<Label> {
    let words: Vec<&str> = name.strip_prefix("LATE_").unwrap_or(name).split('_').collect();
    let is_id = |at: usize| is_digits(words[at]) || at == 1 && words[0] == "anon";
    let is_file =
        |word: &str| word.len() > 2 && is_digits(word) || ["text.html", "link.html"].contains(&word);
    let at = (1..words.len() - 1).find(|&at| is_id(at) && is_file(words[at + 1]))?;
    let (file, origin) = match &words[at + 1..] {
        ["text.html"] => ("text.html".to_owned(), Origin::Typed),
        ["link.html"] => ("link.html".to_owned(), Origin::Uploaded),
        [_, original @ ..] if !original.is_empty() => {
            (without_copy_number(&original.join("_")), Origin::Uploaded)
        }
        _ => return None,
    };
    let student = words[..at].strip_suffix(&["LATE"]).unwrap_or(&words[..at]).join("_");
    Some(Label { student, id: words[at].to_owned(), file, origin, ..Label::default() })
}

/// A name that the student has used before gains `-1` to `-7`, and then a UUID.
fn without_copy_number(name: &str) -> String {
    const UUID: usize = 36;
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let is_added = |end: &str| match end.strip_prefix('-') {
        Some(digit) if digit.len() == 1 => ("1"..="7").contains(&digit),
        Some(uuid) => uuid.chars().all(|c| c.is_ascii_hexdigit() || c == '-'),
        None => false,
    };
    let cuts =
        [UUID + 1, 2].into_iter().filter_map(|length| stem.split_at_checked(stem.len().checked_sub(length)?));
    let own = cuts.filter(|(_, end)| is_added(end)).map(|(own, _)| own).next();
    format!("{}{extension}", own.unwrap_or(stem))
}

/// `Ada Lovelace_1001_assignsubmission_file`, with `_` or `_Magic.java` after it in older or flatter downloads.
fn moodle(name: &str) -> Option<Label> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_digits(id))?;
    let (plugin, file) = what.split_once('_').unwrap_or((what, ""));
    let origin = if plugin.starts_with("onlinetext") { Origin::Typed } else { Origin::Uploaded };
    Some(Label {
        student: student.to_owned(),
        id: id.to_owned(),
        file: file.to_owned(),
        origin,
        ..Label::default()
    })
}

/// `4101-888 - Ada Lovelace - Nov 3, 2026 1013 PM`, perhaps with ` - Magic.java` after it.
fn d2l(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (id, _) = parts[0].split_once('-').filter(|(user, folder)| is_digits(user) && is_digits(folder))?;
    let has_year = |part: &str| numbers(part).count() > 1 && numbers(part).any(|number| number.len() == 4);
    let at = (2..parts.len()).find(|&at| has_year(parts[at]))?;
    let file = parts[at + 1..].join(" - ");
    Some(Label {
        student: parts[1..at].join(" - "),
        id: id.to_owned(),
        attempt: parts[at].to_owned(),
        time: d2l_time(parts[at]),
        origin: if file.ends_with(".html") { Origin::Typed } else { Origin::Uploaded },
        file,
    })
}

/// `Oct 9, 2026 915 AM`, `9 October, 2026 4:17 PM` or `Oct 9, 2026 16_17`.
fn d2l_time(date: &str) -> Option<[u32; 6]> {
    let date = date.to_ascii_lowercase();
    let words = || date.split(|c: char| !c.is_alphabetic());
    let month = MONTHS.iter().position(|month| words().any(|word| word.starts_with(month)))?;
    let numbers: Vec<u32> = numbers(&date).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (day, year, hour, minute) = match numbers[..] {
        [day @ 1..=31, year, time] => (day, year, time / 100, time % 100),
        [day @ 1..=31, year, hour, minute] => (day, year, hour, minute),
        _ => return None,
    };
    let hour = match words().rfind(|word| ["am", "pm"].contains(word)) {
        Some(half) => hour % 12 + if half == "pm" { 12 } else { 0 },
        None => hour,
    };
    Some([year, month as u32, day, hour, minute, 0])
}

/// `Homework 3_ada_attempt_2026-11-03-22-13-05_Magic.java`, and its receipt, which ends `-05.txt`.
fn blackboard(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_attempt_")?;
    let (attempt, file) = rest.split_at_checked("2026-11-03-22-13-05".len())?;
    let time: Vec<u32> = attempt.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    Some(Label {
        // The title and the username may each have `_` in them. The roster knows where one ends.
        student: who.to_owned(),
        id: String::new(),
        attempt: attempt.to_owned(),
        time: Some(time.try_into().ok()?),
        file: file.strip_prefix('_').unwrap_or("receipt.txt").to_owned(),
        origin: if file.starts_with('_') { Origin::Uploaded } else { Origin::Receipt },
    })
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Whether a course system made this file from what a student typed.
pub fn is_typed(path: &str) -> bool {
    let label = || System::ALL.iter().find_map(|system| system.label(path));
    ["html", "txt"].contains(&&*extension(path))
        && label().is_some_and(|label| label.origin != Origin::Uploaded)
}
