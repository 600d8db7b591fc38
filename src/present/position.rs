//! A position of any puzzle, shown, judged and written down.

use super::{Scene, Shown, latin, magic, queens, regions};
use crate::core::grid::{Cell, Grid, Size};
use crate::core::puzzle::{Position, Terms};
use crate::core::text::write;

/// Everything that there is to show and say about a position.
pub fn examine(position: &Position, terms: Terms) -> Shown {
    match position {
        Position::Queens(board) => queens::examine(board, true),
        Position::Regions(board) => regions::examine(board, true),
        Position::Magic(draft) => magic::examine(draft, terms),
        Position::Latin(draft) => latin::examine(draft),
    }
}

/// The cells to light while one is pointed at.
pub fn related(position: &Position, cell: Cell) -> Vec<Cell> {
    match position {
        Position::Queens(board) => board.attacked_from(cell),
        Position::Regions(board) => board.attacked_from(cell),
        Position::Magic(_) => Vec::new(),
        Position::Latin(draft) => latin::twins(draft, cell),
    }
}

/// A board in its text forms.
#[derive(Clone, Default)]
pub struct TextFile {
    /// The file's name, without an extension.
    pub stem: String,
    pub text: String,
    pub table: Grid<String>,
}

impl TextFile {
    /// A square that is not yet finished must not be handed in under the finished one's name.
    #[must_use]
    pub fn unfinished_if(self, is_unfinished: bool) -> Self {
        const SUFFIX: &str = "_unfinished";
        let needs_suffix = is_unfinished && !self.stem.ends_with(SUFFIX);
        Self { stem: self.stem + if needs_suffix { SUFFIX } else { "" }, ..self }
    }

    /// The table in LaTeX. Only the scene can tell a fraction from a symbol that looks like one.
    pub fn latex(&self, scene: &Scene) -> String {
        if scene.notation.is_whole() {
            write::latex(&self.table)
        } else {
            write::latex_of_numbers(&self.table)
        }
    }
}

impl From<&Position> for TextFile {
    fn from(position: &Position) -> Self {
        let Size { rows, cols } = position.size();
        let stem = match position {
            Position::Queens(_) => format!("queens_{rows}x{cols}"),
            Position::Regions(_) => format!("regions_{rows}"),
            Position::Magic(_) => format!("magic_square_{rows}"),
            Position::Latin(_) => format!("latin_square_{rows}"),
        };
        let has_gaps = matches!(position, Position::Magic(_) | Position::Latin(_))
            && position.filled().len() < rows * cols;
        Self { stem, text: position.to_string(), table: position.table() }.unfinished_if(has_gaps)
    }
}
