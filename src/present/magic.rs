//! A square of numbers, shown and judged.

use super::words::{capital, count, line, list};
use super::{Judgement, Observation, Tone};
use super::{Look, Marks, Occupant, Scene, Shown, Sum, digits};
use crate::core::grid::Cell;
use crate::core::magic::{
    Culprit, Draft, Exercise, Fault, LineSum, Method, Notation, Property, Report, Rule, Verdict,
};
use crate::core::puzzle::Terms;
use crate::core::text::fraction::Fraction;

/// The numbers alone, as on paper.
pub fn bare(draft: &Draft) -> Scene {
    let (numbers, notation) = (draft.grid(), draft.notation());
    let looks =
        numbers.map(|number| number.map_or_else(Look::default, |units| Occupant::Number(units).into()));
    let widest = numbers.values().iter().flatten().map(|&units| width(units, notation)).max().unwrap_or(1);
    Scene { looks, notation, widest, ..Scene::default() }
}

/// The characters that a number takes, with a fraction stacked.
fn width(units: i64, notation: Notation) -> usize {
    if notation.is_whole() {
        return digits(units);
    }
    let text = notation.number(units).to_string();
    Fraction::of(&text)
        .map_or(text.len(), |parts| parts.lead().len() + parts.over.len().max(parts.under.len()))
}

pub fn scene(draft: &Draft, report: &Report) -> Scene {
    let sum = |sum: &LineSum| {
        let total = sum.complete();
        Sum { line: sum.line, total, is_wrong: total.is_some() && total != report.constant, lack: None }
    };
    let sums: Vec<Sum> = report.sums.iter().map(sum).collect();
    let sum_width = |sum: &Sum| width(sum.total.or(report.constant).unwrap_or(0), draft.notation());
    let mut scene = Scene { widest_sum: sums.iter().map(sum_width).max().unwrap_or(1), sums, ..bare(draft) };
    for fault in &report.faults {
        if let Fault::Repeated { cells, .. } | Fault::Outside(cells) = fault {
            scene.mark(cells, Marks::CONFLICT);
        }
    }
    scene
}

pub fn judge(draft: &Draft, report: &Report) -> Judgement {
    let units = report.constant.unwrap_or_default();
    let constant = draft.notation().number(units);
    let (code, tone, headline) = match report.verdict {
        Verdict::Magic => {
            ("magic", Tone::Good, format!("Magic: every row, column and diagonal adds up to {constant}."))
        }
        Verdict::EqualSums if report.faults.is_empty() => {
            ("equal-sums", Tone::Good, format!("Every row, column and diagonal adds up to {constant}."))
        }
        Verdict::EqualSums => {
            ("equal-sums", Tone::Bad, format!("Every line adds up to {constant}, but a number repeats."))
        }
        Verdict::SemiMagic => (
            "semi-magic",
            Tone::Bad,
            format!("Semi-magic: rows and columns add up to {constant}, but a diagonal does not."),
        ),
        Verdict::NotMagic => ("not-magic", Tone::Bad, "Not a magic square.".to_owned()),
        Verdict::Partial => ("partial", Tone::Plain, progress(draft, report)),
    };
    // A missing number is the cause of the wrong sums, so it must not be lost below them.
    let (missing, others): (Vec<_>, Vec<_>) =
        report.faults.iter().partition(|fault| matches!(fault, Fault::Missing(_)));
    let findings = missing.into_iter().chain(others).map(|fault| finding(draft, fault, units)).collect();
    let agrees = matches!(report.verdict, Verdict::Magic | Verdict::EqualSums | Verdict::SemiMagic);
    Judgement { findings, constant: agrees.then_some(constant), ..Judgement::new(code, tone, headline) }
}

fn progress(draft: &Draft, report: &Report) -> String {
    let numbers = draft.grid().values();
    let has_negatives = numbers.iter().flatten().any(|&units| units < 0);
    let past = |total| report.lines_past(total).next().map(|sum| (sum.line, draft.notation().number(total)));
    match report.constant.filter(|&total| total > 0 && !has_negatives).and_then(past) {
        Some((over, total)) => capital(format!(
            "{} is already past {total}, so only a negative number can finish it.",
            line(over)
        )),
        None => {
            let empty = numbers.iter().filter(|number| number.is_none()).count();
            format!("No fault so far, with {} to fill.", count(empty, "cell"))
        }
    }
}

