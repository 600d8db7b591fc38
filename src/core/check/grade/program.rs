//! What to type into a student's program, and what its replies earn.

use super::sample::{self, Sample};
use super::{Doubt, Grade, Part, Score, Scores, Trouble};
use crate::core::check::latin::Spacing;
use crate::core::check::queens::{Member, Run, Showing, driver};
use crate::core::check::said::Crash;
use crate::core::check::{Assignment, Finding, Judge, Variant};
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::latin::NUMBER_WIDTH;
use crate::core::magic::{Draft, MagicSquare, Order};
use crate::core::puzzle::Puzzle;
use crate::core::read;
use crate::core::symmetry::Symmetry;

/// The first of each is the one that is reported, and the one that asking again is compared with.
const MAGIC_ORDERS: [usize; 6] = [5, 3, 7, 9, 15, MAX_SIDE];
const LATIN_SQUARES: [(usize, usize); 6] =
    [(5, 2), (3, 1), (3, 3), (12, 7), (MAX_SIDE, 1), (MAX_SIDE, MAX_SIDE)];
const LEAST_LATIN_ORDER: i64 = 3;
/// What a program dies of when the fault is in where it is run.
const NOT_HERE: [&str; 7] = [
    "ModuleNotFoundError",
    "HeadlessException",
    "UnsatisfiedLinkError",
    "AWTError",
    "TclError",
    "java.io.Console",
    "Error: Main method",
];

/// What a program throws on purpose, for a number that it will not take.
const REFUSALS: [&str; 3] = ["ValueError", "IllegalArgumentException", "AssertionError"];

/// One run of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exam {
    pub answers: Vec<i64>,
    /// A file that it may write in place of printing.
    pub file: Option<String>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stop {
    #[default]
    Finished,
    /// Its exit status was not 0.
    Failed,
    /// It had all its answers, printed something, and waited for another.
    Asking,
    Timeout,
    /// It printed more than any right program would.
    Flood,
}

impl Stop {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Timeout | Self::Flood)
    }
}

/// What came of one run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialogue {
    /// How many of the answers it read.
    pub taken: usize,
    /// What it printed after the last of those.
    pub output: String,
    /// What it printed after asking for more, and being told no.
    pub afterwards: String,
    pub errors: String,
    pub file: Option<String>,
    pub stop: Stop,
}

/// The grade of a program that has compiled, and that `run` runs.
pub fn of_program<E>(judge: &Judge, run: &mut dyn FnMut(&Exam) -> Result<Dialogue, E>) -> Result<Grade, E> {
    let mut samples: Vec<Sample> = Vec::new();
    for (index, judge) in squares(judge).iter().enumerate() {
        let exam = exam(judge);
        let dialogue = run(&exam)?;
        if let Some(error) =
            read::lines(&dialogue.errors).find(|line| NOT_HERE.iter().any(|name| line.contains(name)))
        {
            return Ok(Err(Doubt::Needs(error.trim().to_owned())));
        }
        let found = sampled(judge, &exam, &dialogue);
        if index == 0 && !dialogue.stop.is_endless() && !found.iter().any(Sample::has_board) {
            let late = Exam { answers: [&[1], &exam.answers[..]].concat(), ..exam.clone() };
            let is_right = |sample: &Sample| sample.has_board() && !sample.fails(Part::Square);
            if sampled(judge, &late, &run(&late)?).iter().any(is_right) {
                return Ok(Err(Doubt::AsksMore));
            }
        }
        samples.extend(found.into_iter().filter(|sample| index == 0 || !is_excused(sample)));
        // Each further run would take as long.
        if dialogue.stop.is_endless() {
            break;
        }
    }
    let mut scores = match sample::score(judge, &samples) {
        Ok(scores) => scores,
        Err(doubt) => return Ok(Err(doubt)),
    };
    if judge.puzzle == Puzzle::Latin {
        scores.0.push((Part::AskingAgain, asking_again(&samples[0], run)?));
    }
    scores.0.insert(0, (Part::Compiles, Score::Earned));
    Ok(Ok(scores))
}

/// The grade of a class that has compiled, from what the test driver printed.
pub fn of_class(output: &str) -> Grade {
    let run = driver::read(output).ok().flatten().filter(Run::is_whole).ok_or(Doubt::DriverStopped)?;
    Ok(Scores([vec![(Part::Compiles, Score::Earned)], of_run(run).0].concat()))
}

