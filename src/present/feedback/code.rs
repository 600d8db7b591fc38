//! The kinds of mistake, in words.

use crate::core::check::Code;
use crate::present::words::list;

/// What a person would call the rule.
pub fn name(code: Code) -> &'static str {
    match code {
        Code::Start => "where it starts",
        Code::Direction => "the way it moves",
        Code::First => "the first number",
        Code::Shift => "the shift from row to row",
        Code::Wrap => "wrapping round",
        Code::Blocked => "the move when a cell is taken",
        Code::Numbers => "which numbers it counts",
        Code::Transposed => "the swapped rows and columns",
        Code::Size => "the size",
        Code::Spacing => "the spacing",
        Code::Colours => "the dark squares",
        Code::Placing => "placing the queens",
        Code::Claim => "what it says of its board",
        Code::Compile => "a compiler’s error",
        Code::Crash => "a crash",
        Code::Drawing => "how it shows its board",
        Code::Missing => "a method that is missing",
        Code::Stuck => "a method that never comes back",
        Code::Runaway => "printing without end",
    }
}

/// The headline of an output that is not the expected one.
pub(super) fn mismatch(codes: &[Code]) -> String {
    let rules: Vec<&str> = codes.iter().copied().filter(|&code| code != Code::Crash).map(name).collect();
    match (codes.contains(&Code::Crash), rules.is_empty()) {
        (true, true) => "It does not match: the program crashed.".to_owned(),
        (true, false) => format!("It does not match: the program crashed. Look at {}.", list(&rules)),
        (false, true) => "It does not match the expected output.".to_owned(),
        (false, false) => format!("It does not match. Look at {}.", list(&rules)),
    }
}
