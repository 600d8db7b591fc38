//! Sixteen bytes as `N` sets of columns: eight sets of 16 columns, or four of 32.
//!
//! In wasm each operation is an instruction or two. Elsewhere it is a loop with the same meaning,
//! so that native tests run the algorithm that browsers do.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "portable.rs")]
mod target;

pub use target::Lanes;

/// The size of [`Lanes`] in memory, where each lane is little-endian.
pub const BYTES: usize = 16;
