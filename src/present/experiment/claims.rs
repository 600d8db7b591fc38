//! What the page claims of a design. docs/experiment.md has the sources.

use super::reading::size;
use crate::core::latin::{Design, Evidence, Factor, Role};
use crate::present::words::{capital, count, either, grouped, list};
use crate::present::{Judgement, Observation, Tone};

pub const HOW: &[&str] = &[
    "In a Williams design each condition is in each period equally often, and comes straight after each other \
     condition equally often. So an effect of the period, such as practice, cancels out when conditions are \
     compared, if it is the same whatever the condition.",
    "First-order carry-over, from the condition just before, is balanced but not removed, because no condition \
     follows itself. If A alone adds 10 to whatever comes next, then with four conditions and no true effects \
     A’s mean is 0 and the others’ are 2.5. You still need a washout, or a term for the previous condition in \
     your model. Carry-over from further back is not balanced.",
    "An even number n of conditions takes n sequences, and an odd number 2n. Participants get them in blocks, \
     each a fresh shuffle of all the sequences, so the design is balanced whenever a block is finished and \
     nobody drops out. Raising the number of participants leaves the earlier ones as they were.",
    "For several factors, write a line such as “Size: small, large” for each. “All combinations” puts them in \
     one Williams design. “Blocked” keeps each level of the first factor for a whole round, and counterbalances \
     the other factors inside it; which combination follows which from one round to the next is not balanced. \
     A factor between subjects makes groups, and each group gets every sequence.",
];

/// What balance does not do.
pub fn caveat(design: &Design) -> Option<String> {
    let caveat =
        "Balancing does not remove carry-over: allow a washout, or put the previous condition in your model.";
    (design.factors().periods() > 1).then(|| caveat.to_owned())
}

pub fn judge(design: &Design) -> Judgement {
    let (block, nearest) = (design.block(), design.nearest_balanced());
    let judgement = if !design.is_balanced() {
        let headline = format!("Not balanced: a block is {block} participants. Use {}.", either(&nearest));
        Judgement::new("unbalanced", Tone::Bad, headline)
    } else if nearest.is_empty() {
        let blocks = count(design.orders().len() / block, "block");
        Judgement::new("balanced", Tone::Good, format!("Balanced, in {blocks} of {block}."))
    } else {
        let headline = format!("Balanced with this seed, though a block of {block} is unfinished.");
        Judgement::new("balanced", Tone::Good, headline)
    };
    let mut sentences = Vec::from_iter((design.factors().periods() > 1).then(|| condition_counts(design)));
    if design.factors().get().len() > 1 || design.factors().groups() > 1 {
        sentences.extend((0..design.factors().get().len()).map(|factor| factor_counts(design, factor)));
    }
    sentences.push(format!(
        "Any multiple of {block} participants is balanced: {block}, {}, {} and so on.",
        2 * block,
        3 * block
    ));
    let findings = sentences.into_iter().map(|text| Observation::new("counts", text, Vec::new())).collect();
    Judgement { findings, ..judgement }
}

/// The evidence for one list of conditions, in a sentence.
pub fn counts(evidence: &Evidence) -> String {
    format!(
        "Each condition is in each period {}, and follows each other one {}.",
        span(evidence.position_range(), "time"),
        span(evidence.succession_range(), "time")
    )
}

fn condition_counts(design: &Design) -> String {
    let (evidence, steady) = (design.evidence(), names(design, &[Role::Between, Role::Outer]));
    if steady.is_empty() {
        return counts(&evidence);
    }
    format!(
        "Each condition is in each period {}. Among conditions with the same {}, each follows each other one {}.",
        span(evidence.position_range(), "time"),
        list(&steady),
        span(design.planned_succession_range(&evidence), "time")
    )
}

fn factor_counts(design: &Design, index: usize) -> String {
    let Some((Factor { name, .. }, role)) = design.roles().nth(index) else { return String::new() };
    let evidence = design.factor_evidence(index);
    let position = match role {
        Role::Between => {
            return format!("{name}: each level has {}.", span(evidence.position_range(), "participant"));
        }
        Role::Mixed => "period",
        Role::Outer => "round",
        Role::Inner => "place of a round",
    };
    let inside = if role == Role::Inner { " inside a round" } else { "" };
    format!(
        "{name}: each level is in each {position} {}, and follows each other level{inside} {}.",
        span(evidence.position_range(), "time"),
        span(evidence.succession_range(), "time")
    )
}

/// "3 times", "1 to 2 times".
fn span((least, most): (usize, usize), noun: &str) -> String {
    if least == most {
        count(least, noun)
    } else {
        format!("{} to {} {noun}s", grouped(least as u64), grouped(most as u64))
    }
}

fn names(design: &Design, roles: &[Role]) -> Vec<String> {
    design.roles().filter(|(_, role)| roles.contains(role)).map(|(factor, _)| factor.name.clone()).collect()
}

pub fn methods(design: &Design, seed: u64, url: &str) -> String {
    let (block, groups) = (design.block(), design.factors().groups());
    let participants = count(design.orders().len(), "participant");
    let unfinished = if design.nearest_balanced().is_empty() { "" } else { ", the last of them incomplete" };
    let between = list(&names(design, &[Role::Between]));
    let allocation = match (groups, design.factors().periods()) {
        (1, _) => format!(
            "{}, to which {participants} {} assigned at random in blocks of {block}{unfinished}",
            capital(ordering(design)),
            was(design)
        ),
        (_, 1) => format!(
            "{between} varied between subjects: {participants} {} assigned at random to {groups} groups in blocks \
             of {block}{unfinished}",
            was(design)
        ),
        (_, _) => format!(
            "{between} varied between subjects, and in each of the {groups} groups {}; {participants} {} assigned \
             at random to groups in blocks of {groups}, and within each group to sequences in blocks of {}{unfinished}",
            ordering(design),
            was(design),
            block / groups
        ),
    };
    format!("{allocation}; the design (Quadrille, seed {seed}) is at {url}")
}

fn was(design: &Design) -> &'static str {
    if design.orders().len() == 1 { "was" } else { "were" }
}

/// How one group's conditions are ordered.
fn ordering(design: &Design) -> String {
    const WILLIAMS: &str = "a Williams design (Williams, 1949)";
    let factors = design.factors();
    let sequences = design.block() / factors.groups();
    if let [outer] = &names(design, &[Role::Outer])[..] {
        let inner = names(design, &[Role::Inner]).join(" × ");
        return format!(
            "the conditions were blocked by {outer}, whose order was counterbalanced with {WILLIAMS}, and the order \
             of {inner} within each level of {outer} with a second one, the two being crossed to give {sequences} sequences"
        );
    }
    let conditions = match &names(design, &[Role::Mixed]).join(" × ")[..] {
        "" => size(factors),
        mixed if factors.groups() == 1 => format!("{} ({mixed})", size(factors)),
        mixed => format!("{} conditions ({mixed})", factors.periods()),
    };
    format!("the order of the {conditions} was counterbalanced with {WILLIAMS} of {sequences} sequences")
}
