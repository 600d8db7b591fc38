//! Each of the judge's findings, as a sentence.

use super::{Feedback, code, crash, driver, latin, magic, queens};
use crate::core::check::{Expected, Finding, Judged, Outcome};
use crate::core::grid::Size;
use crate::core::puzzle::{Position, Puzzle};
use crate::core::read::Content;
use crate::present::orders;
use crate::present::words::{capital, count, grouped, line};

pub fn of(puzzle: Puzzle, judged: &Judged) -> Feedback {
    let mut feedback = Feedback::default();
    for finding in &judged.findings {
        feedback.add(finding, puzzle, judged);
    }
    // Rows that were never printed are not cells that are still to fill.
    feedback.overrules |=
        matches!(judged.content, Some(Content::FirstRows(..))) && judged.outcome() == Outcome::Fail;
    let is_about_the_list = |finding: &Finding| matches!(finding, Finding::Repeat(_) | Finding::Missing(..));
    if judged.is_compared && judged.content.is_some() && !judged.findings.iter().any(is_about_the_list) {
        match judged.outcome() {
            Outcome::Pass => _ = feedback.headline.get_or_insert_with(|| queens::matched(judged).to_owned()),
            _ => {
                let cause = feedback.headline.replace(code::mismatch(&judged.codes()));
                feedback.remarks.splice(0..0, cause.map(|text| super::Remark { text, cells: Vec::new() }));
                feedback.label.get_or_insert_with(|| "differs".to_owned());
            }
        }
    }
    feedback
}

