//! How a text was read, in words.

use crate::core::read::{Move, Reading, Role, Sheet};
use crate::present::words::{capital, count, grouped};

/// "5×5; skipped 2 lines of text; took 0 for an empty cell".
pub fn summary(reading: &Reading<Sheet>) -> String {
    let skipped = reading.value.roles.iter().filter(|&&role| role == Role::Text).count();
    let mut parts = vec![boards(&reading.value)];
    parts.extend((skipped > 0).then(|| format!("skipped {} of text", count(skipped, "line"))));
    let moves = reading.moves.iter().filter(|&&step| step != Move::KeepEdges);
    parts.extend(moves.filter_map(|&step| Some(words(step)?.done)));
    parts.join("; ")
}

/// The label of the button that chooses a reading in place of the one that was `taken`.
pub fn offer(reading: &Reading<Sheet>, taken: &Reading<Sheet>) -> String {
    if reading.value.refusal.is_some() {
        return "Leave those lines out".to_owned();
    }
    let own = reading.moves.iter().filter(|step| !taken.moves.contains(step));
    let offers: Vec<String> = own.filter_map(|&step| words(step)?.offer).collect();
    match &offers[..] {
        [] => format!("Read as {}", boards(&reading.value)),
        _ => capital(offers.join(", and ")),
    }
}

/// "8×8", "92 boards of 8×8" or "3 boards".
fn boards(sheet: &Sheet) -> String {
    let mut sizes = sheet.boards.iter().map(|board| board.content.size());
    let common_size = sizes.next().filter(|&first| sizes.all(|size| size == first));
    match (sheet.boards.len() as u64, common_size) {
        (1, Some(size)) => size.to_string(),
        (boards, Some(size)) => format!("{} boards of {size}", grouped(boards)),
        (boards, None) => format!("{} boards", grouped(boards)),
    }
}

struct Wording {
    done: String,
    /// How to ask for the move, if a person might.
    offer: Option<String>,
}

/// A move that goes without saying has no words.
fn words(step: Move) -> Option<Wording> {
    use Move::*;
    let done = |done: &str| Some(Wording { done: done.to_owned(), offer: None });
    let both =
        |done: &str, offer: &str| Some(Wording { done: done.to_owned(), offer: Some(offer.to_owned()) });
    let taken =
        |mark: &str, what: &str| both(&format!("took {mark} for {what}"), &format!("read {mark} as {what}"));
    match step {
        SkipRepeat => done("skipped a list that repeats the drawing"),
        Unspaced => both("took each character for a cell", "read each character as a cell"),
        FixedWidth => both("cut the numbers at equal widths", "cut the numbers at equal widths"),
        Fen => done("took it for FEN"),
        DropPrompt => done("dropped the prompt before the first row"),
        DropFrame => both("dropped the frame", "drop the frame"),
        DropHeader => both("dropped the column labels", "drop the column labels"),
        DropLabels => both("dropped the row labels", "drop the row labels"),
        DropSums => both("took the margins for totals", "read the margins as totals"),
        KeepEdges => both("kept the edges as cells", "keep the edges as cells"),
        Fold => both("cut one list into rows", "cut one list into rows"),
        Unstack => both("parted boards that are one below another", "part the rows into squares"),
        Plan => both("took each row for a participant", "read each row as a participant"),
        SideBySide => both("parted boards that are side by side", "read boards side by side"),
        Records => done("took each line for a row, a column and a value"),
        Columns => both("took each number for the column of a queen", "read the numbers as columns"),
        Transpose => both("read the lists downwards", "read the lists downwards"),
        SizeFirst => taken("the first number", "the size"),
        Pairs => taken("each pair", "a row and a column"),
        ChessSquares(side) => both("put a1 at the bottom left", &format!("make the board {side}×{side}")),
        GuessSize => both("made the board as small as it can be", "make the board as small as it can be"),
        CountFrom(first) => both(&format!("counted from {first}"), &format!("count from {first}")),
        AsEmpty(mark) => taken(mark, "an empty cell"),
        AsNumber(mark) => taken(mark, "a number"),
        AsSymbol(mark) => taken(mark, "a symbol"),
        AsQueen(mark) => taken(&mark.to_string(), "a queen"),
        AsDecimal(mark) => taken(&format!("“{mark}”"), "a decimal mark"),
        AsThousands(mark) => taken(&format!("“{mark}”"), "a mark for thousands"),
        DropMeasurements => done("dropped the measurements"),
        SkipText | SkipAside | Unread | Words | TitleAsRow | RuleAsRow | NumbersOnly | DropSeparators
        | LabelsLikeCells | Unfold | IgnoreGroups | NotSquare | FirstRows | Tiny | LoneCell | OtherOrder
        | Narrow | OnlyCounts | MixedNumbers | Doubtful | Unlikely => None,
    }
}
