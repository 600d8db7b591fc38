//! A square of numbers, shown and judged.

use super::{capital, count, line, list};
use crate::core::magic::{Draft, Fault, LineSum, Report, Verdict};
use crate::ui::board::{Content, Look, Marks, Scene, Sum, digits};
use crate::ui::controls::{Finding, Judgement, TextFile, Tone};

pub fn scene(draft: &Draft, report: &Report) -> Scene {
    let (mut least, mut most) = (0, 0);
    let looks = draft.grid().map(|&number| {
        let Some(number) = number else { return Look::default() };
        (least, most) = (least.min(number), most.max(number));
        Content::Number(number).into()
    });
    let sum = |sum: &LineSum| {
        let total = sum.complete();
        Sum { line: sum.line, total, is_wrong: total.is_some() && total != report.constant }
    };
    let sums = report.sums.iter().map(sum).collect();
    let mut scene = Scene { looks, sums, widest: digits(least).max(digits(most)), ..Scene::default() };
    for fault in &report.faults {
        if let Fault::Repeated { cells, .. } = fault {
            scene.mark(cells, Marks::CONFLICT);
        }
    }
    scene
}

pub fn judge(draft: &Draft, report: &Report) -> Judgement {
    let constant = report.constant.unwrap_or_default();
    let (code, tone, headline) = match report.verdict {
        Verdict::Magic => {
            ("magic", Tone::Good, format!("Magic: every row, column and diagonal adds up to {constant}."))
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
        Verdict::Partial => {
            let empty = draft.grid().values().iter().filter(|number| number.is_none()).count();
            ("partial", Tone::Plain, format!("No fault so far, with {} to fill.", count(empty, "cell")))
        }
    };
    let findings = report.faults.iter().map(|fault| finding(draft, fault, constant)).collect();
    let agrees = matches!(report.verdict, Verdict::Magic | Verdict::EqualSums | Verdict::SemiMagic);
    Judgement { code, tone, headline, findings, constant: agrees.then_some(constant) }
}

fn finding(draft: &Draft, fault: &Fault, constant: i64) -> Finding {
    match *fault {
        Fault::WrongSum { line: wrong, total } => {
            let way = if total < constant { "little" } else { "much" };
            let text = format!(
                "{} adds up to {total}, not {constant}: {} too {way}.",
                line(wrong),
                total.abs_diff(constant)
            );
            Finding { text: capital(text), cells: wrong.cells(draft.grid().size()).collect() }
        }
        Fault::Repeated { number, ref cells } => {
            Finding { text: format!("{number} is repeated, at {}.", list(cells)), cells: cells.clone() }
        }
        Fault::Missing(ref numbers) => {
            let (last, verb) = (draft.grid().size().area(), if numbers.len() == 1 { "is" } else { "are" });
            Finding {
                text: format!("Of the numbers 1 to {last}, {} {verb} missing.", list(numbers)),
                cells: Vec::new(),
            }
        }
    }
}

pub fn file(draft: &Draft) -> TextFile {
    TextFile { stem: format!("magic_square_{}", draft.order()), text: draft.to_string() }
}
