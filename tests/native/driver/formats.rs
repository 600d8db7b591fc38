//! Samples of the driver's output, whole and damaged.

use std::collections::BTreeSet;
use std::fs;

use quadrille::Puzzle;
use quadrille::core::check::queens::driver::{self, BadOutput};
use quadrille::core::check::queens::{Member, Showing};
use quadrille::core::check::{Code, Judge, Judged, Outcome};
use quadrille::core::read::decode;

use super::methods;

/// Both formats' samples are from a class that misses rising diagonals.
fn sample(name: &str) -> String {
    let bytes = fs::read(format!("{}/tests/data/driver/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    decode(&bytes).unwrap()
}

fn codes(text: &str) -> Vec<&'static str> {
    let judged = Judge::new(Puzzle::Queens).text(text);
    let codes: BTreeSet<Code> = judged.parts.iter().flat_map(Judged::codes).collect();
    assert_eq!(judged.outcome(), if codes.is_empty() { Outcome::Pass } else { Outcome::Fail });
    codes.into_iter().map(Code::slug).collect()
}

#[test]
fn each_format_keeps_its_meaning() {
    for (name, cases, passed) in [("format-1.txt", 142, 0), ("format-2.txt", 344, 5)] {
        let run = driver::read(&sample(name)).unwrap().unwrap();
        assert_eq!(run.trials.len(), cases);
        assert_eq!(methods(&run, |standing| *standing == Showing::Passed).len(), passed);
        let said = super::of_method(Member::AllQueensSafe, &run.standing(Member::AllQueensSafe));
        assert!(said.contains("says safe whenever two queens share only a rising diagonal"), "{said}");
        assert_eq!(codes(&sample(name)), ["claim"]);
    }
}

#[test]
fn format_1_takes_any_dark_mark_and_tells_drawing_from_placing() {
    assert!(codes(&sample("queens-powershell.txt")).is_empty());
    assert_eq!(codes(&sample("queens-gapped.txt")), ["spacing"]);
    for mark in ["â–ˆ", "Γûê", "???", "\u{fffd}", "#"] {
        assert_eq!(codes(&sample("format-1.txt").replace('█', mark)), ["claim"], "{mark}");
    }
    let drawn = |rows| {
        codes(&format!("case 1: 2x2 0,1\nboard:\n{rows}\nallQueensSafe: true\nQueensCheck done: 1 cases"))
    };
    assert_eq!(drawn("QueensPuzzle@1b6d3586"), ["drawing"]);
    assert_eq!(drawn("██  \nQu██"), ["placing"]);
    assert_eq!(drawn("  Qu\n██  "), ["colours"]);
}

#[test]
fn an_output_that_is_not_whole_is_refused() {
    let whole = sample("format-2.txt");
    let lines: Vec<&str> = whole.lines().collect();
    let cases = lines.len() - 2;
    for end in (lines[0].len()..whole.rfind("done:").unwrap()).step_by(97) {
        assert!(matches!(driver::read(&whole[..end]), Err(BadOutput::StopsAt(_))), "{end}");
    }
    let fewer = format!("{}\nQueensCheck done: 2 cases", lines[1..3].join("\n"));
    assert_eq!(driver::read(&fewer), Err(BadOutput::OtherCases { run: cases, found: 2 }));
    let repeated = whole.replace(lines[2], lines[1]);
    assert_eq!(driver::read(&repeated), Err(BadOutput::OtherCases { run: cases, found: cases }));
    assert_eq!(driver::read(&whole.replacen(" | true", "", 1)), Err(BadOutput::NoOutcome(1)));
    assert_eq!(driver::read(&whole.replace("format 2", "format 3")), Err(BadOutput::OtherFormat));
    assert_eq!(driver::read(&driver::source()), Ok(None));
}
