//! Designs with several factors, recounted from their "Full table".

use std::collections::{HashMap, HashSet};

use quadrille::core::latin::{CsvForm, Design, Factors, Plan};
use quadrille::core::text::write;
use quadrille::present::experiment::{self, Study, tables};
use quadrille::{Position, Puzzle};

use crate::present::params;

const DEVICES: &str = "Device: mouse, pen, touch\nSize: small, large";

pub fn study(conditions: &str) -> Study {
    Study { conditions: conditions.to_owned(), plan: Plan::Combined, participants: 12, seed: 7 }
}

fn design(conditions: &str, plan: Plan, participants: usize) -> Design {
    Study { plan, participants, ..study(conditions) }.design().unwrap()
}

/// Factors with these numbers of levels, and then one between subjects if there are several groups.
fn factors(groups: usize, levels: &[usize]) -> String {
    let names = |count: usize| (0..count).map(|level| format!("v{level}")).collect::<Vec<_>>().join(",");
    let within = levels.iter().enumerate().map(|(factor, &count)| format!("F{factor}: {}", names(count)));
    within
        .chain((groups > 1).then(|| format!("G (between): {}", names(groups))))
        .collect::<Vec<_>>()
        .join("\n")
}

type Row = HashMap<String, String>;

fn full_table(design: &Design) -> Vec<Row> {
    let text: String = design.csv(CsvForm::Full).collect();
    let mut lines = text.lines().map(|line| line.split(',').map(|field| field.trim_matches('"').to_owned()));
    let header: Vec<String> = lines.next().unwrap().collect();
    lines.map(|fields| header.iter().cloned().zip(fields).collect()).collect()
}

/// How many different keys there are, if each comes equally often.
fn evenly<'a>(keys: impl Iterator<Item = Vec<&'a String>>) -> Option<usize> {
    let mut times = HashMap::new();
    keys.for_each(|key| *times.entry(key).or_insert(0) += 1);
    (times.values().collect::<HashSet<_>>().len() == 1).then_some(times.len())
}

/// The slow model of what each plan promises.
fn is_balanced(design: &Design, plan: Plan, groups: usize, levels: &[usize]) -> bool {
    let (rows, periods) = (full_table(design), levels.iter().product::<usize>());
    let steps = rows.windows(2).filter(|pair| pair[0]["participant"] == pair[1]["participant"]);
    let (changes, stays): (Vec<_>, Vec<_>) =
        steps.partition(|pair| plan == Plan::Blocked && pair[0]["F0"] != pair[1]["F0"]);
    let rounds = if plan == Plan::Blocked { levels[0] } else { 1 };
    assert_eq!(changes.len(), design.orders().len() * (rounds - 1));

    let positions = rows.iter().map(|row| vec![&row["condition"], &row["period"]]);
    let inside = stays.iter().map(|pair| vec![&pair[0]["condition"], &pair[1]["condition"]]);
    let across = changes
        .iter()
        .map(|pair| [&pair[0]["F0"], &pair[1]["F0"]].into_iter().chain(pair[0].get("G")).collect());
    evenly(positions) == Some(groups * periods * periods)
        && evenly(inside) == Some(groups * periods * (periods / rounds - 1))
        && (rounds == 1 || evenly(across) == Some(groups * rounds * (rounds - 1)))
}

#[test]
fn both_plans_are_balanced_exactly_when_they_say_so() {
    for levels in [&[2, 2][..], &[3, 2], &[2, 3], &[3, 3], &[4, 2], &[2, 2, 3]] {
        for (plan, groups) in [Plan::Combined, Plan::Blocked]
            .into_iter()
            .flat_map(|plan| [1, 2, 3].map(|groups| (plan, groups)))
        {
            let text = factors(groups, levels);
            let block = design(&text, plan, 1).block();
            for participants in [1, block / 2, block - 1, block, block + 1, block + block / 2, 2 * block] {
                let design = design(&text, plan, participants);
                assert_eq!(
                    design.is_balanced(),
                    is_balanced(&design, plan, groups, levels),
                    "{text} {participants}"
                );
                assert!(design.is_balanced() || participants % block != 0, "{text} {participants}");
            }
        }
    }
}

