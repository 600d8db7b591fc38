//! Which game a link opens.

use super::request::givens_key;
use super::{Day, Request, SavedGames};
use crate::core::grid::Cell;
use crate::core::play::{BadFilling, Filling, Kind};
use crate::core::puzzle::Puzzle;
use crate::present::{Params, links};

/// Where a game's givens come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Givens {
    OfSeed,
    These(Filling),
    /// The link may have been cut short. It was, if this text is how the seed's own givens begin.
    Doubtful(String, Result<Filling, BadFilling>),
    /// The seed is for another generator, and here would give another puzzle than the one that was shared.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub request: Request,
    pub givens: Givens,
    /// The queens that the player had placed elsewhere.
    pub queens: Vec<Cell>,
    /// The link names no game.
    pub is_bare: bool,
}

impl Opening {
    /// The link's givens, or else its seed.
    pub fn from_link(params: &Params, saves: &SavedGames, today: Day) -> Self {
        let (puzzle, mut request) = (params.route.puzzle, Request::from_link(params));
        let (key, has) = (givens_key(puzzle), |key| params.link.get(key).is_some());
        if !["size", "level", "seed", key].into_iter().any(has) {
            return Self::bare(puzzle, saves, today);
        }

        let parse = |text: &str| Filling::from_link(puzzle, request.kind.size(), text);
        let knows_seed = params.unknown_version().is_none();
        let is_saved = |text: &str| parse(text).is_ok_and(|givens| saves.find(request, &givens).is_some());
        let may_be_cut = |text: &String| knows_seed && has("seed") && !has("end") && !is_saved(text);
        let givens = match params.link.get(key).filter(may_be_cut) {
            Some(text) => Givens::Doubtful(text.clone(), parse(&text)),
            None => match params.read(key, parse) {
                Some(givens) => Givens::These(givens),
                None if knows_seed => Givens::OfSeed,
                None => Givens::Unknown,
            },
        };
        if matches!(givens, Givens::These(_)) && !has("seed") {
            request.seed = Request::BROUGHT;
        }
        let placed =
            (puzzle == Puzzle::Regions && has("queens")).then(|| links::read_regions(params)).flatten();
        Self {
            queens: placed.map_or(Vec::new(), |board| board.queens().to_vec()),
            ..Self::of(request, givens)
        }
    }

    pub fn of(request: Request, givens: Givens) -> Self {
        Self { request, givens, queens: Vec::new(), is_bare: false }
    }

    /// The game under way, or else today's.
    pub fn bare(puzzle: Puzzle, saves: &SavedGames, today: Day) -> Self {
        let (request, givens) = match saves.latest() {
            Some(save) => (Request::from(&save), Givens::These(save.game.givens().clone())),
            None => (Request::daily(puzzle, today), Givens::OfSeed),
        };
        Self { is_bare: true, ..Self::of(request, givens) }
    }

    /// The givens, as far as they are known before the worker is asked.
    pub fn board(&self) -> Option<&Filling> {
        match &self.givens {
            Givens::These(givens) | Givens::Doubtful(_, Ok(givens)) => Some(givens),
            Givens::OfSeed | Givens::Doubtful(_, Err(_)) | Givens::Unknown => None,
        }
    }
}

impl Request {
    /// Givens tell their own size, whatever the link says. If it says another, they are not its seed's.
    #[must_use]
    pub fn sized_for(self, givens: &Filling) -> Self {
        let seed = if givens.side() == self.kind.size() { self.seed } else { Self::BROUGHT };
        Self { kind: Kind::of(givens, self.kind.level()), seed }
    }
}
