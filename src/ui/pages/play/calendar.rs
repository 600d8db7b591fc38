//! The browser's clock, as days.

use wasm_bindgen::JsValue;

use crate::present::play::{Day, Request, Round};
use crate::ui::browser;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date at that moment, where the player is.
pub fn day_at(millis: u64) -> Day {
    let date = js_sys::Date::new(&JsValue::from_f64(millis as f64));
    let [year, month, day] = [date.get_full_year(), date.get_month() + 1, date.get_date()].map(u64::from);
    Day::from_number(year * 10_000 + month * 100 + day).unwrap_or_default()
}

pub fn today() -> Day {
    day_at(now())
}

fn left_key(request: Request) -> String {
    format!("quadrille.left.{}", request.kind.puzzle().slug())
}

/// Notes whether this tab's board is one that a new day should replace. Its link alone cannot tell that, since
/// a link to a past daily must go on opening it.
pub fn leave(round: &Round) {
    let (request, today) = (round.request, today());
    let note =
        if round.ends_with(today) { format!("{} {}", request.seed, today.number()) } else { String::new() };
    browser::keep_for_reload(&left_key(request), &note);
}

/// Whether this tab left that puzzle, finished or untouched, on an earlier day.
pub fn was_left_behind(request: Request) -> bool {
    let note = browser::kept_from_reload(&left_key(request)).unwrap_or_default();
    let numbers = Vec::from_iter(note.split(' ').filter_map(|number| number.parse::<u64>().ok()));
    matches!(numbers[..], [seed, day] if seed == request.seed && day < today().number())
}
