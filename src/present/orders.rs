//! A table of symbols that is no square, shown and judged as the orders of an experiment.

use std::collections::BTreeSet;

use super::words::count;
use super::{Judgement, Look, Observation, Occupant, Scene, Tint, Tone, experiment};
use crate::core::grid::{Grid, Size};
use crate::core::latin::{Evidence, repeating_participant};
use crate::core::puzzle::Puzzle;

pub fn scene(table: &Grid<String>) -> Scene {
    let used: BTreeSet<&String> = table.values().iter().filter(|symbol| !symbol.is_empty()).collect();
    let symbols: Vec<String> = used.into_iter().take(u16::MAX.into()).cloned().collect();
    let look =
        |index| Look { tint: Tint::of_symbol(index, symbols.len()), ..Occupant::Symbol(index as u16).into() };
    let looks = table.map(|text| symbols.binary_search(text).map_or(Look::default(), look));
    let widest = symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    Scene { looks, symbols, widest, ..Scene::default() }
}

pub fn not_square(puzzle: Puzzle, size: Size) -> Judgement {
    let (rows, cols) = (count(size.rows, "row"), count(size.cols, "column"));
    Judgement::new(
        if puzzle == Puzzle::Magic { "not-magic" } else { "not-latin" },
        Tone::Bad,
        format!("This grid has {rows} and {cols}, but a square has as many rows as columns."),
    )
}

pub fn judge(table: &Grid<String>) -> Judgement {
    let Some((conditions, evidence)) = Evidence::of_orders(table) else {
        return not_square(Puzzle::Latin, table.size());
    };
    let what =
        format!("{} by {}", count(table.size().rows, "participant"), count(conditions.len(), "period"));
    let repeating = repeating_participant(table);
    let (least, most) = evidence.position_range();
    let unbalanced = |headline| Judgement::new("unbalanced", Tone::Bad, headline);
    let mut judgement = if repeating.is_some() || least != most {
        unbalanced(format!("Not balanced: {what}."))
    } else if evidence.is_balanced() {
        Judgement::new("balanced", Tone::Good, format!("Balanced: {what}."))
    } else {
        unbalanced(format!("Not balanced for carry-over, though it is for period: {what}."))
    };
    judgement.findings.extend(
        repeating.map(|row| Observation::remark(format!("Participant {} gets a condition twice.", row + 1))),
    );
    judgement.findings.push(Observation::remark(experiment::counts(&evidence)));
    judgement
}

/// The title and the markup of each table of counts.
pub fn evidence(table: &Grid<String>) -> Option<[(&'static str, String); 2]> {
    let (conditions, evidence) = Evidence::of_orders(table)?;
    Some([
        ("Times in each period", experiment::tables::positions(&conditions, &evidence)),
        ("Times followed by each", experiment::tables::successions(&conditions, &evidence)),
    ])
}
