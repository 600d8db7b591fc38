//! What must hold of the readings of any text. The native tests use it too.

use quadrille::Puzzle;
use quadrille::core::read::{self, Role};

/// Every line is accounted for: in a board, named by a refusal, passed over as text, or with nothing to show.
pub fn assert_sound(puzzle: Puzzle, text: &str) {
    let (readings, lines) = (read::boards(puzzle, text), Vec::from_iter(read::lines(text)));
    assert!((1..=9).contains(&readings.len()), "{puzzle:?} {text:?}");
    for sheet in readings.iter().map(|reading| &reading.value) {
        assert_eq!(sheet.roles.len(), lines.len(), "{puzzle:?} {text:?}");
        assert!(sheet.refusal.is_some() || !sheet.boards.is_empty(), "{puzzle:?} {text:?}");
        assert!(sheet.boards.is_sorted_by_key(|board| board.lines.start), "{puzzle:?} {text:?}");
        let mut is_in_board = vec![false; lines.len()];
        sheet.boards.iter().for_each(|board| is_in_board[board.lines.clone()].fill(true));
        for ((line, role), is_in_board) in lines.iter().zip(&sheet.roles).zip(is_in_board) {
            let is_true = match role {
                Role::Board => is_in_board,
                Role::Text => !is_in_board,
                Role::Unread => sheet.refusal.is_some(),
                // A terminal's colours have digits that do not show.
                Role::Blank => {
                    is_in_board || line.contains('\x1b') || !line.contains(|c: char| c.is_ascii_digit())
                }
                _ => false,
            };
            assert!(is_true, "{puzzle:?} {line:?} is {role:?} in {text:?}");
        }
    }
}