pub(super) fn of_run(run: Run) -> Scores {
    let score = |member| match run.standing(member) {
        Showing::Passed => Score::Earned,
        Showing::Failed(_) => Score::Lost(Trouble::Bugs(Box::new(run.clone()))),
        Showing::Untried(cause) => Score::Untried(Part::Member(cause.unwrap_or(Member::Constructor))),
    };
    Scores(Member::ALL.map(|member| (Part::Member(member), score(member))).into())
}

/// A judge for each square that is to be tried. What the assignment fixes is not varied.
fn squares(judge: &Judge) -> Vec<Judge> {
    let set = judge.asked_for();
    let usual: Vec<(usize, Option<usize>)> = match judge.puzzle {
        Puzzle::Latin => LATIN_SQUARES.map(|(order, first)| (order, Some(first))).into(),
        _ => MAGIC_ORDERS.map(|order| (order, None)).into(),
    };
    let mut judges = Vec::new();
    for (order, first) in usual {
        let order = set.order.unwrap_or(order.max(set.first.unwrap_or(0)));
        let first = first.map(|first| set.first.unwrap_or(first.min(order)));
        let judge = judge.clone().comparing(Assignment { order: Some(order), first, ..set.clone() });
        judges.extend((!judges.contains(&judge)).then_some(judge));
    }
    judges
}

fn exam(judge: &Judge) -> Exam {
    let Assignment { order, first, .. } = judge.asked_for();
    Exam {
        answers: order.into_iter().chain(first).map(|answer| answer as i64).collect(),
        file: order.zip(first).map(|(order, first)| format!("latin_square_{order}_{first}.txt")),
    }
}

/// Whatever has a board in it, of the file and the screen; or else the screen.
fn sampled(judge: &Judge, exam: &Exam, dialogue: &Dialogue) -> Vec<Sample> {
    let sample = |text: &str| {
        let mut sample = Sample {
            answers: exam.answers.clone(),
            stop: dialogue.stop,
            ..Sample::new(judge, text, judge.text(text))
        };
        settle(&mut sample);
        sample
    };
    // A program that has dealt with an error may have printed it too.
    let has_crashed =
        dialogue.stop == Stop::Failed && !Crash::all(&dialogue.errors, 0..usize::MAX).is_empty();
    let mut printed = sample(&if has_crashed {
        format!("{}\n{}", dialogue.output, dialogue.errors)
    } else {
        dialogue.output.clone()
    });
    if !printed.has_board() && dialogue.stop == Stop::Asking {
        printed = Some(sample(&format!("{}{}", dialogue.output, dialogue.afterwards)))
            .filter(Sample::has_board)
            .unwrap_or(printed);
    }
    let written =
        dialogue.file.as_deref().zip(exam.file.clone()).map(|(text, file)| Sample { file, ..sample(text) });
    let is_shown = printed.has_board() || written.is_none() || has_crashed || dialogue.stop.is_endless();
    is_shown.then_some(printed).into_iter().chain(written).collect()
}

/// An output that cannot be read is wrong for sure, unless the right digits are in it.
fn settle(sample: &mut Sample) {
    if !sample.is_unclear {
        return;
    }
    let squares = right_squares(&sample.judge);
    let is_in_order = |square: &Grid<String>| {
        let mut printed = sample.text.chars();
        square.values().concat().chars().all(|digit| printed.any(|printed| printed == digit))
    };
    let is_free = sample.judge.asked_for().variant == Variant::Free;
    let has_enough = |square: &Grid<String>| digits(&sample.text).len() >= square.values().concat().len();
    sample.is_unclear = !sample.stop.is_endless()
        && squares.iter().any(|square| is_in_order(square) || is_free && has_enough(square));

    let row = |row: &[String]| row.iter().map(|cell| format!(" {cell:>NUMBER_WIDTH$}")).collect::<String>();
    let is_laid_out =
        |square: &Grid<String>| square.rows().all(|cells| sample.text.contains(row(cells).trim()));
    let needs_spacing = sample.judge.puzzle == Puzzle::Latin && sample.judge.asked_for().needs_spacing;
    if sample.is_unclear && needs_spacing && has_right_digits(sample) && !squares.iter().any(is_laid_out) {
        (sample.judged.findings, sample.is_unclear) = (vec![Finding::Spacing(Spacing::NotPlain)], false);
    }
}

