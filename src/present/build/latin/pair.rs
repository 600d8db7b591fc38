//! A pair of squares, drawn and judged.

use crate::core::latin::LatinSquare;
use crate::present::latin::orthogonality;
use crate::present::{Judgement, Occupant, Scene, Tint, Tone};

/// Lays the second square inside the cells of the first.
pub fn draw_inside(scene: &mut Scene, second: &LatinSquare) {
    let order = second.order().get();
    let tints: Vec<Tint> = (0..order).map(|index| Tint::of_symbol(index, order)).collect();
    for (cell, &number) in second.grid().iter() {
        let look = &mut scene.looks[cell];
        if let Occupant::Symbol(symbol) = look.content {
            look.content = Occupant::Pair(symbol, number as u8, tints[number - 1]);
        }
    }
    scene.widest += 2 + order.to_string().len();
}

pub fn judge_pair(pair: &[LatinSquare; 2]) -> Judgement {
    let is_orthogonal =
        orthogonality(&(&pair[0]).into(), &(&pair[1]).into()).is_some_and(|(is_orthogonal, _)| is_orthogonal);
    let pairs = pair[0].order().size().area();
    let judgement = match is_orthogonal {
        true => Judgement::new(
            "latin",
            Tone::Good,
            format!("Orthogonal: both squares are Latin, and all {pairs} pairs are different."),
        ),
        false => Judgement::new("not-latin", Tone::Bad, "These squares are not orthogonal.".to_owned()),
    };
    Judgement { orthogonal: Some(is_orthogonal), ..judgement }
}
