//! Where on a line the cells are. What is before them is a prompt or a label, and what is after them a remark.

use std::ops::Range;

use super::token::{Separator, Token, TokenKind};
use crate::core::read::field::is_word;

/// The stretches of tokens that hold the cells: the longest that has no prose in it, and any other lists.
/// There are none if the line is all prose, or has words among its cells.
pub fn find(tokens: &[Token]) -> Vec<Range<usize>> {
    let start = label(tokens);
    let is_prose = prose(tokens, start);
    let mut stretches = Vec::new();
    let mut at = start;
    for run in is_prose[start..].chunk_by(bool::eq) {
        if !run[0] {
            stretches.push((at..at + run.len(), count_words(&tokens[at..at + run.len()])));
        }
        at += run.len();
    }
    // The values in `Choose from 3, 5, 7:` and in `a[1][2] =` belong to the prompt.
    stretches.retain(|(range, _)| {
        let Some(next) = tokens.get(range.end).filter(|_| range.start > start) else { return true };
        let is_index = next.text == "=" && tokens[range.start].text == "[" && tokens[range.start].spaces == 0;
        !(is_index || matches!(next.text, ":" | "?") && next.spaces == 0)
    });
    let Some((longest, most)) = stretches.iter().max_by_key(|(_, cells)| *cells).cloned() else {
        return Vec::new();
    };

    // `17 24 oops 8 15` is a damaged row, and not a prompt.
    let (first, cells_first) = &stretches[0];
    let begins_with_cells = first.start == start && *first != longest && *cells_first > 0;
    let is_marked = longest.start > 0 && ends_prompt(&tokens[longest.start - 1]);
    let begins_with_mark = tokens[first.start].class == TokenKind::Sign && *cells_first == 1;
    let has_more_prose = is_prose[..longest.start].iter().filter(|&&is_prose| is_prose).count() > 1;
    if begins_with_cells && !is_marked && !begins_with_mark && !has_more_prose
        || most == 0 && stretches.len() > 1
    {
        return Vec::new();
    }

    let is_list =
        |range: &Range<usize>| tokens[range.clone()].iter().any(|token| token.class == TokenKind::Open);
    stretches.retain(|(range, cells)| *range == longest || *cells > 2 && is_list(range) && is_list(&longest));
    stretches
        .into_iter()
        .map(|(range, _)| if range.start > start { from_list(tokens, range) } else { range })
        .collect()
}

fn count_words(tokens: &[Token]) -> usize {
    tokens.chunk_by(Token::touches).filter(|word| word[0].is_content()).count()
}

/// After prose, what closes it is no cell, nor is the 1 of `Solution 1 [2, 4, 1, 3]`.
fn from_list(tokens: &[Token], range: Range<usize>) -> Range<usize> {
    let stretch = &tokens[range.clone()];
    let list = stretch.iter().position(|token| token.text == "[" || token.text == "{");
    let list = list.filter(|&at| count_words(&stretch[..at]) < 3 && count_words(&stretch[at..]) > 2);
    let closers = stretch.iter().take_while(|token| token.class == TokenKind::Close).count();
    range.start + list.unwrap_or(closers)..range.end
}

pub fn ends_prompt(token: &Token) -> bool {
    matches!(token.text, ":" | "=" | ">" | "?" | "→" | "：" | "？" | "»")
}

/// For each token, whether it belongs to a sentence.
fn prose(tokens: &[Token], start: usize) -> Vec<bool> {
    let mut is_prose = vec![false; tokens.len()];
    for (at, token) in tokens.iter().enumerate().skip(start) {
        let last = at.checked_sub(1).map(|last| &tokens[last]);
        let next = tokens.get(at + 1);
        let is_touching = last.is_some() && token.spaces == 0;
        let follows_prose = at > 0 && is_prose[at - 1];
        let goes_on = is_touching && follows_prose && !last.is_some_and(ends_prompt);
        is_prose[at] = match token.class {
            TokenKind::Stamp => true,
            TokenKind::Letters => {
                is_word(token.text)
                    || goes_on
                    || is_row_name(last, token)
                    || next.is_some_and(|next| next.text == "[" && next.spaces == 0)
            }
            TokenKind::Quoted => next.is_some_and(|next| next.text == ":"),
            TokenKind::Digits => {
                goes_on && next.is_some_and(|next| token.touches(next) && next.class == TokenKind::Letters)
            }
            TokenKind::Sign if token.text == "?" => {
                is_touching
                    && last.is_some_and(|last| {
                        follows_prose
                            || last.class != TokenKind::Sign && last.is_content()
                            || last.class == TokenKind::Close
                    })
            }
            TokenKind::Sign => ends_prompt(token) || goes_on,
            TokenKind::Open | TokenKind::Close | TokenKind::Parts(_) => false,
        };
        // An arrow's shaft goes with its head.
        if is_prose[at] && token.text == ">" {
            let shaft = tokens[..at].iter().rev().take(2).take_while(|token| token.text == "-").count();
            is_prose[at - shaft..at].fill(true);
        }
    }
    is_prose
}

