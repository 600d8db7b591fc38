//! Check, for all the puzzles: bring a grid, and see what is wrong with it.

pub mod assignment;
mod card;
mod entry;
mod link;
mod marks;
mod overview;
mod question;
mod reading;
mod report;
mod submission;
mod terms;
pub mod typing;
mod view;

pub use card::{Card, show};
pub use entry::Entry;
pub use overview::commonest_first;
pub use question::{Brought, Question};
pub use report::Report;
pub use submission::{Source, Submission};
pub use terms::{RULES, rule_names};
pub use view::{ListedBoard, TextLine, text_lines};

use crate::core::puzzle::Puzzle;

/// The line under the title, and how the page works.
pub fn introduction(puzzle: Puzzle) -> (&'static str, &'static [&'static str]) {
    match puzzle {
        Puzzle::Regions => (
            "Stuck on a puzzle from somewhere else? Paste, drop or open a screenshot, and ask for a hint.",
            HOW_REGIONS,
        ),
        Puzzle::Queens | Puzzle::Magic | Puzzle::Latin => {
            ("Paste a program’s output, type in a puzzle, or open a class’s files.", HOW)
        }
    }
}

const HOW_REGIONS: &[&str] = &[
    "A screenshot is read on your device, and goes nowhere. It must show the whole board, with its lines. Crowns \
     become queens, and crosses are left out. To mend a square, choose a letter and click it, or type the letter.",
    "Or paste a row on each line, with a letter, a number or a coloured square for each region. Among capital \
     letters, a small one has a queen.",
    "Hint names any queen that is wrong. If none is, it gives one step of reasoning, and never the whole answer.",
];

const HOW: &[&str] = &[
    "Paste what your program printed, prompts and all, with one board or thousands. A dot or an empty field is an \
     empty cell. To mark a class, open its files, its folder or its zip. Nothing is run, and nothing leaves your device.",
    "Compare sets the output beside the assignment’s: the Siamese square, the cyclic square, or a drawn board and its \
     word on safety. It names a wrong rule only if a program with that rule would print exactly the same.",
    "You can also change the board itself: click for a queen, or choose a cell and type, with Space or Enter \
     to go on. Point at a fault to light its cells.",
    "A magic square may hold negative numbers, decimals of up to 6 places, and fractions whose common denominator \
     is up to 1,000,000. In a cell, type one and a half as 1.5, 3/2 or 1+1/2.",
];

/// Famous squares to try.
pub fn gallery(puzzle: Puzzle) -> &'static [(&'static str, &'static str, &'static str)] {
    match puzzle {
        Puzzle::Magic => &GALLERY,
        Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => &[],
    }
}

/// Each square's name, where it is from, and its rows.
const GALLERY: [(&str, &str, &str); 5] = [
    ("Lo Shu", "Ancient China", "4 9 2\n3 5 7\n8 1 6"),
    ("Dürer", "Melencolia I, 1514", "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"),
    ("Khajuraho", "A Jain temple in India", "7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4"),
    ("Sagrada Família", "Subirachs, in Barcelona", "1 14 14 4\n11 7 6 9\n8 10 10 5\n13 2 3 15"),
    (
        "Franklin’s 8×8",
        "Published in 1769",
        "52 61 4 13 20 29 36 45\n14 3 62 51 46 35 30 19\n53 60 5 12 21 28 37 44\n11 6 59 54 43 38 27 22\n\
         55 58 7 10 23 26 39 42\n9 8 57 56 41 40 25 24\n50 63 2 15 18 31 34 47\n16 1 64 49 48 33 32 17",
    ),
];
