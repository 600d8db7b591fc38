//! Partial boards that wait at one row, laid out so that a vector holds one field of several boards.

use std::array;

use super::lanes::{BYTES, Lanes};

/// The bytes of each field that are worked on in one go: enough to keep the vectors full, and few
/// enough to stay in the processor's first cache.
pub const BATCH: usize = 1024;

/// A stack is given a batch only while it holds less than one, so it never holds two.
const CAPACITY: usize = 2 * BATCH;

/// Boards of `FIELDS` sets each, with `N` boards to a vector.
#[derive(Clone)]
pub struct Stack<const N: usize, const FIELDS: usize> {
    /// The margin lets a whole vector be read or written at any place.
    fields: [[u8; CAPACITY + 4 * BYTES]; FIELDS],
    /// The bytes in use in each field.
    pub len: usize,
}

impl<const N: usize, const FIELDS: usize> Stack<N, FIELDS> {
    /// The bytes in one field of one board.
    pub const WIDTH: usize = BYTES / N;

    pub fn new() -> Self {
        Self { fields: [[0; CAPACITY + 4 * BYTES]; FIELDS], len: 0 }
    }

    /// One field of the boards from byte `at` on.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn load(&self, field: usize, at: usize) -> Lanes<N> {
        // The remainder changes nothing, but lets the compiler drop every bounds check.
        Lanes::load(self.fields[field][at % CAPACITY..].first_chunk().expect("there is a margin"))
    }

    /// Overwrites one field of the boards from byte `at` on.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn store(&mut self, field: usize, at: usize, lanes: Lanes<N>) {
        debug_assert!(at < CAPACITY);
        lanes.store(self.fields[field][at % CAPACITY..].first_chunk_mut().expect("there is a margin"));
    }

    /// The one board at byte `at`.
    #[inline]
    pub fn board(&self, at: usize) -> [u32; FIELDS] {
        array::from_fn(|field| {
            let mut bytes = [0; 4];
            bytes[..Self::WIDTH].copy_from_slice(&self.fields[field][at..][..Self::WIDTH]);
            u32::from_le_bytes(bytes)
        })
    }
}
