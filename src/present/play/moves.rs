//! What clicks, drags and keys do to a game.

use crate::core::grid::Cell;
use crate::core::play::Game;
use crate::present::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// With 0, the cell is emptied.
    Enter(Cell, u8),
    ToggleMark(Cell, u8),
}

impl Move {
    pub fn of_number(cell: Cell, value: u8, is_pencil: bool) -> Self {
        if is_pencil && value > 0 { Self::ToggleMark(cell, value) } else { Self::Enter(cell, value) }
    }

    /// A press on a queens board puts or takes a queen, or a cross. With `crosses_first`, presses go
    /// round from empty to a cross, a queen, and empty again.
    pub fn of_press(game: &Game, cell: Cell, is_pencil: bool, crosses_first: bool) -> Self {
        let queens = game.entries().values()[cell];
        let is_bare = queens == 0 && game.marks()[cell] == 0;
        if is_pencil || crosses_first && is_bare {
            Self::ToggleMark(cell, 1)
        } else {
            Self::Enter(cell, 1 - queens)
        }
    }

    /// Why it cannot be made.
    pub fn refusal(self, game: &Game) -> Option<String> {
        let (Self::Enter(cell, value) | Self::ToggleMark(cell, value)) = self;
        let greatest = game.givens().greatest();
        if !game.is_open(cell) {
            Some("That one is given. Choose another cell.".to_owned())
        } else if value > greatest || matches!(self, Self::ToggleMark(_, 0)) {
            Some(format!("The numbers here go from 1 to {greatest}."))
        } else {
            None
        }
    }

    /// A move that would be refused changes nothing.
    pub fn make(self, game: &mut Game) {
        match self {
            Self::Enter(cell, value) => game.enter(cell, value),
            Self::ToggleMark(cell, value) => game.toggle_mark(cell, value),
        }
    }
}

/// A drag across a queens board. It crosses squares out, or, if it began on a cross, rubs crosses out.
#[derive(Clone, Debug)]
pub struct Drag {
    path: Vec<Cell>,
    marks: u64,
}

impl Drag {
    pub fn new(game: &Game, start: Cell) -> Self {
        let is_crossed = game.marks().get(start) == Some(&Game::CROSS);
        Self { path: vec![start], marks: if is_crossed { 0 } else { Game::CROSS } }
    }

    /// Goes on to a square, by way of those that a quick hand skipped. It says whether it moved.
    pub fn reach(&mut self, to: Cell) -> bool {
        let from = self.path[self.path.len() - 1];
        self.path.extend(from.way_to(to));
        from != to
    }

    /// Until it leaves its first square, it may be a tap.
    pub fn has_moved(&self) -> bool {
        self.path.len() > 1
    }

    /// Queens on the way stay as they are.
    pub fn make(&self, game: &mut Game) {
        self.path.iter().for_each(|&cell| game.set_marks(cell, self.marks));
    }
}

/// The keypad: each number that the givens have not used up. Keys keep their places as they are spent.
pub fn keys(game: &Game, chosen: Cell) -> Vec<Key> {
    let key = |value: u8| Key {
        is_spent: game.entries().is_used_up(value),
        is_noted: game.marks()[chosen] >> value & 1 == 1,
        ..Key::new(&value.to_string(), &value.to_string())
    };
    let wanted = (1..=game.givens().greatest()).filter(|&value| !game.givens().is_used_up(value));
    wanted.map(key).chain([Key::new("0", "Erase")]).collect()
}
