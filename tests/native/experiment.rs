use std::collections::HashMap;

use quadrille::core::latin::{BadNames, Design, Names};

fn design(conditions: usize, participants: usize, seed: u64) -> Design {
    let names: Vec<String> = (0..conditions).map(|index| format!("c{index}")).collect();
    Design::new(Names::new(&names).unwrap(), participants, seed).unwrap()
}

#[test]
fn every_finished_block_is_balanced() {
    for n in 2..=99 {
        let block = if n % 2 == 0 { n } else { 2 * n };
        let design = design(n, 2 * block, n as u64);
        assert!(design.evidence().is_balanced());
        let (mut positions, mut successions) = (HashMap::new(), HashMap::new());
        for order in design.orders().skip(block) {
            order.iter().enumerate().for_each(|place| *positions.entry(place).or_insert(0) += 1);
            order.windows(2).for_each(|pair| *successions.entry(pair).or_insert(0) += 1);
        }
        assert_eq!((positions.len(), successions.len()), (n * n, n * (n - 1)));
        assert!(positions.values().chain(successions.values()).all(|&times| times == block / n));
    }
}

#[test]
fn more_participants_leave_the_earlier_ones_alone() {
    assert!(design(5, 10_000, 7).orders().take(13).eq(design(5, 13, 7).orders()));
    assert!(!design(5, 13, 8).orders().eq(design(5, 13, 7).orders()));
}

#[test]
fn an_unfinished_block_is_counted_as_it_is() {
    assert_eq!(design(4, 6, 1).evidence().position_range(), (1, 2));
    assert_eq!(design(4, 2, 1).nearest_balanced(), [4]);
    assert_eq!(design(3, 10_000, 1).nearest_balanced(), [9996]);
    assert!(design(3, 12, 1).nearest_balanced().is_empty());
}

#[test]
fn a_link_keeps_its_design() {
    let design = Design::new(Names::parse("A,B,C").unwrap(), 12, 7).unwrap();
    assert_eq!(design.wide_csv(), include_str!("../data/experiment-abc-12-7.csv"));
}

#[test]
fn csv_keeps_accents_commas_and_formulas_as_text() {
    let design = Design::new(Names::new(&["Füße, \"x\"", "=1+1"]).unwrap(), 1, 1).unwrap();
    let csv = design.long_csv();
    assert!(csv.starts_with("\u{feff}participant,period,condition\n1,1,"));
    assert!(csv.contains(",\"Füße, \"\"x\"\"\"") && csv.contains("'=1+1"));
}

#[test]
fn bad_names_are_refused() {
    assert_eq!(Names::parse("A, B, A"), Err(BadNames::Duplicate("A".into())));
    assert_eq!(Names::parse("A,,B"), Err(BadNames::Empty(1)));
    assert_eq!(Names::parse("A"), Err(BadNames::Count(1)));
}
