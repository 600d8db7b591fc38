//! The magic number that a program prints beside its square.

use super::word::{Term, mentions, tokens};
use crate::core::magic::Number;

/// "Magic", "constant" and "sum", in the languages that courses are most often taught in.
const MAGIC: &[&str] = &[
    "magic",
    "magical",
    "mágico",
    "mágica",
    "magico",
    "magica",
    "magique",
    "magische",
    "magisch",
    "магическая",
];
const CONSTANT: &[&str] = &["constant", "constante", "konstante", "costante", "константа", "幻和", "定和"];
const SUM: &[&str] = &["sum", "sums", "suma", "soma", "somma", "somme", "summe", "som", "summa", "сумма"];
const NUMBER: &[&str] =
    &["number", "num", "no", "value", "total", "número", "numero", "nombre", "zahl", "getal"];
const ADDING: &[&str] = &["add", "adds", "total", "totals", "equal", "equals", "makes"];
const LINES: &[&str] = &[
    "row",
    "rows",
    "column",
    "columns",
    "col",
    "cols",
    "diagonal",
    "diagonals",
    "line",
    "lines",
    "each",
    "every",
];
/// What comes straight before the number that a sentence gives.
const LINKS: &[&str] = &["is", "was", "be", "to", "of", "equals", "es", "é", "è", "est", "ist"];
/// What a program prints in place of a number that it never worked out.
const NO_NUMBER: &[&str] = &["none", "null", "nan", "undefined"];
/// What shows that the line asks for something, or is about some other sum.
const ASKING: &[&str] = &["enter", "input", "guess"];
const OTHER_SUMS: &[&str] = &["numbers", "elements", "entries", "cells", "time", "squares", "solutions"];

/// What a program says the lines of its square add up to.
#[derive(Debug, PartialEq)]
pub enum SaidSum {
    Right,
    /// As it was written.
    Wrong(String),
    Absent,
}

/// How surely a line is about the magic number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Other,
    /// "Sum = 15", "Each row adds up to 15".
    Sum,
    /// "The magic number is 15".
    Named,
}

/// The lines that are most surely about it decide. Where none is, the right number in any words will do.
/// `next` is the line after the square, if a number by itself there is to be taken for it.
pub fn sum(lines: &[&str], next: Option<&str>, order: usize, right: Number) -> SaidSum {
    let lines: Vec<Vec<Term>> = lines.iter().map(|line| tokens(line)).collect();
    let is_right = |token: &Term| written(token).and_then(|text| text.parse().ok()) == Some(right);
    let order = Term::Number(order as i64);
    for wanted in [Topic::Named, Topic::Sum] {
        let mut wrong = None;
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| topic(line) == wanted) {
            let below = lines.get(index + 1).filter(|below| matches!(below[..], [Term::Number(_)]));
            let line = [&line[..], below.map_or(&[][..], Vec::as_slice)].concat();
            if line.iter().any(is_right) {
                return SaidSum::Right;
            }
            wrong = given(&line, &order).or(wrong);
        }
        if let Some(wrong) = wrong {
            return SaidSum::Wrong(wrong);
        }
    }
    match next.map(tokens).as_deref() {
        _ if lines.iter().flatten().any(is_right) => SaidSum::Right,
        Some([bare]) if *bare != order => written(bare).map_or(SaidSum::Absent, SaidSum::Wrong),
        _ => SaidSum::Absent,
    }
}

pub fn speaks_of_sum(lines: &[&str]) -> bool {
    lines.iter().any(|line| topic(&tokens(line)) != Topic::Other)
}

fn topic(line: &[Term]) -> Topic {
    // A prompt may have run into the line, when the input was piped.
    let clauses = line.split(|token| *token == Term::Mark).filter(|clause| !mentions(clause, ASKING));
    let of_clause = |clause: &[Term]| {
        let is_noun = |token: &Term| [NUMBER, SUM].iter().any(|words| token.is_any(words));
        let is_named = |pair: &[Term]| mentions(pair, MAGIC) && pair.iter().any(is_noun);
        let is_total = matches!(clause, [total] if total.is_any(&["total"]));
        let is_of_lines = mentions(clause, LINES) && (mentions(clause, ADDING) || mentions(clause, SUM));
        if mentions(clause, CONSTANT)
            || matches!(clause, [word] if word.is_any(MAGIC))
            || clause.windows(2).any(is_named)
        {
            Topic::Named
        } else if is_of_lines || (mentions(clause, SUM) || is_total) && !mentions(clause, OTHER_SUMS) {
            Topic::Sum
        } else {
            Topic::Other
        }
    };
    clauses.map(of_clause).max().unwrap_or(Topic::Other)
}

/// "…is 60", "…is 60 for order 5" or "60 is the…".
fn given(line: &[Term], order: &Term) -> Option<String> {
    let place = line.iter().rposition(|token| written(token).is_some() && token != order)?;
    let is_link = |token: &Term| {
        *token == Term::Mark
            || [LINKS, LINES, NUMBER, SUM, CONSTANT, ADDING].iter().any(|words| token.is_any(words))
    };
    match (&line[..place], &line[place + 1..]) {
        (_, [is, _, ..]) if is.is_any(&["is"]) && topic(&line[place..]) != Topic::Other => {
            written(&line[place])
        }
        ([.., Term::Number(_), to], _) if to.is_any(&["to"]) => None,
        // Any other number is the end of a formula, a count, or the answer to a prompt.
        (before @ [.., link], after)
            if is_link(link) && topic(before) != Topic::Other && !mentions(after, OTHER_SUMS) =>
        {
            written(&line[place])
        }
        _ => None,
    }
}

fn written(token: &Term) -> Option<String> {
    match token {
        Term::Number(number) => Some(number.to_string()),
        Term::Decimal(text) => Some(text.clone()),
        Term::Word(word) if NO_NUMBER.contains(&word.as_str()) => Some(word.clone()),
        Term::Word(_) | Term::Mark => None,
    }
}
