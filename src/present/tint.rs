//! Colours for cells. They are washes, so ink stays readable over them on light or dark paper.

use std::fmt;

use crate::core::regions::Region;

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tint(pub [u8; 4]);

/// Once round the colour wheel, at about one lightness.
const WHEEL: [[u8; 3]; 12] = [
    [235, 96, 96],
    [240, 138, 66],
    [226, 176, 40],
    [176, 190, 48],
    [104, 186, 84],
    [44, 184, 140],
    [32, 178, 190],
    [64, 156, 232],
    [112, 130, 240],
    [160, 112, 230],
    [204, 100, 204],
    [230, 92, 152],
];

/// A colour for each letter. No two are near, so any two regions can be neighbours, and a region keeps its colour
/// however the map is repainted. All are light enough for dark ink.
const REGIONS: [u32; Region::COUNT] = [
    0xfacd5f, 0x7db4f5, 0xf08c7d, 0xa0e1a5, 0xd7b9fa, 0xf0ebe1, 0x46b4a5, 0xdc7dc3, 0xafaa50, 0xa5ebfa,
    0xa5a0a5, 0xf0fa96, 0x32d287, 0xe16437, 0xdcbeaf, 0xaacd37, 0xaf875a, 0x6987fa, 0xbe87ff, 0xff96fa,
    0x28ffdc, 0x9b87c8, 0x37d7dc, 0xf0a546, 0x4b9bc8, 0x3caa41,
];

impl Tint {
    pub const NONE: Self = Self([0; 4]);
    /// The cells that a method treats specially.
    pub const PATTERN: Self = Self([226, 176, 40, 72]);

    /// The tint of one of `count` symbols. Neighbours on the wheel differ in strength too.
    pub fn of_symbol(index: usize, count: usize) -> Self {
        let place = index * WHEEL.len() * 256 / count.max(1);
        let (from, to) = (WHEEL[place / 256 % WHEEL.len()], WHEEL[(place / 256 + 1) % WHEEL.len()]);
        let [red, green, blue] = [0, 1, 2].map(|i| blend(from[i], to[i], place % 256));
        Self([red, green, blue, if count > 8 && index % 2 == 1 { 68 } else { 108 }])
    }

    /// It is nearly opaque, so it is much the same on light and dark paper.
    pub fn of_region(region: Region) -> Self {
        Self((REGIONS[region.index()] << 8 | 0xe6).to_be_bytes())
    }

    /// From faint to strong, as `share` goes from 0 to 1.
    #[inline]
    pub fn of_share(share: f32) -> Self {
        Self([52, 128, 226, (8.0 + 140.0 * share) as u8])
    }

    /// From pale yellow for few to deep green for the most. None has no tint.
    pub fn of_heat(count: u64, most: u64) -> Self {
        let share = (256 * u128::from(count) / u128::from(most.max(1))) as usize;
        let (faint, strong) = ([214, 205, 70, 56], [16, 156, 118, 160]);
        if count == 0 {
            Self::NONE
        } else {
            Self([0, 1, 2, 3].map(|i| blend(faint[i], strong[i], share * share / 256)))
        }
    }

    /// The same without transparency, which some editors and printers get wrong.
    pub fn on_white(self) -> String {
        let [red, green, blue] = [0, 1, 2].map(|i| blend(255, self.0[i], self.0[3].into()));
        format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn css(self) -> Option<String> {
        (self != Self::NONE).then(|| self.to_string())
    }
}

fn blend(from: u8, to: u8, of_256: usize) -> u8 {
    ((usize::from(from) * (256 - of_256) + usize::from(to) * of_256) / 256) as u8
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}
