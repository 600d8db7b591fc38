//! What differs between the puzzles on the page, in one place for each.

use crate::core::puzzle::Puzzle;

/// How something is put in a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// A press puts a queen there, or takes her off.
    Toggle,
    /// A press chooses the cell, and keys fill it.
    Typing,
}

pub struct Profile {
    /// In the masthead.
    pub name: &'static str,
    /// At the top of a worksheet.
    pub heading: &'static str,
    /// In the empty paste box.
    pub example: &'static str,
    /// What a player fills in, one at a time.
    pub piece: &'static str,
    /// What a player's notes are called.
    pub notes: &'static str,
    pub input: Input,
    pub is_chequered: bool,
    /// Whether rows and columns are set apart.
    pub is_rectangle: bool,
    /// Whether its lines add up to something.
    pub has_sums: bool,
}

const QUEENS: Profile = Profile {
    name: "Queens",
    heading: "Queens",
    example: ". Q . .\n. . . Q\nQ . . .\n. . Q .",
    piece: "queen",
    notes: "Crosses",
    input: Input::Toggle,
    is_chequered: true,
    is_rectangle: true,
    has_sums: false,
};

const REGIONS: Profile = Profile {
    name: "Regions",
    heading: "Regions",
    example: "AABB\nCABB\nCCBB\nCCDD",
    is_rectangle: false,
    ..QUEENS
};

const MAGIC: Profile = Profile {
    name: "Magic",
    heading: "Magic squares",
    example: "8 1 6\n3 5 7\n4 9 2",
    piece: "cell",
    notes: "Pencil marks",
    input: Input::Typing,
    is_chequered: false,
    is_rectangle: false,
    has_sums: true,
};

const LATIN: Profile = Profile {
    name: "Latin",
    heading: "Latin squares",
    example: "A B C\nB C A\nC A B",
    piece: "cell",
    notes: "Pencil marks",
    input: Input::Typing,
    is_chequered: false,
    is_rectangle: false,
    has_sums: false,
};

impl Profile {
    pub fn of(puzzle: Puzzle) -> &'static Self {
        match puzzle {
            Puzzle::Queens => &QUEENS,
            Puzzle::Regions => &REGIONS,
            Puzzle::Magic => &MAGIC,
            Puzzle::Latin => &LATIN,
        }
    }
}
