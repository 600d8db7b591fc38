//! A worksheet to print: numbered puzzles, then their key.

mod figure;
mod numbers;
mod wording;

pub use figure::Figure;
use figure::Place;
pub use numbers::{NUMBERS, School};
use serde::{Deserialize, Serialize};
pub use wording::{Phrase, Printed, Wording};

use super::play::Request;
use super::words::count;
use super::{Field, Params, Profile, magic};
use crate::core::bounds::Bounds;
use crate::core::link::Link;
use crate::core::play::{Deal, Homework, Kind, Level, Question};
use crate::core::rng::SEED;

const PUZZLES: Bounds = Bounds::new("Puzzles", 1, 60);

/// What the teacher has asked for.
#[derive(Clone, PartialEq)]
pub struct Worksheet {
    pub request: Request,
    pub count: usize,
    pub wording: Wording,
    pub school: School,
}

/// One printed page.
pub struct Sheet {
    pub heading: Printed,
    /// A key has no line for a name.
    pub name: Option<Printed>,
    /// How many figures a full page has.
    pub holds: usize,
    pub has_working: bool,
    pub instruction: Printed,
    pub figures: Vec<Figure>,
}

/// A puzzle for a worksheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Made {
    Deal(Deal),
    Question(Question),
}

impl Worksheet {
    pub const COUNT: Field<Self> = Field {
        bounds: |_| PUZZLES,
        get: |sheet| Some(sheet.count.to_string()),
        set: |sheet, typed| typed.count().map(|count| sheet.count = count),
    };
    pub const SEED: Field<Self> = Field {
        bounds: |_| SEED,
        get: |sheet| Some(sheet.request.seed.to_string()),
        set: |sheet, typed| typed.number().map(|seed| sheet.request.seed = seed as u64),
    };
    pub const LARGEST: Field<Self> = Field {
        bounds: |sheet| Homework::largest_bounds(sheet.request.kind.size()),
        get: |sheet| {
            Some(sheet.school.largest.unwrap_or(Homework::usual_span(sheet.request.kind)).to_string())
        },
        set: |sheet, typed| typed.number().map(|largest| sheet.school.largest = Some(largest)),
    };

    pub fn from_link(params: &Params) -> Self {
        let request = Request::from_link(params);
        let has_sums = Profile::of(request.kind.puzzle()).has_sums;
        Self {
            request,
            school: if has_sums { School::from_link(params, request.kind) } else { School::default() },
            count: params.count("count", PUZZLES).unwrap_or(6),
            wording: Wording::from_link(params),
        }
    }

    pub fn link(&self) -> Link {
        self.wording.add_to(self.school.add_to(self.request.link("worksheet").with("count", self.count)))
    }

    /// A larger square may need a larger largest number.
    pub fn set_kind(&mut self, kind: Kind) {
        self.request.kind = kind;
        let least = Homework::largest_bounds(kind.size()).min();
        self.school.largest = self.school.largest.map(|largest| largest.max(least));
    }

    /// What is printed for a phrase that the teacher leaves alone. There is none if these sheets do not have it.
    pub fn usual(&self, phrase: Phrase) -> Option<String> {
        let (profile, is_homework) =
            (Profile::of(self.request.kind.puzzle()), self.school.numbers().is_some());
        let usual = match phrase {
            Phrase::Title => profile.heading,
            Phrase::Name => "Name:",
            Phrase::Instruction => &self.instruction(),
            Phrase::Puzzle => "Puzzle #",
            Phrase::Total if is_homework => "Each line adds up to #.",
            Phrase::Unused if profile.has_sums && !is_homework => "Use: #",
            Phrase::Total | Phrase::Unused => return None,
            Phrase::Key => "Answer key: #",
            Phrase::KeyNote => {
                &format!("{}, seed {}. The answers are ringed.", self.request.name(), self.request.seed)
            }
            Phrase::Answer => "Answer #",
        };
        Some(usual.to_owned())
    }

    fn printed(&self, phrase: Phrase) -> Printed {
        let own = self.wording.own(phrase);
        let is_own = !own.trim().is_empty();
        Printed { text: if is_own { own.to_owned() } else { self.usual(phrase).unwrap_or_default() }, is_own }
    }

    fn heading(&self, is_key: bool) -> Printed {
        let title = self.printed(Phrase::Title);
        if !is_key {
            return title;
        }
        let heading = self.printed(Phrase::Key).filled(&title.text);
        Printed { is_own: heading.is_own || title.is_own, ..heading }
    }

    /// What fits on both A4 and Letter, with cells large enough to write in.
    fn per_sheet(&self, is_key: bool) -> usize {
        let size = self.request.kind.size();
        let is_reasoned = self.school.numbers().is_none() && self.request.kind.level() > Level::Easy;
        match (is_key, size > 9) {
            // Reasoning about pairs and triples takes more steps, and longer ones.
            (true, _) if self.school.shows_working && is_reasoned && size > 3 => 1 + usize::from(size == 4),
            (true, _) if self.school.shows_working => match size {
                ..=3 => 4,
                4 => 3,
                _ => 2,
            },
            (true, false) if size > 4 && self.school.numbers().is_some() => 6,
            (false, true) => 4,
            (false, false) | (true, true) => 6,
            (true, false) => 12,
        }
    }

    pub fn sheets(&self, made: &[Made]) -> Vec<Sheet> {
        let width = |made: &Made| match made {
            Made::Deal(_) => 0,
            Made::Question(question) => magic::bare(&question.solution).widest,
        };
        let widest = made.iter().map(width).max().unwrap_or(0);
        let mut sheets = Vec::new();
        for is_key in [false, true] {
            let (holds, has_working) = (self.per_sheet(is_key), is_key && self.school.shows_working);
            let figure = |(made, number): (&Made, usize)| {
                let place = Place { number, is_key, worksheet: self, widest };
                match made {
                    Made::Deal(deal) => place.of_deal(deal),
                    Made::Question(question) => place.of_question(question),
                }
            };
            for (page, made) in made.chunks(holds).enumerate() {
                let figures = made.iter().zip(page * holds + 1..).map(figure).collect();
                sheets.push(Sheet {
                    heading: self.heading(is_key),
                    name: (!is_key).then(|| self.printed(Phrase::Name)),
                    holds,
                    has_working,
                    instruction: self.printed(if is_key { Phrase::KeyNote } else { Phrase::Instruction }),
                    figures,
                });
            }
        }
        sheets
    }

    fn instruction(&self) -> String {
        const FILL: &str =
            "Fill the gaps, so that every row, column and long diagonal of a square adds up to";
        match self.school.numbers() {
            None => self.request.rule(),
            Some(_) if self.school.hides_sum => format!("{FILL} the same. Find that total first."),
            Some(_) => format!("{FILL} its total."),
        }
    }

    pub fn progress(&self, made: usize) -> String {
        format!("Making puzzle {} of {}…", (made + 1).min(self.count), self.count)
    }

    pub fn summary(&self, made: usize) -> String {
        let pages = |is_key| count(made.div_ceil(self.per_sheet(is_key)), "page");
        match made {
            0 => "No puzzles yet.".to_owned(),
            _ => format!("{} on {}, then the key on {}.", count(made, "puzzle"), pages(false), pages(true)),
        }
    }

    pub fn shortfall(&self, made: usize) -> Option<String> {
        (made < self.count).then(|| {
            let larger = if self.school.has_largest() { "size, or largest number," } else { "size" };
            format!(
                "Only {made} different puzzles were found at this size and level. A larger {larger} has more."
            )
        })
    }
}
