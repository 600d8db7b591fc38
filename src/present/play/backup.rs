//! Everything that is stored, as one file. Loading it adds to what is here.

use super::{Finish, SavedGames, Storage, finish, saved};
use crate::core::play::Save;
use crate::present::words::count;

pub const FILE_NAME: &str = "quadrille_games.txt";
/// More than any browser's local storage holds.
pub const MOST_BYTES: usize = 16 << 20;

const HEADING: &str = "Quadrille games, format ";
const FORMAT: &str = "1";
const PREFERENCES: &str = "quadrille.v1.";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("This is not a file of Quadrille games. Choose one that “Save to a file” made.")]
    Foreign,
    #[error("This file is from a newer Quadrille. Reload the page, and try again.")]
    Newer,
    #[error("The browser’s storage is blocked or full, so not all of the file was loaded.")]
    NoRoom,
}

/// A heading, then a line for each key: the key, a space, and its value.
pub fn write(storage: &dyn Storage) -> String {
    let mut file = format!("{HEADING}{FORMAT}\n");
    for key in
        [saved::PREFIX, finish::PREFIX, PREFERENCES].into_iter().flat_map(|prefix| storage.keys(prefix))
    {
        file.extend(storage.load(&key).map(|value| format!("{key} {value}\n")));
    }
    file
}

/// Loads a file, and says what it held.
pub fn load(storage: &dyn Storage, file: &str) -> Result<String, Refusal> {
    let mut lines =
        file.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
    match lines.next().and_then(|heading| heading.strip_prefix(HEADING)) {
        Some(FORMAT) => {}
        Some(_) => return Err(Refusal::Newer),
        None => return Err(Refusal::Foreign),
    }
    let (mut games, mut finishes, mut unread, mut has_two) = (0, 0, 0, false);
    for line in lines {
        let (key, value) = line.split_once(' ').unwrap_or_default();
        let is_kept = if let Some(save) = Save::decode(value) {
            games += 1;
            let saves = SavedGames::new(save.kind.puzzle(), storage);
            let is_kept = saves.merge(&save);
            has_two |= saves.has_two(&save);
            is_kept
        } else if let Some(finish) = Finish::decode(value) {
            finishes += 1;
            finish.keep(storage)
        } else if key.starts_with(PREFERENCES) {
            storage.load(key).is_some() || storage.save(key, value)
        } else {
            unread += 1;
            true
        };
        if !is_kept {
            return Err(Refusal::NoRoom);
        }
    }
    let mut said = format!("Loaded {} and {}.", count(games, "game"), count(finishes, "result"));
    if has_two {
        said += " Where a game had two saves, the later opens, and the earlier is under Unfinished games.";
    }
    Ok(if unread == 0 { said } else { format!("{said} {} could not be read.", count(unread, "line")) })
}
