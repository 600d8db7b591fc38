//! One slip at a time in right programs, which know nothing of the diagnosis's model, and what is said of each.

mod cyclic;
mod machine;
mod several;
mod siamese;
mod wording;

use std::collections::BTreeSet;

use machine::{Language, Machine};
use quadrille::Grid;
use quadrille::core::check::said::Asked;
use quadrille::core::check::{Code, Shifting, latin, magic};
use quadrille::core::symmetry::Symmetry;

type Rows = Vec<Vec<i64>>;

/// The wrong outputs of a program, each with the rule that has the slip. A crash leaves nothing to diagnose.
fn wrong_outputs(n: i64, program: &dyn Fn(&Machine) -> Option<Rows>) -> BTreeSet<(&'static str, Rows)> {
    let mut outputs = BTreeSet::new();
    for language in [Language::Java, Language::Python, Language::C] {
        let machine = Machine::new(language, n, None);
        let right = program(&machine).expect("the right program runs");
        for slip in machine.possible.take() {
            let output = program(&Machine::new(language, n, Some(slip)));
            outputs.extend(output.filter(|output| *output != right).map(|output| (slip.rule, output)));
        }
    }
    outputs
}

#[derive(Debug, Default)]
struct Tally {
    all: usize,
    /// The rule that has the slip is named, and no other.
    named: usize,
    /// It is one side of an "either".
    either: usize,
    untrue: usize,
}

impl Tally {
    /// `rivals` has the codes of each explanation.
    fn count(&mut self, rule: &str, codes: &[Code], rivals: &[Vec<Code>]) {
        let is_true = |codes: &[Code]| matches!(codes, [code] if code.slug() == rule);
        self.all += 1;
        if is_true(codes) {
            self.named += 1;
        } else if codes.is_empty() && rivals.iter().any(|codes| is_true(codes)) {
            self.either += 1;
        } else if !rivals.is_empty() || !codes.is_empty() {
            self.untrue += 1;
        }
    }

    fn assert_rates(&self) {
        println!("{self:?}");
        assert!(
            self.all > 400 && self.untrue * 20 <= self.all && self.named * 20 >= self.all * 17,
            "{self:?}"
        );
    }
}

#[test]
fn a_slip_in_a_siamese_program_is_named_truly() {
    let mut tally = Tally::default();
    for (style, n) in siamese::STYLES.iter().flat_map(|style| [3, 5, 7, 11].map(|n| (style, n))) {
        for (rule, rows) in wrong_outputs(n, style) {
            let diagnosis = magic::diagnose(&Grid::from_rows(rows).unwrap(), Symmetry::Identity);
            let alone = |mistakes: &Vec<_>| {
                magic::Diagnosis { explanations: vec![mistakes.clone()], ..diagnosis.clone() }.codes()
            };
            tally.count(
                rule,
                &diagnosis.codes(),
                &diagnosis.explanations.iter().map(alone).collect::<Vec<_>>(),
            );
        }
    }
    tally.assert_rates();
}

#[test]
fn a_slip_in_a_cyclic_program_is_named_truly() {
    let mut tally = Tally::default();
    for (style, (n, first)) in
        cyclic::STYLES.iter().flat_map(|style| [(3, 1), (5, 2), (6, 6), (12, 7)].map(|asked| (style, asked)))
    {
        for (rule, rows) in wrong_outputs(n, &|machine| style(machine, first)) {
            let asked = Asked { order: Some(n as usize), first: Some(first as usize) };
            let diagnosis =
                latin::diagnose(&Grid::from_rows(rows).unwrap().map(i64::to_string), asked, Shifting::Left);
            let alone = |mistakes: &Vec<_>| {
                latin::Diagnosis { explanations: vec![mistakes.clone()], ..diagnosis.clone() }.codes()
            };
            tally.count(
                rule,
                &diagnosis.codes(),
                &diagnosis.explanations.iter().map(alone).collect::<Vec<_>>(),
            );
        }
    }
    tally.assert_rates();
}
