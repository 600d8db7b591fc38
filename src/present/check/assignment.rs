//! An assignment, in links and in the form that sets it.

use super::Submission;
use crate::core::bounds::Bounds;
use crate::core::check::{Assignment, Judge, Shifting, Variant};
use crate::core::grid::MAX_SIDE;
use crate::core::link::Link;
use crate::core::puzzle::Puzzle;
use crate::core::symmetry::Symmetry;
use crate::present::build::turn::TURNS;
use crate::present::{Field, Params};

const FIRST: Bounds = Bounds::new("Expected first number", 1, MAX_SIDE as i64);
const POINTS: Bounds = Bounds::new("Points", 1, 10_000);

/// Each way to shift, with its name in a link and on the page.
pub const SHIFTS: [(Shifting, &str, &str); 2] =
    [(Shifting::Left, "left", "One place to the left"), (Shifting::Right, "right", "One place to the right")];

/// Each variant, with its name in a link and on the page. Textbooks are told apart by where they put the 1.
pub fn variants() -> Vec<(Variant, &'static str, &'static str)> {
    const WAYS: [&str; 8] = [
        "1 at the top, moving up and right",
        "1 on the right, moving down and right",
        "1 at the bottom, moving down and left",
        "1 on the left, moving up and left",
        "1 at the top, moving up and left",
        "1 at the bottom, moving down and right",
        "1 on the left, moving down and left",
        "1 on the right, moving up and right",
    ];
    let turned =
        (0..WAYS.len()).map(|index| (Variant::Turned(Symmetry::ALL[index]), TURNS[index].0, WAYS[index]));
    let others =
        [(Variant::AnyTurn, "any", "Any of those eight"), (Variant::Free, "free", "Any magic square")];
    turned.chain(others).collect()
}

fn order(puzzle: Puzzle) -> Bounds {
    let least = if puzzle == Puzzle::Latin { 3 } else { 1 };
    Bounds::new("Expected order", least, MAX_SIDE as i64)
}

pub(super) fn from_link(params: &Params) -> Assignment {
    let (variants, usual) = (variants(), Assignment::default());
    let names: Vec<&str> = variants.iter().map(|&(_, name, _)| name).collect();
    let files = params.link.list("expect-files").unwrap_or_default();
    Assignment {
        order: params.count("expect-order", order(params.route.puzzle)),
        variant: params.choice("expect-turn", &names).map_or(usual.variant, |index| variants[index].0),
        needs_sum: params.switch("expect-sum").unwrap_or(usual.needs_sum),
        first: params.count("expect-first", FIRST),
        shift: params
            .choice("expect-shift", &SHIFTS.map(|shift| shift.1))
            .map_or(usual.shift, |index| SHIFTS[index].0),
        needs_spacing: params.switch("spacing").unwrap_or(usual.needs_spacing),
        files: file_names(files.iter().map(String::as_str)),
        points: params.count("points", POINTS).map_or(usual.points, |points| points as u32),
    }
}

/// Only what differs from the course's own assignment is written.
pub(super) fn add_to(link: Link, assignment: &Assignment) -> Link {
    let usual = Assignment::default();
    let variant = variants()
        .into_iter()
        .find(|&(variant, ..)| variant == assignment.variant && variant != usual.variant);
    let link = link
        .with("compare", "on")
        .with_some("expect-order", assignment.order)
        .with_some("expect-turn", variant.map(|(_, name, _)| name))
        .with_some("expect-sum", assignment.needs_sum.then_some("on"))
        .with_some("expect-first", assignment.first)
        .with_some("expect-shift", (assignment.shift == Shifting::Right).then_some("right"))
        .with_some("spacing", (!assignment.needs_spacing).then_some("off"))
        .with_some("points", Some(assignment.points).filter(|&points| points != usual.points));
    if assignment.files.is_empty() { link } else { link.with_list("expect-files", &assignment.files) }
}

/// The link that an instructor gives to a class: what is asked for, and no board.
pub fn link(judge: &Judge) -> Link {
    let link = super::terms::add_to(Link::to(&format!("{}/check", judge.puzzle.slug())), judge.terms);
    judge.assignment.iter().fold(link, add_to)
}

/// The link that shows this output being judged, unless it would be too long.
pub fn with_output(judge: &Judge, text: &str) -> Option<Link> {
    Some(link(judge).with("text", text)).filter(|link| !text.trim().is_empty() && super::link::fits(link))
}

/// The command that runs source against the same assignment.
pub fn command(verb: &str, judge: &Judge) -> String {
    let quoted = link(judge).to_string().replace('\'', "%27");
    let assignment =
        judge.assignment.as_ref().map(|_| format!(" --assignment '{quoted}'")).unwrap_or_default();
    let path = if verb == "mark" { " class.zip" } else { "" };
    format!("quadrille {verb} {}{assignment}{path}", judge.puzzle.slug())
}

/// The judge that a link sets up for the command: the whole link, or from its `#`.
pub fn judge(puzzle: Puzzle, link: &str) -> Result<Judge, String> {
    let params =
        Params::new(Link::parse(link.split_once('#').map_or(link, |(_, end)| end).trim()), Link::default());
    let path = format!("{}/check", puzzle.slug());
    if !params.link.path().eq_ignore_ascii_case(&path) {
        return Err(format!(
            "An assignment is a link to Check, such as '#/{path}?expect-order=5'. Put it in quotes."
        ));
    }
    let submission = Submission { is_compared: true, ..Submission::from_link(&params) };
    params.complaint().map_or(Ok(submission.judge()), Err)
}

fn file_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

impl Submission {
    pub const EXPECTED_ORDER: Field<Self> = Field {
        bounds: |submission| order(submission.puzzle()),
        get: |submission| submission.assignment.order.map(|order| order.to_string()),
        set: |submission, typed| typed.optional_count().map(|order| submission.assignment.order = order),
    };
    pub const EXPECTED_FIRST: Field<Self> = Field {
        bounds: |_| FIRST,
        get: |submission| submission.assignment.first.map(|first| first.to_string()),
        set: |submission, typed| typed.optional_count().map(|first| submission.assignment.first = first),
    };
    pub const POINTS: Field<Self> = Field {
        bounds: |_| POINTS,
        get: |submission| Some(submission.assignment.points.to_string()),
        set: |submission, typed| typed.count().map(|points| submission.assignment.points = points as u32),
    };

    /// Takes the names as they are typed, with commas or line ends between them.
    pub fn expect_files(&mut self, names: &str) {
        self.assignment.files = file_names(names.split([',', '\n']));
    }
}
