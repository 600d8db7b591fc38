//! A submission as a link, and back. A link that cannot hold it all says so.

use super::submission::{first_line, last_line};
use super::{Source, Submission, assignment, terms};
use crate::core::bounds::Bounds;
use crate::core::check::{Selection, WhichReading};
use crate::core::link::Link;
use crate::present::{Params, Profile, links};

/// Longer links are cut short by mail and chat programs.
const LONGEST_LINK: usize = 8000;
/// Text up to this many bytes is worth its room in the link.
const SHORT_TEXT: usize = 300;
const READING: Bounds = Bounds::new("Reading", 1, 9);

const NO_GRID: &str = "This grid is too long for a link, which holds 8,000 characters. Use Download text to keep it \
    or pass it on.";
const ONE_BOARD: &str = "The text is too long for a link, so the link holds only the board that is shown.";
const ONE_FILE: &str = "The link holds only the file that is shown.";

#[derive(Clone, PartialEq)]
pub struct Linked {
    pub link: Link,
    /// What the link leaves out.
    pub warning: Option<&'static str>,
}

impl Submission {
    pub fn from_link(params: &Params) -> Self {
        let (puzzle, position) = (params.route.puzzle, links::read_position(params));
        let mut submission = Self::new(puzzle, position.clone());
        if Profile::of(puzzle).has_sums {
            submission.terms = terms::from_link(params);
        }
        submission.is_compared = params.switch("compare").unwrap_or(false);
        submission.assignment = assignment::from_link(params);
        if let Some(text) = params.link.get("text").filter(|text| !text.trim().is_empty()) {
            submission.take_text(text.into());
            let reading = params.count("reading", READING).map(|number| WhichReading::Index(number - 1));
            let from = params.count("from", first_line(None));
            submission.selection = Selection {
                name: params.link.get("name").unwrap_or_default(),
                choice: reading.or(position.map(WhichReading::Like)).unwrap_or_default(),
                from,
                to: params.count("to", last_line(from)),
            };
        }
        submission
    }

    /// The link has the text where that fits and says more than the board does, and otherwise just the board.
    /// `is_plain` is whether the text gave one board, and nothing else to say.
    pub fn link(&self, has_board: bool, is_plain: bool) -> Linked {
        let position = &self.attempt.position;
        let bare = Link::to(&format!("{}/check", self.puzzle().slug()));
        let board =
            terms::add_to(if has_board { links::to_check(position) } else { bare.clone() }, self.terms);
        let whole = |link| Linked { link, warning: None };
        let part = |link, warning| Linked { link, warning: Some(warning) };

        let is_read = matches!(self.source, Source::Text | Source::Files(_));
        let needs_text = is_read && (!has_board || !is_plain || self.is_compared);
        let is_worth_room = is_read && self.text.len() <= SHORT_TEXT && *self.text != position.to_string();
        let with_text = ((needs_text || is_worth_room) && self.text.len() < LONGEST_LINK)
            .then(|| self.add_text(self.add_comparison(board.clone())));
        match with_text.filter(fits) {
            Some(link) if matches!(self.source, Source::Files(_)) => part(link, ONE_FILE),
            Some(link) => whole(link),
            None if !fits(&board) => part(bare, NO_GRID),
            // Without the comparison too: a mistake in the text would come back as a match.
            None if needs_text && has_board => part(board, ONE_BOARD),
            None => whole(self.add_comparison(board)),
        }
    }

    /// Whether a reload would bring back a text that has not been read.
    pub fn is_text_in_link(&self) -> bool {
        self.source != Source::Text || self.link(false, false).link.get("text").is_some()
    }

    fn add_comparison(&self, link: Link) -> Link {
        if self.is_compared { assignment::add_to(link, &self.assignment) } else { link }
    }

    fn add_text(&self, link: Link) -> Link {
        let Selection { name, choice, from, to } = &self.selection;
        let reading = if let WhichReading::Index(index) = choice { Some(index + 1) } else { None };
        link.with_some("name", Some(name).filter(|name| self.is_compared && !name.is_empty()))
            .with_some("reading", reading)
            .with_some("from", *from)
            .with_some("to", *to)
            .with("text", &self.text)
    }
}

pub(super) fn fits(link: &Link) -> bool {
    link.to_string().len() <= LONGEST_LINK
}
