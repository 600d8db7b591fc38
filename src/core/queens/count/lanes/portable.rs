//! Lanes as an array.

use std::array;

use super::BYTES;

/// `N` sets, of `128 / N` bits each.
#[derive(Clone, Copy)]
pub struct Lanes<const N: usize>([u32; N]);

impl<const N: usize> Lanes<N> {
    const WIDTH: usize = BYTES / N;
    const FULL: u32 = u32::MAX >> (32 - 8 * Self::WIDTH);

    /// The same set in every lane, less the bits that do not fit.
    pub fn splat(set: u32) -> Self {
        Self([set & Self::FULL; N])
    }

    pub fn load(bytes: &[u8; BYTES]) -> Self {
        Self(array::from_fn(|lane| {
            let mut set = [0; 4];
            set[..Self::WIDTH].copy_from_slice(&bytes[lane * Self::WIDTH..][..Self::WIDTH]);
            u32::from_le_bytes(set)
        }))
    }

    pub fn store(self, bytes: &mut [u8; BYTES]) {
        for (slot, set) in bytes.chunks_exact_mut(Self::WIDTH).zip(self.0) {
            slot.copy_from_slice(&set.to_le_bytes()[..Self::WIDTH]);
        }
    }

    pub fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    pub fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    pub fn shift_up(self, bits: u32) -> Self {
        Self(self.0.map(|set| set << bits & Self::FULL))
    }

    pub fn shift_down(self, bits: u32) -> Self {
        Self(self.0.map(|set| set >> bits))
    }

    /// Each set's lowest member, alone.
    pub fn lowest(self) -> Self {
        Self(self.0.map(|set| set & set.wrapping_neg()))
    }

    /// A full set for each empty one, and an empty set for the others.
    pub fn full_if_empty(self) -> Self {
        Self(self.0.map(|set| if set == 0 { Self::FULL } else { 0 }))
    }

    /// The lanes that are not empty.
    pub fn occupied(self) -> Selection<N> {
        let mut selection = Selection { order: [0; N], count: 0 };
        for (lane, set) in self.0.into_iter().enumerate() {
            selection.order[selection.count] = lane;
            selection.count += usize::from(set != 0);
        }
        selection
    }

    /// The selected lanes, moved to the front. The others hold anything.
    pub fn pack(self, selection: Selection<N>) -> Self {
        Self(selection.order.map(|lane| self.0[lane]))
    }

    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

/// Some of the lanes.
#[derive(Clone, Copy)]
pub struct Selection<const N: usize> {
    order: [usize; N],
    count: usize,
}

impl<const N: usize> Selection<N> {
    /// How much memory they fill.
    pub fn bytes(self) -> usize {
        self.count * Lanes::<N>::WIDTH
    }
}
