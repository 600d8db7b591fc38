//! The magic number that a program prints beside its square.

use super::token::{Token, mentions, tokens};

const NAMES: &[&str] = &["number", "constant", "sum", "total", "value"];
const ADDING: &[&str] = &["sum", "sums", "add", "adds", "total", "totals"];
const EACH_LINE: &[&str] = &["each", "every", "per"];
/// What comes straight before the number that a sentence gives.
const LINKS: &[&str] =
    &["is", "was", "be", "to", "equals", "row", "rows", "column", "columns", "diagonal", "diagonals"];

/// The magic number that these lines give for an order, if they give one and never give the `right` one.
pub fn wrong_constant(lines: &[&str], order: usize, right: i64) -> Option<String> {
    let order = Token::Number(order as i64);
    let lines: Vec<Vec<Token>> = lines.iter().map(|line| tokens(line)).collect();
    let mut wrong = None;
    for (index, line) in lines.iter().enumerate() {
        let Some(topic) = topic(line) else { continue };
        let below = lines.get(index + 1).filter(|below| matches!(below[..], [Token::Number(_)]));
        let (before, after) = line.split_at(topic);
        let after = [after, below.map_or(&[], Vec::as_slice)].concat();
        if before.iter().chain(&after).any(|token| token.number() == Some(right)) {
            return None;
        }
        wrong = given_after(&after, &order).or(given_before(before)).or(wrong);
    }
    wrong
}

/// Where the line begins to speak of the magic number, unless it does so to ask for something.
fn topic(line: &[Token]) -> Option<usize> {
    let is_named = |pair: &[Token]| pair[0].is_any(&["magic"]) && pair[1].is_any(NAMES);
    let is_of_each_line = mentions(line, EACH_LINE);
    let is_described = |token: &Token| token.is_any(&["constant"]) || is_of_each_line && token.is_any(ADDING);
    let place = line.windows(2).position(is_named).or_else(|| line.iter().position(is_described))?;
    let own_clause = line[..place].rsplit(|token| *token == Token::Mark).next()?;
    (!mentions(own_clause, &["enter", "input", "guess"])).then_some(place)
}

/// "…magic number is 60", or "…is 60 for order 5".
fn given_after(tokens: &[Token], order: &Token) -> Option<String> {
    let place = tokens.iter().rposition(|token| as_written(token).is_some() && token != order)?;
    let is_link = |token: &Token| *token == Token::Mark || token.is_any(LINKS) || token.is_any(NAMES);
    match &tokens[..place] {
        [.., Token::Number(_), to] if to.is_any(&["to"]) => None,
        // Any other number is the end of a formula, or of a row of the square.
        [.., link] if is_link(link) => as_written(&tokens[place]),
        _ => None,
    }
}

/// "60 is the…"
fn given_before(tokens: &[Token]) -> Option<String> {
    match tokens {
        [.., number, is, _article] if is.is_any(&["is"]) => as_written(number),
        _ => None,
    }
}

fn as_written(token: &Token) -> Option<String> {
    match token {
        Token::Number(number) => Some(number.to_string()),
        Token::Decimal(text) => Some(text.clone()),
        Token::Word(_) | Token::Mark => None,
    }
}