fn finding(draft: &Draft, fault: &Fault, constant: i64) -> Observation {
    let shown = |units| draft.notation().number(units);
    match *fault {
        Fault::WrongSum { line: wrong, total } => {
            let way = if total < constant { "little" } else { "much" };
            let text = format!(
                "{} adds up to {}, not {}: {} too {way}.",
                line(wrong),
                shown(total),
                shown(constant),
                shown((total - constant).abs())
            );
            Observation::new("wrong sums", capital(text), wrong.cells(draft.grid().size()).collect())
        }
        Fault::Repeated { number, ref cells } => Observation::new(
            "repeated numbers",
            format!("{} is repeated, at {}.", shown(number), list(cells)),
            cells.clone(),
        ),
        Fault::Outside(ref cells) => {
            let numbers: Vec<_> = cells.iter().filter_map(|&cell| draft.grid()[cell]).map(shown).collect();
            let (last, verb) = (draft.grid().size().area(), if cells.len() == 1 { "is" } else { "are" });
            let text = format!("{} {verb} not among the numbers 1 to {last}.", list(&numbers));
            Observation::new("other numbers", text, cells.clone())
        }
        Fault::Overrun(sum) => {
            let (last, normal) = (draft.grid().size().area(), draft.normal_constant());
            let text = format!(
                "{} is already at {}. With the numbers 1 to {last}, a line adds up to only {normal}.",
                line(sum.line),
                shown(sum.total)
            );
            Observation::new(
                "lines past the total",
                capital(text),
                sum.line.cells(draft.grid().size()).collect(),
            )
        }
        Fault::Missing(ref numbers) => {
            let (last, verb) = (draft.grid().size().area(), if numbers.len() == 1 { "is" } else { "are" });
            Observation::new(
                "missing numbers",
                format!("Of the numbers 1 to {last}, {} {verb} missing.", list(numbers)),
                Vec::new(),
            )
        }
    }
}

/// The scene and the verdict, with the likely culprit of a bad square or the properties of a good one.
pub fn examine(givens: &Draft, terms: Terms) -> Shown {
    let exercise = match terms.exercise(givens) {
        Ok(exercise) => exercise,
        Err(why) => {
            let judgement =
                Judgement { findings: vec![Observation::remark(why.to_string())], ..Judgement::unread() };
            return Shown::new(scene(givens, &givens.check()), judgement);
        }
    };
    let (draft, report) = (exercise.draft(), &exercise.check());
    let (mut scene, mut judgement) = (scene(draft, report), judge(draft, report));
    if judgement.tone == Tone::Bad {
        mention_sum(&exercise, &mut judgement);
    }
    if let Some(slip) = slip(draft, report) {
        scene.mark(&slip.cells, Marks::CONFLICT);
        judgement.findings.insert(0, slip);
    }
    if report.verdict == Verdict::Magic {
        judgement.findings.extend(properties(draft));
    }
    Shown::new(scene, judgement)
}

/// What a rule allows, at this order.
pub fn rule(rule: Rule, order: usize) -> String {
    match rule {
        Rule::Normal => format!("1 to {}", order * order),
        Rule::Different => "any different numbers".to_owned(),
        Rule::Any => "any numbers, repeats too".to_owned(),
    }
}

fn mention_sum(exercise: &Exercise, judgement: &mut Judgement) {
    let Some(units) = exercise.sum() else { return };
    let (own, wanted) = (exercise.draft().check(), exercise.notation().number(units));
    match own.constant.filter(|&constant| constant != units) {
        Some(constant) if own.verdict == Verdict::Magic => {
            let constant = exercise.notation().number(constant);
            judgement.headline = format!("Every line adds up to {constant}, but the wanted sum is {wanted}.");
        }
        _ => judgement.headline += &format!(" The wanted sum is {wanted}."),
    }
}

fn slip(draft: &Draft, report: &Report) -> Option<Observation> {
    let number = |cell: Cell| draft.notation().number(draft.grid()[cell].unwrap_or_default());
    let (text, cells) = match draft.culprit(report)? {
        Culprit::WrongNumber(cell, right) => (
            format!("the {} in {cell} should be {}", number(cell), draft.notation().number(right)),
            vec![cell],
        ),
        Culprit::Swapped(a, b) => {
            (format!("swap the {} in {a} with the {} in {b}", number(a), number(b)), vec![a, b])
        }
    };
    Some(Observation::new("", format!("One slip explains it all: {text}."), cells))
}

fn properties(draft: &Draft) -> Vec<Observation> {
    let finding = |(property, cells): (Property, Vec<Cell>)| {
        let units: i64 = cells.iter().filter_map(|&cell| draft.grid()[cell]).sum();
        let sum = draft.notation().number(units);
        let text = match property {
            Property::Normal => {
                format!("Normal: it uses each number from 1 to {}.", draft.grid().size().area())
            }
            Property::Associative => {
                format!("Associative: cells opposite each other through the centre add up to {sum}.")
            }
            Property::Pandiagonal => {
                format!("Pandiagonal: diagonals that wrap round the edge add up to {sum} too.")
            }
            Property::MostPerfect => format!(
                "Most-perfect: every 2×2 block adds up to {sum}, and cells {} apart on a diagonal to {}.",
                draft.order() / 2,
                units / 2
            ),
            Property::Bimagic => "Bimagic: its lines still agree when every number is squared.".to_owned(),
        };
        Observation::new("properties", text, cells)
    };
    draft.properties().into_iter().map(finding).collect()
}

pub fn method(method: Method) -> &'static str {
    match method {
        Method::Siamese => "the Siamese method",
        Method::Complement => "the complement method",
        Method::Strachey => "Strachey’s method",
    }
}
