//! A program's word on whether its queens are safe.

use super::word::{Term, mentions, tokens};

/// A line with one of these announces a test, and does not give its result.
const ANNOUNCING: &[&str] =
    &["if", "whether", "test", "testing", "check", "checking", "placing", "should", "expect", "expected"];
/// "isn't" and "aren't" end in a word of their own, `t`.
const DENYING: &[&str] = &["not", "t", "unsafe"];
const DANGER: &[&str] = &["unsafe", "conflict", "conflicts", "attacks", "attacking", "threats", "clashes"];
/// A label with one of these is about the search, and not about this board.
const COUNTING: &[&str] = &["initial", "start", "total", "checked", "tried", "resolved", "squares", "cells"];

/// Whether these lines say that the queens are safe, if they say.
pub fn safety(lines: &[&str]) -> Option<bool> {
    let lines: Vec<Vec<Term>> = lines.iter().map(|line| tokens(line)).collect();
    let in_line = |index: usize| {
        let below = lines.get(index + 1).map_or(&[][..], Vec::as_slice);
        said_in(&lines[index], below)
    };
    (0..lines.len()).find_map(in_line).or_else(|| only_bare_answer(&lines))
}

fn said_in(line: &[Term], below: &[Term]) -> Option<bool> {
    if let Some(said) = labelled(line) {
        return Some(said);
    }
    let is_question = line.last() == Some(&Term::Mark);
    let answered = || answer(line).or_else(|| answer(below).filter(|_| is_question || below.len() == 1));
    let asked = line.iter().any(asks).then(answered).flatten();
    asked.or_else(|| statement(line).or_else(|| attacks(line)).filter(|_| !is_question))
}

/// "Safe: 0", as C prints false; "Unsafe pairs: 0"; "Any conflicts? yes".
fn labelled(line: &[Term]) -> Option<bool> {
    let [label @ .., Term::Mark, value] = line else { return None };
    let label = label.rsplit(|token| *token == Term::Mark).next()?;
    let is_so = truth(value).or(value.number().map(|number| number != 0))?;
    if mentions(label, ANNOUNCING) || mentions(label, COUNTING) {
        None
    } else if mentions(label, DANGER) {
        Some(is_so == mentions(label, &["no"]))
    } else {
        let is_flag = matches!(value, Term::Number(0 | 1)) && label.last().is_some_and(asks);
        is_flag.then_some(is_so != mentions(label, DENYING))
    }
}

/// `allQueensSafe` asks as "safe" does.
fn asks(token: &Term) -> bool {
    matches!(token, Term::Word(word) if word.ends_with("safe") && !word.ends_with("unsafe"))
}

/// The last true, false, yes or no, but for one that the tester says was expected.
fn answer(line: &[Term]) -> Option<bool> {
    let is_expected = |index: usize| {
        let label = line[..index].iter().rfind(|token| **token != Term::Mark);
        label.is_some_and(|label| label.is_any(&["expected", "expect", "be"]))
    };
    // Anywhere but at the end, "no" begins a phrase: "no queen attacks another".
    let is_phrase = |index: usize| line[index].is_any(&["no"]) && index + 1 < line.len();
    (0..line.len())
        .rev()
        .filter(|&index| !is_expected(index) && !is_phrase(index))
        .find_map(|index| truth(&line[index]))
}

fn truth(token: &Term) -> Option<bool> {
    let yes = token.is_any(&["true", "yes"]).then_some(true);
    yes.or(token.is_any(&["false", "no"]).then_some(false))
}

/// "All queens are safe." "Unsafe!"
fn statement(line: &[Term]) -> Option<bool> {
    // A label may announce the test: "Test 2: not safe".
    let clause =
        line.rsplit(|token| *token == Term::Mark).find(|clause| mentions(clause, &["safe", "unsafe"]))?;
    let is_plain = !mentions(clause, ANNOUNCING)
        && !mentions(line, &["expected"])
        && answer(line).is_none()
        && line.last().is_none_or(|last| last.number().is_none());
    let is_of_none =
        matches!(clause, [no, _, is, safe] if no.is_any(&["no"]) && is.is_any(&["is", "are"]) && asks(safe));
    is_plain.then(|| !mentions(clause, DENYING) && !is_of_none)
}

/// "No queens are attacking." "Two queens are attacking each other!"
fn attacks(line: &[Term]) -> Option<bool> {
    let is_report = mentions(line, &["attacking"]) && mentions(line, &["is", "are"]);
    let is_plain = !mentions(line, ANNOUNCING) && !mentions(line, &["that"]) && !line.contains(&Term::Mark);
    (is_report && is_plain).then(|| mentions(line, &["no", "none", "not"]))
}

/// What `println(puzzle.allQueensSafe())` prints. Of several such lines, there is no telling which it is.
fn only_bare_answer(lines: &[Vec<Term>]) -> Option<bool> {
    let mut bare = lines.iter().filter(|line| line.len() == 1 && mentions(line, &["true", "false"]));
    let only = bare.next().filter(|_| bare.next().is_none())?;
    truth(&only[0])
}