/// The numeral of `Row I`.
fn is_row_name(last: Option<&Token>, token: &Token) -> bool {
    matches!(token.text, "I" | "V" | "X") && last.is_some_and(|last| last.text.eq_ignore_ascii_case("row"))
}

/// How many tokens at the start of a line are a comment mark, and then a label such as `[1,]`, `2)` or `3.`.
pub fn label(tokens: &[Token]) -> usize {
    let start = comment_mark(tokens);
    let texts: Vec<&str> = tokens[start..].iter().take(5).map(|token| token.text).collect();
    let is_digits = |at: usize| tokens[start + at].class == TokenKind::Digits;
    let is_spaced = |at: usize| tokens[start + at].spaces > 0 || tokens[start + at].text == "\t";
    let has_more = |text: &str, from: usize| tokens[start + from..].iter().any(|token| token.text == text);
    start
        + match texts[..] {
            ["[", _, ",", "]", ..] if is_digits(1) && tokens.len() > start + 4 && is_spaced(4) => 4,
            ["[", _, "]", _, ..] if is_digits(1) && is_spaced(3) && !has_more("[", 3) => 3,
            ["(", _, ")", _, ..] if is_spaced(3) && !is_digits(1) && !has_more("(", 3) => 3,
            [_, ")", _, ..] if tokens[start].is_content() => 2,
            [_, ".", _, ..] if is_digits(0) && !is_spaced(1) && is_spaced(2) && !has_more(".", 2) => 2,
            _ => 0,
        }
}

/// One sign with a space after it may be a cell, so it is left for the table to drop.
fn comment_mark(tokens: &[Token]) -> usize {
    let is_mark = |(at, token): &(usize, &Token)| {
        matches!(token.text, "#" | "/" | ">" | "%" | ";" | "*" | "-" | "!" | "`")
            && (*at == 0 || token.spaces == 0)
    };
    let length = tokens.iter().enumerate().take(4).take_while(is_mark).count();
    let Some(next) = tokens.get(length).filter(|_| length > 0) else { return 0 };
    let mark = tokens[0].text;
    let comes_again = tokens[length..].iter().any(|token| token.text == mark);
    let is_set_off = next.spaces > 0 || next.class == TokenKind::Open;
    let is_comment = match mark {
        "/" => length > 1,
        "`" => next.class != TokenKind::Letters,
        "-" => length == 2 && next.spaces > 0 && !comes_again || length == 1 && next.class == TokenKind::Open,
        ";" => is_set_off && !comes_again,
        _ if next.class == TokenKind::Digits && next.spaces == 0 => !comes_again && length < 3,
        _ => (length > 1 && is_set_off || next.class == TokenKind::Open) && !comes_again,
    };
    if is_comment { length } else { 0 }
}

/// How many tokens are left without a remark after `//` or `<-`, a closing backtick, or the prompt of a shell that follows a
/// program's last number because it printed no line end.
pub fn without_trailer(tokens: &[Token], is_last_line: bool) -> usize {
    let is_slash = |token: &Token| token.class == TokenKind::Parts(Separator::Slash);
    let remark = tokens.windows(3).position(|three| {
        three[1].spaces > 0 && three[1..].iter().all(is_slash)
            || three[1].spaces > 1 && (three[1].text, three[2].text) == ("<", "-")
    });
    let numbers =
        tokens.iter().take_while(|token| token.class == TokenKind::Digits || token.text == "\t").count();
    let is_shell = numbers > 2
        && match &tokens[numbers..] {
            [only] => is_last_line && only.text == "%" && only.spaces == 0,
            [first, rest @ ..] => {
                let has = |signs: &[&str]| rest.iter().any(|token| signs.contains(&token.text));
                first.class == TokenKind::Letters && has(&["@", "\\", "-"]) && has(&["$", ">", "%", "#"])
            }
            [] => false,
        };
    match tokens {
        _ if is_shell => numbers,
        [first, .., last] if first.text == "`" && last.text == "`" && tokens[1].text != "`" => {
            tokens.len() - 1
        }
        _ => remark.map_or(tokens.len(), |before| before + 1),
    }
}