#[test]
fn a_participant_has_one_group_and_groups_stay_level() {
    let rows = full_table(&design(&factors(3, &[2, 2]), Plan::Blocked, 40));
    let mut sizes = HashMap::from([("v0", 0), ("v1", 0), ("v2", 0)]);
    for periods in rows.chunks(4) {
        assert!(periods.iter().all(|row| row["G"] == periods[0]["G"]));
        assert_eq!(periods.iter().map(|row| &row["condition"]).collect::<HashSet<_>>().len(), 4);
        *sizes.get_mut(&periods[0]["G"][..]).unwrap() += 1;
        assert!(sizes.values().max().unwrap() - sizes.values().min().unwrap() <= 1);
    }
    let groups_alone = design("Arm (between): drug, placebo", Plan::Combined, 5);
    assert!(groups_alone.wide_csv().starts_with("participant,period_1\n"));
    assert_eq!((groups_alone.is_balanced(), groups_alone.nearest_balanced()), (false, vec![4, 6]));
}

#[test]
fn more_participants_leave_the_earlier_ones_alone() {
    for plan in [Plan::Combined, Plan::Blocked] {
        let table = |participants| full_table(&design(&factors(2, &[3, 2]), plan, participants));
        assert!(table(100).starts_with(&table(17)));
    }
}

#[test]
fn the_full_table_says_block_sequence_and_what_came_before() {
    let design = design(DEVICES, Plan::Combined, 15);
    let mut sequences = HashMap::new();
    for (index, periods) in full_table(&design).chunks(6).enumerate() {
        let mut previous = "";
        for (row, period) in periods.iter().zip(1..) {
            let numbers =
                ["participant", "block", "period"].map(|column| row[column].parse::<usize>().unwrap());
            assert_eq!([index + 1, index / 6 + 1, period], numbers);
            assert_eq!(row["condition"], format!("{} / {}", row["Device"], row["Size"]));
            assert_eq!(row["previous"], previous);
            previous = &row["condition"];
        }
        let order: Vec<String> = periods.iter().map(|row| row["condition"].clone()).collect();
        assert_eq!(*sequences.entry(periods[0]["sequence"].clone()).or_insert(order.clone()), order);
    }
    assert_eq!(sequences.len(), 6);

    let header = |text| self::design(text, Plan::Combined, 1).csv(CsvForm::Full).next().unwrap();
    assert_eq!(header("A, B"), "participant,block,sequence,period,condition,previous");
    assert!(header("period: am, pm\n=x: a, b").ends_with("previous,period_factor,\"'=x\""));
    assert!(header("Größe: s, l").starts_with('\u{feff}'));
}

/// tests/outside/experiment.sh reads these same files with R and pandas.
#[test]
fn links_keep_their_full_tables() {
    for (query, sample) in [
        (
            "factor1=Device,mouse,pen,touch&factor2=Size,small,large&participants=12",
            include_str!("../data/experiment-combined.csv"),
        ),
        (
            "factor1=Device,mouse,pen,touch&factor2=Gain,-0.5,%2B0.5&factor3=Ear,gauche,d%C3%A9j%C3%A0%2C%20droite\
             &between=Ear&plan=blocked&participants=24",
            include_str!("../data/experiment-blocked.csv"),
        ),
        ("conditions=-0.5,%2B0.5,-1e-3,%2B2&participants=8", include_str!("../data/experiment-numbers.csv")),
    ] {
        let study = Study::from_link(&params(&format!("latin/experiment?{query}&seed=7")));
        assert_eq!(study.design().unwrap().csv(CsvForm::Full).collect::<String>(), sample);
    }
}

#[test]
fn numbers_stay_numbers_and_formulas_stay_text() {
    let numbers = design("-0.5, +0.5, -.25, +1e3, -2.5E-3", Plan::Combined, 1);
    assert!(!numbers.wide_csv().contains('\''));
    assert_eq!(experiment::formula_note(&numbers), None);
    for formula in ["-1+1", "-0.5e", "-1.2.3", "+A1", "-", "-.", "--1", "-1e3+cmd"] {
        assert!(write::csv_field(formula).starts_with("\"'"), "{formula}");
    }
    let combined = design("Gain: -0.5, +0.5\nSize: s, l", Plan::Combined, 1);
    assert_eq!(combined.conditions()[0], "Gain -0.5 / s");
    // Files that were saved with the apostrophe are still read without it.
    let [old, new] = ["\"'-0.5\",a\na,\"'-0.5\"", "-0.5,a\na,-0.5"]
        .map(|text| Position::read(Puzzle::Latin, text).unwrap().remove(0).value);
    assert_eq!(old, new);
}

