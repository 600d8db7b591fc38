//! For coursework: the pasted square beside the one that a program should have printed.

use leptos::prelude::*;

use super::entry::{Entry, Outcome};
use crate::core::bounds::{Bounds, OutOfBounds};
use crate::core::compare::{Difference, Output, first_difference};
use crate::core::latin::{self, LatinSquare};
use crate::core::link::Link;
use crate::core::magic::{self, MagicSquare, Method};
use crate::core::puzzle::{Position, Puzzle};
use crate::ui::address::Params;
use crate::ui::board::Attention;
use crate::ui::controls::{Finding, Findings, NumberField, Setting, Switch};
use crate::ui::words;

const ORDER: Bounds = Bounds::new("Expected order", latin::MIN_ORDER as i64, latin::MAX_ORDER as i64);
const FIRST: Bounds = Bounds::new("Expected first number", 1, latin::MAX_ORDER as i64);

/// Which square is expected. What is not set is taken from the pasted one.
#[derive(Clone, Copy)]
pub struct Expectation {
    pub is_on: RwSignal<bool>,
    order: RwSignal<Option<i64>>,
    first: RwSignal<Option<i64>>,
}

impl Expectation {
    pub fn from_link(params: &Params) -> Self {
        Self {
            is_on: RwSignal::new(params.switch("compare").unwrap_or(false)),
            order: RwSignal::new(params.number("expect-order", ORDER)),
            first: RwSignal::new(params.number("expect-first", FIRST)),
        }
    }

    pub fn add_to(self, link: Link) -> Link {
        if !self.is_on.get() {
            return link;
        }
        link.with("compare", "on")
            .with_some("expect-order", self.order.get())
            .with_some("expect-first", self.first.get())
    }

    fn order(self, found: &Position) -> i64 {
        self.order.get().unwrap_or(found.size().rows as i64)
    }

    fn first(self, found: &Position) -> i64 {
        self.first.get().or_else(|| FIRST.parse(&found.table().values()[0]).ok()).unwrap_or(1)
    }

    /// The expected square, and its name.
    fn square(self, found: &Position) -> Result<(Position, String), OutOfBounds> {
        if found.puzzle() == Puzzle::Magic {
            let order = magic::Order::new(found.size().rows)?;
            let name =
                format!("the square of order {} by {}", order.get(), words::magic::method(Method::of(order)));
            return Ok((Position::Magic((&MagicSquare::new(order)).into()), name));
        }
        let (order, first) = (self.order(found) as usize, self.first(found) as usize);
        let guessed = if self.first.get().is_none() { " (your own first number)" } else { "" };
        let square = LatinSquare::cyclic(latin::Order::new(order)?, first)?;
        Ok((
            Position::Latin((&square).into()),
            format!("the cyclic square of order {order} from {first}{guessed}"),
        ))
    }
}

#[component]
pub fn Expected(expectation: Expectation, entry: Memo<Entry>, attention: Attention) -> impl IntoView {
    let is_latin = entry.read_untracked().position.puzzle() == Puzzle::Latin;
    let setting = move |bounds, chosen: RwSignal<Option<i64>>, value: fn(Expectation, &Position) -> i64| {
        Setting::plain(
            move || (bounds, value(expectation, &entry.read().position)),
            move |value| chosen.set(Some(value)),
        )
    };
    let comparison = move || {
        let fields = is_latin.then(|| {
            view! {
                <NumberField setting=setting(ORDER, expectation.order, Expectation::order) />
                <NumberField setting=setting(FIRST, expectation.first, Expectation::first) />
            }
        });
        let result = move || {
            let (findings, lines) = compare(expectation, &entry.read());
            view! { <Findings findings attention /> {lines.map(|lines| view! { <pre tabindex="0">{lines}</pre> })} }
        };
        view! { {fields} <div class="card" aria-live="polite">{result}</div> }
    };
    view! {
        <Switch label="Compare with the expected output" on=expectation.is_on />
        {move || expectation.is_on.get().then(|| untrack(comparison))}
    }
}

/// What differs, and for spacing the two lines, one above the other.
fn compare(expectation: Expectation, entry: &Entry) -> (Vec<Finding>, Option<String>) {
    let say = |text: String| vec![Finding::new("", text, Vec::new())];
    if let Outcome::Refused(_) = entry.outcome {
        return (say("There is nothing to compare until the text can be read.".to_owned()), None);
    }
    let (square, name) = match expectation.square(&entry.position) {
        Ok(expected) => expected,
        Err(refusal) => return (say(format!("There is nothing to compare with. {refusal}")), None),
    };
    let (found, expected) = (entry.position.table(), square.table());
    let printed = Output { table: &found, text: &entry.text };
    match first_difference(printed, Output { table: &expected, text: &square.to_string() }) {
        None if entry.outcome == Outcome::Unread => {
            (say(format!("The values match {name}. Paste the output itself to compare its spacing.")), None)
        }
        None => (say(format!("It matches {name}, in values and in spacing.")), None),
        Some(Difference::Size(size)) => {
            (say(format!("This grid is {size}, but {name} is {}.", square.size())), None)
        }
        Some(Difference::Value { cell, image }) => {
            let here = if found[cell].is_empty() { "nothing" } else { &found[cell] };
            let text = format!(
                "The first difference from {name} is in {cell}: expected {}, found {here}.",
                expected[cell]
            );
            let mut findings = vec![Finding::new("", text, vec![cell])];
            findings.extend(
                image.into_iter().flat_map(|image| say(format!("Yours is {}.", words::image(image)))),
            );
            (findings, None)
        }
        Some(Difference::Spacing { row, agreed, expected, found }) => {
            let width = if square.puzzle() == Puzzle::Latin { "in width 2" } else { "to the widest" };
            let text = format!(
                "The values match {name}. The spacing first differs in row {}, at character {}. Numbers should be \
                 right-aligned {width}, with one space between and none after.",
                row + 1,
                agreed + 1
            );
            let lines = format!(
                "expected {}\nfound    {}\n{}^",
                visible(&expected),
                visible(&found),
                " ".repeat(agreed + 9)
            );
            (say(text), Some(lines))
        }
    }
}

fn visible(line: &str) -> String {
    let shown = |character| match character {
        ' ' => '·',
        '\t' => '→',
        '\u{a0}' => '°',
        other => other,
    };
    line.chars().take(1000).map(shown).collect()
}
