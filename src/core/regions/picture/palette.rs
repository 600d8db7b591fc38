//! Sorting the squares' colours into regions.

use super::{Colour, difference};
use crate::core::grid::Grid;

/// Squares of one region differ by no more than this in a screenshot, even a JPEG.
const NOISE: u8 = 6;
/// Colours that differ by this are never put in one region.
const DISTINCT: u8 = 24;

/// A key for each square's region, and whether the colours fall clearly into one region for each row.
///
/// The nearest colours are joined first (Kruskal's algorithm), so the last join and the first that was not made show
/// how clear the result is.
pub fn sort(colours: &Grid<Colour>) -> (Grid<usize>, bool) {
    let (side, all) = (colours.size().rows, colours.values());
    let pairs = (0..all.len()).flat_map(|a| (0..a).map(move |b| (difference(all[a], all[b]), a, b)));
    let mut pairs: Vec<(u8, usize, usize)> = pairs.collect();
    pairs.sort_unstable();

    let mut keys: Vec<usize> = (0..all.len()).collect();
    let (mut regions, mut widest, mut gap) = (all.len(), 0, u8::MAX);
    for (distance, a, b) in pairs {
        let (kept, lost) = (keys[a], keys[b]);
        if kept == lost {
            continue;
        } else if distance >= DISTINCT || regions <= side && distance > NOISE / 2 {
            gap = distance;
            break;
        }
        keys.iter_mut().filter(|key| **key == lost).for_each(|key| *key = kept);
        (regions, widest) = (regions - 1, distance);
    }
    let is_clear = regions == side && widest <= NOISE && gap > NOISE + 2 * widest;
    (Grid::from_fn(colours.size(), |cell| keys[cell.row * side + cell.col]), is_clear)
}
