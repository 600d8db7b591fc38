//! Lanes as a wasm vector. `portable.rs` says what each operation means.

use std::arch::wasm32::*;

use super::BYTES;

/// For each set of 16-bit lanes to drop, the bytes of the others, in order.
static PACKINGS: [[u8; BYTES]; 256] = {
    let mut packings = [[0; BYTES]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut from, mut to) = (0, 0);
        while from < BYTES {
            packings[dropped][to] = from as u8;
            to += !dropped >> (from / 2) & 1;
            from += 1;
        }
        dropped += 1;
    }
    packings
};

/// `N` sets, of `128 / N` bits each.
#[derive(Clone, Copy)]
pub struct Lanes<const N: usize>(v128);

impl<const N: usize> Lanes<N> {
    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn splat(set: u32) -> Self {
        Self(if N == 8 { u16x8_splat(set as u16) } else { u32x4_splat(set) })
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn load(bytes: &[u8; BYTES]) -> Self {
        let whole = u128::from_le_bytes(*bytes);
        Self(u64x2(whole as u64, (whole >> 64) as u64))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn store(self, bytes: &mut [u8; BYTES]) {
        bytes[..8].copy_from_slice(&u64x2_extract_lane::<0>(self.0).to_le_bytes());
        bytes[8..].copy_from_slice(&u64x2_extract_lane::<1>(self.0).to_le_bytes());
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn shift_up(self, bits: u32) -> Self {
        Self(if N == 8 { u16x8_shl(self.0, bits) } else { u32x4_shl(self.0, bits) })
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn shift_down(self, bits: u32) -> Self {
        Self(if N == 8 { u16x8_shr(self.0, bits) } else { u32x4_shr(self.0, bits) })
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn lowest(self) -> Self {
        self.and(Self(if N == 8 { i16x8_neg(self.0) } else { i32x4_neg(self.0) }))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn full_if_empty(self) -> Self {
        let empty = u32x4_splat(0);
        Self(if N == 8 { u16x8_eq(self.0, empty) } else { u32x4_eq(self.0, empty) })
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn occupied(self) -> Selection<N> {
        // A wide lane is two narrow ones that agree, so one table serves both.
        let empty = u16x8_bitmask(self.full_if_empty().0);
        let order = Self::load(&PACKINGS[usize::from(empty)]).0;
        Selection { order, bytes: 2 * empty.count_zeros() as usize }
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn pack(self, selection: Selection<N>) -> Self {
        Self(u8x16_swizzle(self.0, selection.order))
    }
}

/// Some of the lanes.
#[derive(Clone, Copy)]
pub struct Selection<const N: usize> {
    order: v128,
    bytes: usize,
}

impl<const N: usize> Selection<N> {
    pub fn bytes(self) -> usize {
        self.bytes
    }
}
