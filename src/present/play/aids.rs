//! Bookkeeping that the board does for the player.

use crate::core::grid::Cell;
use crate::core::play::{Filling, Game};
use crate::present::{Marks, Occupant, Scene, Tint};

const MATCHING: Tint = Tint([64, 132, 232, 56]);

/// Shades the empty squares that a queen attacks. A crossed square is out already.
pub fn shade_attacks(scene: &mut Scene, entries: &Filling) {
    let queens = entries.filled();
    let mut attacked = scene.looks.cells_where(|look| look.content == Occupant::Empty);
    attacked.retain(|&cell| queens.iter().any(|queen| entries.rules().are_rivals(*queen, cell)));
    scene.mark(&attacked, Marks::THREATENED);
}

/// The cells that hold this cell's number, in ink or in pencil.
pub fn matching(game: &Game, cell: Cell) -> Vec<Cell> {
    let values = game.entries().values();
    let Some(&number) = values.get(cell).filter(|&&number| number != 0) else { return Vec::new() };
    let has_it = |&other: &Cell| values[other] == number || game.marks()[other] >> number & 1 == 1;
    values.size().cells().filter(has_it).collect()
}

/// Lights the numbers that match the chosen cell's. A mistake keeps its own colour.
pub fn light_matching(scene: &mut Scene, game: &Game, chosen: Cell) {
    for cell in matching(game, chosen) {
        if !scene.looks[cell].marks.contains(Marks::CONFLICT) {
            scene.looks[cell].tint = MATCHING;
        }
    }
}

/// Tells what each unfinished line of a magic square is short of the constant.
pub fn note_lacks(scene: &mut Scene, entries: &Filling) {
    let values = entries.values();
    for sum in scene.sums.iter_mut().filter(|sum| sum.total.is_none()) {
        let so_far: i64 = sum.line.cells(values.size()).map(|cell| i64::from(values[cell])).sum();
        sum.lack = Some(entries.rules().constant() as i64 - so_far);
    }
}
