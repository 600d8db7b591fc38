//! The choices that are left, with forced moves and undo.

use std::ops::Range;

/// The cost in nanoseconds of dropping a choice from one item, and of putting it back.
const UNLINK_NANOS: u64 = 16;
/// With more choices than this, a problem outgrows the processor's cache, and that cost triples.
const CACHED_CHOICES: usize = 200_000;

/// The most choices that an item is in: all the squares of the largest map.
pub(super) const MOST_LINKS: usize = 26 * 26;

/// A choice, seen from one of its items.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Membership(u32);

impl Membership {
    fn new(choice: usize, slot: usize) -> Self {
        Self((choice << 3 | slot) as u32)
    }

    pub(super) fn choice(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// Which of the choice's items it is seen from.
    pub(super) fn slot(self) -> usize {
        (self.0 & 7) as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Item {
    /// Where its links begin.
    start: u32,
    /// How many of them are still possible. These come first.
    left: u16,
    required: bool,
    used: bool,
}

/// A moment to go back to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    dropped: usize,
    taken: usize,
}

/// An exact cover problem, part of the way to being solved.
///
/// Each item keeps its choices as a sparse set (Knuth's "dancing cells"): a dropped choice is
/// swapped to just past the end, so undoing drops in reverse order only has to count up again.
#[derive(Clone, Debug)]
pub(crate) struct Cover<const N: usize> {
    items: Vec<Item>,
    links: Vec<Membership>,
    /// The items of each choice.
    uses: Vec<[u16; N]>,
    /// Where each choice is among the links of each of its items.
    places: Vec<[u16; N]>,
    dropped: Vec<u32>,
    taken: Vec<usize>,
    /// Required items that may be down to one choice, or none.
    urgent: Vec<u16>,
    /// Nanoseconds of work not yet charged to a budget.
    work: u64,
}

impl<const N: usize> Cover<N> {
    /// A problem with these choices. There must be under 2¹⁶ items, each in at most [`MOST_LINKS`] choices,
    /// and an item always has the same slot in them. The item in the first slot must be required.
    pub(crate) fn new(required: &[bool], mut uses: Vec<[u16; N]>) -> Self {
        const { assert!(N <= 8, "a link has three bits for its slot") };
        let mut sizes = vec![0; required.len()];
        uses.iter().flatten().for_each(|&item| sizes[usize::from(item)] += 1);

        // Items that play no part are left out, so that no later loop has to skip them.
        let (mut items, mut renumbered, mut start) = (Vec::new(), Vec::with_capacity(sizes.len()), 0);
        for (&size, &required) in sizes.iter().zip(required) {
            renumbered.push(items.len() as u16);
            if required || size > 0 {
                items.push(Item { start, required, ..Item::default() });
                start += size;
            }
        }

        let mut links = vec![Membership::default(); start as usize];
        let mut places = vec![[0; N]; uses.len()];
        for (choice, uses) in uses.iter_mut().enumerate() {
            for (slot, id) in uses.iter_mut().enumerate() {
                *id = renumbered[usize::from(*id)];
                let item = &mut items[usize::from(*id)];
                links[item.start as usize + usize::from(item.left)] = Membership::new(choice, slot);
                places[choice][slot] = item.left;
                item.left += 1;
            }
        }
        let urgent = (0..).zip(&items).filter(|(_, item)| item.required && item.left < 2);
        let urgent = urgent.map(|(id, _)| id).collect();
        let work = 20 * (links.len() + required.len()) as u64;
        Self { items, links, uses, places, dropped: Vec::new(), taken: Vec::new(), urgent, work }
    }

    pub(super) fn items(&self) -> Range<usize> {
        0..self.items.len()
    }

    /// How many choices there were at the start.
    pub(super) fn choices(&self) -> usize {
        self.uses.len()
    }

    /// How many choices are still possible.
    pub(super) fn choices_left(&self) -> usize {
        self.uses.len() - self.dropped.len()
    }

    pub(super) fn is_required(&self, item: usize) -> bool {
        self.items[item].required
    }

    /// The choices still possible for an item. One that is used has none.
    #[inline]
    pub(super) fn links(&self, item: usize) -> &[Membership] {
        let Item { start, left, .. } = self.items[item];
        &self.links[start as usize..][..usize::from(left)]
    }

    /// The required items that are still to be used.
    pub(super) fn open_items(&self) -> impl Iterator<Item = usize> {
        self.items.iter().enumerate().filter(|(_, item)| item.required & !item.used).map(|(id, _)| id)
    }

    #[inline]
    pub(super) fn uses(&self, choice: usize) -> [usize; N] {
        self.uses[choice].map(usize::from)
    }

    pub(super) fn taken(&self) -> &[usize] {
        &self.taken
    }

    /// Whether every required item is used, given that [`Cover::propagate`] has succeeded.
    pub(super) fn is_solved(&self) -> bool {
        self.choices_left() == 0
    }

    /// Puts a choice in the solution, and drops every choice that shares an item with it.
    pub(super) fn take(&mut self, choice: usize) {
        self.taken.push(choice);
        let items = self.uses(choice);
        for item in items {
            self.items[item].used = true;
        }
        for item in items {
            while let Some(rival) = self.links(item).last() {
                self.drop_choice(rival.choice());
            }
        }
    }

    /// Rules out a choice that is still possible.
    #[inline]
    pub(super) fn drop_choice(&mut self, choice: usize) {
        self.dropped.push(choice as u32);
        self.work += UNLINK_NANOS * N as u64 * if self.uses.len() > CACHED_CHOICES { 3 } else { 1 };
        for (slot, id) in self.uses[choice].into_iter().enumerate() {
            let item = &mut self.items[usize::from(id)];
            item.left -= 1;
            let (start, place) = (item.start as usize, self.places[choice][slot]);
            let last = self.links[start + usize::from(item.left)];
            self.links.swap(start + usize::from(place), start + usize::from(item.left));
            self.places[last.choice()][slot] = place;
            self.places[choice][slot] = item.left;
            if (item.left == 1) & item.required & !item.used {
                self.urgent.push(id);
            }
        }
    }

    /// Makes every forced move. The error is a required item with no choice left.
    pub(super) fn propagate(&mut self) -> Result<(), usize> {
        while let Some(item) = self.urgent.pop().map(usize::from) {
            if !self.items[item].used {
                let only = self.links(item).first().ok_or(item)?;
                self.take(only.choice());
            }
        }
        Ok(())
    }

    /// The present moment, which must be one with no forced moves waiting.
    pub(super) fn mark(&self) -> Checkpoint {
        Checkpoint { dropped: self.dropped.len(), taken: self.taken.len() }
    }

    pub(super) fn undo(&mut self, mark: Checkpoint) {
        self.urgent.clear();
        for choice in self.dropped.drain(mark.dropped..) {
            for item in self.uses[choice as usize] {
                self.items[usize::from(item)].left += 1;
            }
        }
        for choice in self.taken.drain(mark.taken..) {
            for item in self.uses[choice] {
                self.items[usize::from(item)].used = false;
            }
        }
    }

    /// The nanoseconds of work done since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}