/// The assignment sets no greatest magic order and no width. So a program may refuse the largest, be slow over it,
/// or let its numbers touch from order 11.
fn is_excused(sample: &Sample) -> bool {
    let order = sample.judge.asked_for().order.unwrap_or(0);
    let is_fault = |finding: &Finding| matches!(finding, Finding::Crash(crash) if !crash.name.as_deref().is_some_and(|name| REFUSALS.contains(&name)));
    // It may have caught the error of an array that is too small, and printed it.
    let has_crashed =
        sample.judged.findings.iter().any(is_fault) || sample.text.to_lowercase().contains("index");
    let has_said_no = digits(&sample.text).len() < order
        && (sample.stop != Stop::Finished || !sample.text.trim().is_empty());
    let is_refused = order == MAX_SIDE && !has_crashed && (sample.stop.is_endless() || has_said_no);
    let is_crowded = order > 9
        && !has_crashed
        && (has_right_digits(sample)
            || sample.is_unclear && sample.judge.asked_for().variant == Variant::Free);
    sample.judge.puzzle == Puzzle::Magic
        && (sample.is_unclear || sample.fails(Part::Square))
        && (is_refused || is_crowded)
}

/// Whether it has a right square's digits, one after another, with whatever between them.
fn has_right_digits(sample: &Sample) -> bool {
    let printed = digits(&sample.text);
    right_squares(&sample.judge).iter().any(|square| printed.contains(&square.values().concat()))
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

fn right_squares(judge: &Judge) -> Vec<Grid<String>> {
    let Assignment { order, first, shift, variant, .. } = judge.asked_for();
    let order = order.unwrap_or(1);
    if let Some(first) = first {
        return vec![Grid::from_fn(Size::square(order), |cell| shift.number(order, first, cell).to_string())];
    }
    let built = Order::new(order).map(|order| Draft::from(&MagicSquare::new(order)).table());
    let turns =
        Symmetry::ALL.into_iter().filter(|&turn| !matches!(variant, Variant::Turned(asked) if asked != turn));
    turns.filter_map(|turn| Some(turn.of_grid(built.as_ref().ok()?))).collect()
}

/// After a number that is out of range, the program should print what it did without it, right or wrong. It may ask
/// for that number again, or for both.
fn asking_again<E>(usual: &Sample, run: &mut dyn FnMut(&Exam) -> Result<Dialogue, E>) -> Result<Score, E> {
    let (&[order, first], false) =
        (&usual.answers[..], usual.stop.is_endless() || digits(&usual.text).len() < 9)
    else {
        return Ok(Score::Untried(Part::Square));
    };
    let (low, high) = (LEAST_LATIN_ORDER - 1, MAX_SIDE as i64 + 1);
    // Each is some numbers for the order, and then some for the first. An `if` where a loop should be asks only once.
    let tries: [(&[i64], &[i64]); 6] = [
        (&[low], &[]),
        (&[high], &[]),
        (&[], &[0]),
        (&[], &[order + 1]),
        (&[high, low, high, -1], &[]),
        (&[], &[order + 1, -1, order + 1]),
    ];
    for (orders, firsts) in tries {
        let one_by_one = [orders, &[order], firsts, &[first]].concat();
        let pairs = orders.iter().map(|&bad| [bad, 1]).chain(firsts.iter().map(|&bad| [order, bad]));
        let both_anew = pairs.chain([[order, first]]).flatten().collect();
        let refused = &[orders, firsts].concat();
        if let Some(trouble) = refusing(usual, one_by_one, refused, run)?
            && refusing(usual, both_anew, refused, run)?.is_some()
        {
            return Ok(Score::Lost(trouble));
        }
    }
    Ok(Score::Earned)
}

/// What goes wrong, unless the program takes all these answers and prints its usual square.
fn refusing<E>(
    usual: &Sample,
    answers: Vec<i64>,
    refused: &[i64],
    run: &mut dyn FnMut(&Exam) -> Result<Dialogue, E>,
) -> Result<Option<Trouble>, E> {
    let rows = |sample: &Sample| {
        (sample.judged.content.clone(), sample.judged.content.is_none().then(|| digits(&sample.text)))
    };
    let exam = Exam { answers, ..exam(&usual.judge) };
    let dialogue = run(&exam)?;
    let mut samples = sampled(&usual.judge, &exam, &dialogue);
    Ok(if dialogue.stop.is_endless() {
        Some(Trouble::Wrong(Box::new(samples.swap_remove(0))))
    } else {
        let is_usual =
            dialogue.taken == exam.answers.len() && samples.iter().any(|sample| rows(sample) == rows(usual));
        (!is_usual).then_some(Trouble::Accepted(exam.answers, refused.to_vec()))
    })
}
