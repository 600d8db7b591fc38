//! Everything that the reader may do to a text, and the one table of what it costs.
//!
//! A cost may depend on the form of the text and on what was asked for, but never on whether an answer is right.

/// Readings whose costs differ by less than this are about as likely.
pub(super) const NEAR: i32 = 4;

/// A step on the way from a text to its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A title, a prompt or a lone value was passed over.
    SkipText,
    /// A few values with a title were passed over.
    SkipAside,
    /// A line that looks like data is in no board.
    Unread,
    /// A list that only repeats the drawing beside it was passed over.
    SkipRepeat,

    /// Each character is a cell.
    Unspaced,
    /// Numbers that touch were cut at equal widths.
    FixedWidth,
    /// A whole number and the fraction after it are one cell.
    MixedNumbers,
    /// Words are cells.
    Words,
    /// A line that looks like a title is a row.
    TitleAsRow,
    /// Lines that look like rules are rows of empty cells.
    RuleAsRow,
    /// Only the numbers of a sentence count.
    NumbersOnly,
    /// A position in Forsyth–Edwards notation.
    Fen,

    /// A prompt ran into the first row.
    DropPrompt,
    /// A comment mark, a frame or an empty margin.
    DropFrame,
    /// The same mark between all the cells.
    DropSeparators,
    /// A row that labels the columns.
    DropHeader,
    /// A column that labels the rows.
    DropLabels,
    /// What was dropped as labels could be cells.
    LabelsLikeCells,
    /// Totals in the margins.
    DropSums,
    /// What looks like labels, totals or a frame was kept as cells.
    KeepEdges,

    /// Groups on one line are rows.
    Unfold,
    /// One list was cut into rows.
    Fold,
    /// A new square begins after as many rows as there are columns.
    Unstack,
    /// Squares stand side by side.
    SideBySide,
    /// There is a line for each cell, with its row and column.
    Records,
    /// Groups within a row were ignored.
    IgnoreGroups,
    /// The rows make no square.
    NotSquare,
    /// The rows are an experiment's, one for each participant.
    Plan,
    /// The rows are the first of a square.
    FirstRows,
    /// A square has only one or two rows.
    Tiny,
    /// One cell alone is a board.
    LoneCell,
    /// The board is not of the order that was asked for.
    OtherOrder,

    /// A list gives the column of each row's queen.
    Columns,
    /// The lists run down the page.
    Transpose,
    /// A list begins with its size.
    SizeFirst,
    /// The numbers of a list reach no more than half of the board.
    Narrow,
    /// A list only counts, as the labels of columns do.
    OnlyCounts,
    /// Pairs give the row and the column of each queen.
    Pairs,
    /// Chess squares, such as `b4`, on a board of this size.
    ChessSquares(u8),
    /// Nothing says how large the board is, so it is as small as can be.
    GuessSize,
    /// Rows and columns count from this.
    CountFrom(u8),

    /// This mark is an empty cell.
    AsEmpty(&'static str),
    /// This mark is a number.
    AsNumber(&'static str),
    /// This mark is a symbol.
    AsSymbol(&'static str),
    /// This mark is the queen.
    AsQueen(char),
    /// This mark is a decimal mark.
    AsDecimal(char),
    /// This mark groups thousands.
    AsThousands(char),
    /// The measurement after each symbol was dropped.
    DropMeasurements,
    /// The choice beside it is only a little less likely than another.
    Doubtful,
    /// The choice beside it is much less likely than another.
    Unlikely,
}

impl Move {
    pub(super) fn cost(self) -> i32 {
        match self {
            Self::Columns
            | Self::Pairs
            | Self::ChessSquares(_)
            | Self::CountFrom(_)
            | Self::Fen
            | Self::Records => 0,
            Self::AsEmpty(_) | Self::AsNumber(_) | Self::AsSymbol(_) | Self::AsQueen(_) => 0,
            Self::AsDecimal(_) | Self::AsThousands(_) | Self::DropMeasurements => 0,
            Self::Unspaced | Self::SkipRepeat => 0,
            Self::SkipText | Self::DropPrompt | Self::DropFrame | Self::DropSeparators | Self::Unfold => 1,
            Self::DropHeader | Self::DropLabels | Self::DropSums | Self::SideBySide => 1,
            Self::Words | Self::MixedNumbers | Self::SizeFirst | Self::Plan | Self::Doubtful => 2,
            Self::Fold | Self::Unstack => 3,
            Self::SkipAside | Self::OtherOrder | Self::RuleAsRow | Self::FixedWidth => 5,
            Self::TitleAsRow | Self::Transpose | Self::NumbersOnly | Self::OnlyCounts | Self::Unlikely => 6,
            Self::IgnoreGroups | Self::Tiny => 8,
            Self::NotSquare | Self::FirstRows => 12,
            Self::Narrow => 14,
            Self::KeepEdges => 18,
            Self::Unread => 40,
            // Only a person may choose these.
            Self::LoneCell | Self::GuessSize | Self::LabelsLikeCells => 100_000,
        }
    }

    /// Whether a reading with this move is worth offering even when it is not near.
    pub(super) fn is_offered(self) -> bool {
        matches!(
            self,
            Self::AsEmpty(_)
                | Self::AsNumber(_)
                | Self::AsSymbol(_)
                | Self::AsQueen(_)
                | Self::AsDecimal(_)
                | Self::AsThousands(_)
                | Self::CountFrom(_)
                | Self::ChessSquares(_)
                | Self::Plan
                | Self::KeepEdges
                | Self::LabelsLikeCells
                | Self::LoneCell
                | Self::GuessSize
        )
    }
}

pub(super) fn cost(moves: &[Move]) -> i32 {
    moves.iter().map(|step| step.cost()).sum()
}

/// Adds those that are not there yet.
pub(super) fn add(moves: &mut Vec<Move>, more: &[Move]) {
    for step in more {
        if !moves.contains(step) {
            moves.push(*step);
        }
    }
}