#[test]
fn each_factor_has_its_counts() {
    let findings = |text, plan, participants| {
        let findings = experiment::judge(&design(text, plan, participants)).findings;
        findings.into_iter().map(|finding| finding.text).collect::<Vec<_>>()
    };
    assert_eq!(
        findings(DEVICES, Plan::Combined, 12),
        [
            "Each condition is in each period 2 times, and follows each other one 2 times.",
            "Device: each level is in each period 4 times, and follows each other level 8 times.",
            "Size: each level is in each period 6 times, and follows each other level 18 times.",
            "Any multiple of 6 participants is balanced: 6, 12, 18 and so on.",
        ]
    );
    assert_eq!(
        findings(&format!("{DEVICES}\nAge (between): young, old"), Plan::Blocked, 24)[..4],
        [
            "Each condition is in each period 2 times. Among conditions with the same Device and Age, each follows each other one 6 times.",
            "Device: each level is in each round 8 times, and follows each other level 8 times.",
            "Size: each level is in each place of a round 36 times, and follows each other level inside a round 36 times.",
            "Age: each level has 12 participants.",
        ]
    );
    let sets = tables::evidence(&design(DEVICES, Plan::Combined, 6));
    assert_eq!(sets[2][1].title, "Size: times followed by each");
    assert!(sets[2][1].markup.contains("small<td>6<td>9"));
}

#[test]
fn the_methods_sentence_says_the_plan() {
    let methods = |text, plan, participants| experiment::methods(&design(text, plan, participants), 7, "URL");
    assert_eq!(
        methods("A, B, C", Plan::Blocked, 8),
        "The order of the 3 conditions was counterbalanced with a Williams design (Williams, 1949) of 6 sequences, to which \
         8 participants were assigned at random in blocks of 6, the last of them incomplete; the design (Quadrille, seed 7) is at URL"
    );
    assert!(methods(DEVICES, Plan::Combined, 6).contains("3 × 2 = 6 conditions (Device × Size)"));
    let blocked = methods(DEVICES, Plan::Blocked, 12);
    assert!(blocked.contains("blocked by Device") && blocked.contains("12 sequences"));
    let mixed = methods("Device: mouse, pen, touch\nAge (between): young, old", Plan::Combined, 12);
    assert!(mixed.starts_with("Age varied between subjects") && mixed.contains("3 conditions (Device)"));
    assert!(!methods("Arm (between): a, b", Plan::Combined, 4).contains("Williams"));
}

#[test]
fn the_carry_over_example_is_true_of_our_design() {
    let rows = full_table(&design("A, B, C, D", Plan::Combined, 12));
    let mean = |condition: &str| {
        let after_a = rows.iter().filter(|row| row["condition"] == condition && row["previous"] == "A");
        10.0 * after_a.count() as f64 / 12.0
    };
    assert_eq!(["A", "B", "C", "D"].map(mean), [0.0, 2.5, 2.5, 2.5]);
    let how = experiment::HOW.concat();
    assert!(how.contains("A’s mean is 0 and the others’ are 2.5") && how.contains("washout"));
    assert!(!how.contains("favours"));
}

#[test]
fn factors_may_be_written_with_slashes_or_equals_signs() {
    let read = |text| Factors::parse(text).unwrap();
    for text in [
        "Device: mouse/pen/touch\nSize: small/large",
        "Device: mouse | pen | touch\nSize: small, large",
        "Device = mouse, pen, touch\nSize = small, large",
    ] {
        assert_eq!(read(text), read(DEVICES), "{text}");
    }
    assert_eq!(read("low dose | high dose").conditions(), ["low dose", "high dose"]);
    assert_eq!(read("A: 5mg/kg\nB: 10mg/kg").conditions(), ["A: 5mg/kg", "B: 10mg/kg"]);
    assert_eq!(read("n = 1, n = 2").conditions(), ["n = 1", "n = 2"]);
}
