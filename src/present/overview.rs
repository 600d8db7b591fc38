//! A board at one pixel a cell.

use super::{Look, Marks, Occupant, Scene, Tint};

const CONFLICT: [u8; 4] = [226, 60, 50, 255];
const QUEEN: [u8; 4] = [40, 110, 230, 255];
const THREAT: [u8; 4] = [200, 140, 60, 90];

/// Red, green, blue and opacity for each cell, in reading order.
pub fn pixels(scene: &Scene) -> Vec<[u8; 4]> {
    let looks = scene.looks.values();
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for look in looks {
        if let Occupant::Number(number) = look.content {
            (least, most) = (least.min(number), most.max(number));
        }
    }
    let scale = 1.0 / (most.saturating_sub(least).max(1)) as f32;
    let mut pixels = vec![[0; 4]; looks.len()];
    for (pixel, &Look { content, marks, tint, .. }) in pixels.iter_mut().zip(looks) {
        let stronger = |Tint([red, green, blue, alpha])| [red, green, blue, alpha.saturating_add(alpha / 2)];
        *pixel = match content {
            _ if marks.contains(Marks::CONFLICT) => CONFLICT,
            Occupant::Queen => QUEEN,
            Occupant::Number(number) => stronger(Tint::of_share((number - least) as f32 * scale)),
            _ if marks.contains(Marks::THREATENED) => THREAT,
            _ => stronger(tint),
        };
    }
    pixels
}
