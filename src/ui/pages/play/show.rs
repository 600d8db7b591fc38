//! A game, shown and judged.

use super::coach::mistakes;
use super::session::Round;
use crate::core::grid::Grid;
use crate::core::play::Game;
use crate::core::puzzle::Puzzle;
use crate::core::text::prose::list;
use crate::ui::board::{Content, Look, Marks, Scene};
use crate::ui::controls::{Judgement, Tone};
use crate::ui::words::{self, count};

/// The board alone, as on paper: no tints, no sums, and nothing that gives a mistake away.
pub fn plain(game: &Game) -> Scene {
    let entries = game.entries();
    let is_queens = entries.puzzle() == Puzzle::Queens;
    let looks = Grid::from_fn(entries.values().size(), |cell| {
        let content = match (entries.values()[cell], game.marks()[cell], is_queens) {
            (0, 0, _) => return Look::default(),
            (0, _, true) => return Content::Cross.into(),
            (0, marks, false) => return Content::Notes(marks).into(),
            (_, _, true) => Content::Queen,
            (value, ..) => Content::Number(value.into()),
        };
        Look { marks: if game.is_open(cell) { Marks::ENTERED } else { Marks::GIVEN }, ..content.into() }
    });
    Scene { looks, is_chequered: is_queens, widest: entries.greatest().to_string().len(), ..Scene::default() }
}

pub fn scene(round: &Round, shows_mistakes: bool) -> Scene {
    let (mut scene, entries) = (plain(&round.game), round.game.entries());
    let (checked, _) = words::examine(
        &entries.position(),
        (entries.puzzle() == Puzzle::Magic).then(|| entries.constant() as i64),
    );
    scene.is_won = round.solution.as_ref() == Some(entries);
    (scene.sums, scene.widest_sum) = (checked.sums, checked.widest_sum);
    if shows_mistakes {
        scene.mark(&mistakes(round), Marks::CONFLICT);
        scene.strokes = checked.strokes;
    } else {
        scene.sums.iter_mut().for_each(|sum| sum.is_wrong = false);
    }
    scene
}

pub fn judge(round: &Round, shows_mistakes: bool, time: impl FnOnce() -> Option<String>) -> Judgement {
    let (entries, wrong) = (round.game.entries(), mistakes(round));
    let (_, checked) = words::examine(&entries.position(), None);
    let to_go = count(entries.to_go(), if entries.puzzle() == Puzzle::Queens { "queen" } else { "cell" });
    let (tone, headline) = match &round.solution {
        None => (Tone::Plain, "No game yet.".to_owned()),
        Some(solution) if solution == entries => (
            Tone::Won,
            time().map_or("Solved! Well done.".to_owned(), |time| format!("Solved in {time}! Well done.")),
        ),
        _ if shows_mistakes && !wrong.is_empty() => {
            (Tone::Bad, format!("{}, at {}.", count(wrong.len(), "mistake"), list(&wrong)))
        }
        _ if entries.to_go() == 0 => (Tone::Bad, "Not right yet. Look again, or ask for a hint.".to_owned()),
        _ => (Tone::Plain, format!("{to_go} to go.")),
    };
    Judgement { tone, headline, findings: Vec::new(), ..checked }
}

/// "3:07".
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
