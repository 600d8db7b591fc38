//! A case in format 2: one line of ASCII, with what `getBoard`, `toString` and `allQueensSafe` replied.

use std::ops::Range;

use super::case::{cell, pair};
use super::{Case, Failing, Lapse, Member, Trial, answer};
use crate::core::grid::Size;

const QUESTIONS: [Member; 3] = [Member::GetBoard, Member::ToString, Member::AllQueensSafe];

/// There is none unless all three replies can be read.
pub fn trial(case: Case, lines: Range<usize>, line: &str) -> Option<Trial> {
    let replies: [&str; 3] = line.split('|').skip(1).map(str::trim).collect::<Vec<_>>().try_into().ok()?;
    let mut flaws: Vec<Failing> = Vec::new();
    for (question, reply) in QUESTIONS.into_iter().zip(replies) {
        if let Some(report) = reply.strip_prefix('!') {
            flaws.push(flaw(report)?);
        } else if reply == "=" {
            // Only a failure to build the board is the same for two questions.
            flaws.last()?;
        } else {
            flaws.extend(judge(&case, question, reply)?.map(|lapse| Failing::new(question, lapse)));
        }
    }
    Some(Trial::new(case, lines, flaws))
}

/// From `placeQueen threw java.lang.Error: a message @ QueensPuzzle.java:12`.
fn flaw(report: &str) -> Option<Failing> {
    let (report, at) =
        report.split_once(" @ ").map_or((report, None), |(report, at)| (report, Some(at.to_owned())));
    let mut words = report.splitn(3, ' ');
    let (name, kind, detail) = (words.next()?, words.next()?, words.next().map(str::to_owned));
    let lapse = match kind {
        "missing" => Lapse::Missing(detail),
        "threw" => Lapse::Threw(detail?),
        "endless" => Lapse::Endless,
        "exits" => Lapse::Exits,
        "skipped" => Lapse::Skipped,
        "null" => Lapse::NoBoard,
        "wavers" => Lapse::Wavers,
        "changes" => Lapse::Changes,
        _ => return None,
    };
    Some(Failing { at, ..Failing::new(Member::ALL.into_iter().find(|method| method.name() == name)?, lapse) })
}

/// What is wrong with a reply, if the reply can be read.
fn judge(case: &Case, question: Member, reply: &str) -> Option<Option<Lapse>> {
    Some(match question {
        Member::GetBoard if reply == "ragged" => Some(Lapse::NoBoard),
        Member::GetBoard => {
            let mut words = reply.split_whitespace();
            let (rows, cols) = pair(words.next()?, 'x')?;
            answer::of_board(case, Size::new(rows, cols), words.map(cell).collect::<Option<_>>()?)
        }
        Member::ToString => {
            // Only javac can have garbled the mark, and it makes several characters of the three bytes in `█`.
            let is_garbled =
                |dark: &str| dark.chars().count() > 2 && dark.chars().all(|mark| !mark.is_ascii());
            answer::of_text(case, &answer::with_usual_dark(&unescape(reply)?, is_garbled))
        }
        _ => answer::of_claim(case, reply.parse().ok()?),
    })
}

fn unescape(reply: &str) -> Option<String> {
    let mut signs = reply.strip_prefix('\'')?.strip_suffix('\'')?.chars();
    let mut text = String::new();
    while let Some(sign) = signs.next() {
        match sign {
            '#' => text.push_str("██"),
            '.' => text.push_str("  "),
            'Q' => text.push_str("Qu"),
            '/' => text.push('\n'),
            '_' => text.push(' '),
            '%' => {
                let code = u32::from_str_radix(&signs.by_ref().take(4).collect::<String>(), 16).ok()?;
                text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            _ => return None,
        }
    }
    Some(text)
}