impl Feedback {
    fn add(&mut self, finding: &Finding, puzzle: Puzzle, judged: &Judged) {
        let position = judged.content.as_ref().and_then(|content| match content {
            Content::Position(position) => Some(position),
            Content::FirstRows(..) | Content::Table(_) => None,
        });
        let board = position.and_then(Position::as_queens);
        match finding {
            Finding::NotOutput => self.lead("This is not a program’s output."),
            Finding::Unopened(why) => self.lead(why.to_string()),
            Finding::Unread(why) => self.lead(why.to_string()),
            Finding::Source => self.lead("This is source code. Run the program, and check what it prints."),
            Finding::BadRun(why) => self.lead(driver::refusal(why)),
            Finding::NotHandedIn => self.lead("This file was not handed in."),
            Finding::NotSquare(size) => self.lead(orders::not_square(puzzle, *size).headline),
            Finding::Rival => self.lead("This text can be read in more than one way, and the result depends on which."),
            Finding::NearlySquare(size) => self.lead(format!(
                "This board is {size}. That may be meant, or it may be a square board with a line missing or extra."
            )),
            Finding::NotCompiled(error) => {
                self.lead("The program did not compile. This is the compiler’s error, and not the program’s output.");
                self.say(error);
            }
            Finding::Crash(report) => {
                self.lead(match judged.content {
                    Some(_) => "The program crashed.",
                    None => "The program crashed before it had printed a whole board.",
                });
                self.say(crash::told(report, puzzle));
            }
            Finding::Runaway => self.lead(
                "This is a runaway: the program printed the same thing again and again, without end. See where its loops stop.",
            ),

            Finding::Fault => {}
            Finding::Gaps(_) if judged.outcome() == Outcome::Unfinished => {}
            Finding::Gaps(gaps) => self.overrule("unfinished", format!("It has {}.", count(*gaps, "empty cell"))),
            Finding::Zeros(zeros) => {
                self.overrule("unfinished", format!("It has {} left to fill, counting each 0.", count(*zeros, "cell")));
            }
            Finding::Unfilled(zeros) => self.overrule(
                "never filled",
                format!("The program ended with 0 in {} that it never filled.", count(*zeros, "cell")),
            ),
            Finding::Margin(name, total, written) => {
                self.lead("A total in the margin is wrong.");
                self.label = Some("a wrong total".to_owned());
                self.say(capital(format!("{} adds up to {total}, but the margin says {written}.", line(*name))));
                self.point_at(position.into_iter().flat_map(|position| name.cells(position.size())));
            }
            Finding::Repeat(first) => self.overrule("a repeat", format!("This solution repeats board {}.", first + 1)),
            Finding::Missing(missing, all) => self.overrule(
                "the list ends early",
                format!("The list ends here, with {} of its {} solutions missing.", grouped(*missing as u64), grouped(*all as u64)),
            ),

            Finding::Size(size, order) => self.overrule("the size", wrong_size(*size, *order)),
            Finding::NoLineEnds => {
                self.overrule("the size", "Each row should be on a line of its own. End the line after each row.");
            }
            Finding::Differs(expected) => {
                let is_diagnosis = |other: &Finding| matches!(other, Finding::Magic(_) | Finding::Latin(_));
                if !judged.findings.iter().any(is_diagnosis) {
                    self.say(format!("It is not {}.", name(*expected)));
                    magic::first_difference(*expected, position, self);
                }
            }
            Finding::TooFewQueens(placed, wanted) => {
                self.overrule("too few queens", format!("It has {}, and should have {wanted}.", count(*placed, "queen")));
            }
            Finding::Spacing(spacing) => latin::explain_spacing(spacing, self),
            Finding::SpacedSquares => self.say(queens::SPACED),
            Finding::Colours(colours) => queens::explain_colours(*colours, self),
            Finding::WrongSafety(said) => {
                self.blame_claim(judged);
                board.into_iter().for_each(|board| queens::explain_claim(board, *said, self));
            }
            Finding::WrongSum(said, right) => {
                self.blame_claim(judged);
                self.say(format!("Your program gives the magic number as {said}. {}", magic::constant(*right, position)));
            }
            Finding::SumMissing(right) => {
                self.say(format!("The right magic number was not printed. {}", magic::constant(*right, position)));
            }
            Finding::Trial(trial) => driver::of_trial(trial, self),

            Finding::Magic(diagnosis) => {
                self.introduce(judged);
                magic::explain(diagnosis, self);
            }
            Finding::Latin(diagnosis) => {
                self.introduce(judged);
                latin::explain(diagnosis, self);
            }
            Finding::OtherVariant(sound) => self.say(magic::other_variant(*sound)),

            Finding::Matches(expected) if judged.outcome() == Outcome::Pass => {
                self.lead(format!("It matches {}.", name(*expected)));
            }
            Finding::Matches(expected) => self.note(format!("Its numbers are those of {}.", name(*expected))),
            Finding::RightSafety(_) => {}
            Finding::RightMargins(totals) => self.say(format!("The {} in the margins are right.", count(*totals, "total"))),
            Finding::FirstRows(Size { rows, cols }) => {
                self.say(format!("The text has only {} of {cols}, so the rest are empty.", count(*rows, "row")));
            }
            Finding::SumUnchecked => self.note("Not checked: no magic number was found."),
            Finding::FirstUnchecked => self.note("Not checked: the first number was taken from the output."),
            Finding::SpacingUnchecked => self.note("Not checked: the spacing. Paste the output itself for that."),
            Finding::SafetyUnchecked => self.note("Not checked: no word on whether it is safe was found."),
            Finding::ColoursUnchecked => self.note("Not checked: it is not drawn with dark squares."),
            Finding::WouldNotMatch => {
                self.note("As coursework it could lose marks: it is not quite the usual assignment’s output. Compare shows why.");
            }
        }
    }

    /// The first such sentence is the headline.
    fn lead(&mut self, text: impl Into<String>) {
        match self.headline {
            Some(_) => self.say(text),
            None => self.headline = Some(text.into()),
        }
    }

    fn overrule(&mut self, label: &str, text: impl Into<String>) {
        self.overrules = true;
        self.label.get_or_insert_with(|| label.to_owned());
        self.lead(text);
    }

    fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
    }

    fn blame_claim(&mut self, judged: &Judged) {
        if !judged.is_compared {
            self.lead("What the text says of its board is wrong.");
        }
    }

    /// Without Compare, nobody has said that a program printed it.
    fn introduce(&mut self, judged: &Judged) {
        if !judged.is_compared {
            self.say("If a program printed this, here is what it got wrong.");
        }
    }
}

fn name(expected: Expected) -> String {
    match expected {
        Expected::Magic(order, variant) => magic::name(order, variant),
        Expected::Cyclic(order, first, shift) => latin::name(order, first as i64, shift),
    }
}

fn wrong_size(size: Size, order: usize) -> String {
    let (rows, cols) = (count(size.rows, "row"), count(size.cols, "column"));
    format!(
        "It should have {order} rows of {order}, and has {rows} and {cols}. See where the loops begin and end."
    )
}
