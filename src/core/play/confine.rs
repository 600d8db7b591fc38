//! k needs that can be met only within k others. A naked pair, a hidden triple, an X-wing, and three regions
//! that lie in three rows are all this one deduction.

use super::candidates::{Candidates, bits};
use super::{Choice, House, Need, Reason};
use crate::core::regions::Region;

/// No family has more members.
const MOST: usize = Region::COUNT;

/// Needs of which no choice meets two.
#[derive(Clone, Copy)]
pub(super) enum Family {
    /// Each cell of this house needs a number.
    Cells(House),
    /// This house needs each number.
    Numbers(House),
    /// Each row needs this value.
    Rows(u8),
    /// Each column needs this value.
    Columns(u8),
    /// Each region needs a queen.
    Regions,
}

impl Candidates<'_> {
    /// The fewest members of `family`, and at most `most`, that keep as many of `other` to themselves and
    /// so rule something out. Both families must be met by the same choices.
    ///
    /// Pair each member with one of `other` that it can take. If a member could take someone else's, then any
    /// closed group with the one has the other too. So each member is in one smallest closed group, and trying
    /// those tries all that matter, without going through every subset.
    pub(super) fn confinement(&self, family: Family, other: Family, most: usize) -> Option<Reason> {
        let (mut reach, mut unmet) = ([0_u64; MOST], 0_u64);
        for (index, reach) in reach.iter_mut().enumerate() {
            if let Some(need) = self.member(family, index).filter(|&need| self.count(need).is_some()) {
                *reach = self.ways(need).fold(0, |reach, way| reach | 1 << self.index(other, way));
                unmet |= 1 << index;
            }
        }
        let mut holders = [None; MOST];
        if !bits(unmet).all(|member| pair(member, &reach, &mut holders, &mut 0)) {
            return None;
        }
        let reach_of = |members| bits(members).fold(0, |taken, member| taken | reach[member]);
        let holders_of = |taken| bits(taken).filter_map(|index| holders[index]).map(|at| 1 << at).sum();
        let closed = |member: usize| {
            let mut members: u64 = 1 << member;
            while members.count_ones() as usize <= most {
                match holders_of(reach_of(members)) {
                    same if same == members => return Some(members),
                    more => members = more,
                }
            }
            None
        };
        let bites = |&members: &u64| reach_of(members) & reach_of(unmet & !members) != 0;
        let members =
            bits(unmet).filter_map(closed).filter(bites).min_by_key(|members| members.count_ones())?;
        let needs = |family, mask| bits(mask).filter_map(|index| self.member(family, index)).collect();
        Some(Reason::Confined { needs: needs(family, members), within: needs(other, reach_of(members)) })
    }

    fn member(&self, family: Family, index: usize) -> Option<Need> {
        let is_on_board = index < self.rules.side();
        match family {
            Family::Cells(house) => self.rules.cells(house).get(index).copied().map(Need::Cell),
            Family::Numbers(house) => is_on_board.then_some(Need::InHouse(house, index as u8 + 1)),
            Family::Rows(value) => is_on_board.then_some(Need::InHouse(House::Row(index), value)),
            Family::Columns(value) => is_on_board.then_some(Need::InHouse(House::Column(index), value)),
            Family::Regions => Region::new(index).map(|region| Need::InHouse(House::Region(region), 1)),
        }
    }

    /// Which member the choice meets.
    #[inline]
    fn index(&self, family: Family, Choice { cell, value }: Choice) -> usize {
        match family {
            Family::Cells(House::Row(_)) | Family::Columns(_) => cell.col,
            Family::Cells(_) | Family::Rows(_) => cell.row,
            Family::Numbers(_) => usize::from(value) - 1,
            Family::Regions => self.rules.map().map_or(0, |map| map.squares()[cell].index()),
        }
    }
}

/// Finds a partner for one more member, moving others along to make room.
fn pair(member: usize, reach: &[u64; MOST], holders: &mut [Option<usize>; MOST], tried: &mut u64) -> bool {
    let untried = reach[member] & !*tried;
    *tried |= untried;
    let free = bits(untried).find(|&index| holders[index].is_none());
    let freed = || {
        bits(untried).find(|&index| holders[index].is_some_and(|holder| pair(holder, reach, holders, tried)))
    };
    free.or_else(freed).map(|index| holders[index] = Some(member)).is_some()
}
