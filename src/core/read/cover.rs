//! The cheapest way to account for every row, by boards and rows left over.

use super::look::RowKind;
use super::moves::{Move, NEAR};
use super::propose::Proposal;

/// A discount on one move, for the whole text. A cover that it changes is a rival of the cheapest.
#[derive(Clone, Copy)]
pub(super) struct Favour {
    pub step: Move,
    pub discount: i32,
}

impl Favour {
    /// Enough to change only what was a close call.
    pub fn slight(step: Move) -> Self {
        Self { step, discount: NEAR }
    }

    /// Enough to take the move wherever it reads the same rows.
    pub fn strong(step: Move) -> Self {
        Self { step, discount: step.cost() + Move::NotSquare.cost() + 1 }
    }

    /// What comes off the cost of these moves. A tie is no change.
    pub fn on(favour: Option<Self>, moves: &[Move]) -> i32 {
        favour.filter(|favour| moves.contains(&favour.step)).map_or(0, |favour| 2 * favour.discount - 1)
    }
}

pub(super) struct Covers<'a> {
    looks: &'a [RowKind],
    proposals: &'a [Proposal],
    /// For each row, the proposals that begin there.
    starting: Vec<Vec<u32>>,
    /// No board was found the usual way, so a line of text is dear.
    is_searching: bool,
}

impl<'a> Covers<'a> {
    pub fn new(looks: &'a [RowKind], proposals: &'a [Proposal]) -> Self {
        let mut starting = vec![Vec::new(); looks.len()];
        (0..).zip(proposals).for_each(|(index, proposal)| starting[proposal.rows.start].push(index));
        let mut covers = Self { looks, proposals, starting, is_searching: false };
        covers.is_searching = !looks.contains(&RowKind::Data) && covers.cheapest(None).is_empty();
        covers
    }

    /// The proposals that it takes, in the order of the text.
    pub fn cheapest(&self, favour: Option<Favour>) -> Vec<&'a Proposal> {
        // For each row, the cost of the rest, in halves, and the proposal that begins it.
        let mut best: Vec<(i64, Option<&Proposal>)> = vec![(0, None); self.looks.len() + 1];
        for row in (0..self.looks.len()).rev() {
            let step = left_over(self.looks[row]);
            let cost =
                step.map_or(0, |step| if self.is_searching { Move::Unread.cost() / 2 } else { step.cost() });
            best[row] = (best[row + 1].0 + i64::from(2 * cost - Favour::on(favour, step.as_slice())), None);
            for proposal in self.starting[row].iter().map(|&index| &self.proposals[index as usize]) {
                let cost = best[proposal.rows.end].0
                    + i64::from(2 * proposal.cost - Favour::on(favour, &proposal.moves));
                if cost < best[row].0 || cost == best[row].0 && best[row].1.is_none() {
                    best[row] = (cost, Some(proposal));
                }
            }
        }
        let (mut cover, mut row) = (Vec::new(), 0);
        while row < self.looks.len() {
            cover.extend(best[row].1);
            row = best[row].1.map_or(row + 1, |proposal| proposal.rows.end);
        }
        cover
    }
}

/// What it is to leave such a row out of every board.
pub(super) fn left_over(look: RowKind) -> Option<Move> {
    match look {
        RowKind::Rule | RowKind::RuleOrRow => None,
        RowKind::Text | RowKind::Lone => Some(Move::SkipText),
        RowKind::Aside => Some(Move::SkipAside),
        RowKind::Data => Some(Move::Unread),
    }
}
