//! The notches of a slider for a size.

use crate::core::bounds::Bounds;

/// Every size up to this has a notch.
const SMALL: i64 = 16;
/// So few that the small sizes have over half of the track.
const LARGE: [i64; 11] = [18, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90];

/// The sizes at which a thumb can rest. Notches are numbered from the least size, so a small size is its own notch.
pub struct Track {
    sizes: Vec<i64>,
}

impl Track {
    pub fn new(bounds: Bounds) -> Self {
        let sizes = (bounds.min()..=SMALL).chain(LARGE).take_while(|&size| size < bounds.max());
        Self { sizes: sizes.chain([bounds.max()]).collect() }
    }

    pub fn first(&self) -> i64 {
        self.sizes[0]
    }

    pub fn last(&self) -> i64 {
        self.first() + self.sizes.len() as i64 - 1
    }

    pub fn size_at(&self, notch: i64) -> i64 {
        self.sizes[(notch.clamp(self.first(), self.last()) - self.first()) as usize]
    }

    /// The notch that is nearest to a size.
    pub fn notch_of(&self, size: i64) -> i64 {
        (self.first()..=self.last()).min_by_key(|&notch| self.size_at(notch).abs_diff(size)).unwrap_or(size)
    }
}
