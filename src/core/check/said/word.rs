//! A line of a program's talk, as words, numbers and the marks that come before an answer.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// In lower case.
    Word(String),
    Number(i64),
    /// A number that is not whole, as it was written.
    Decimal(String),
    /// One of `: ? = >`.
    Mark,
}

impl Term {
    pub fn is_any(&self, words: &[&str]) -> bool {
        matches!(self, Self::Word(word) if words.contains(&word.as_str()))
    }

    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Word(_) | Self::Decimal(_) | Self::Mark => None,
        }
    }
}

/// Whether any of the words is there.
pub fn mentions(tokens: &[Term], words: &[&str]) -> bool {
    tokens.iter().any(|token| token.is_any(words))
}

/// No prompt or claim has more characters than this, and a line may have millions.
const LONGEST_LINE: usize = 500;

/// Asides in brackets are left out, and so is all other punctuation.
pub fn tokens(line: &str) -> Vec<Term> {
    let characters: Vec<char> = without_brackets(line).take(LONGEST_LINE).collect();
    // `magicNumber` is two words.
    let is_same_word =
        |a: char, b: char| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase());
    let is_same_token = |&a: &char, &b: &char| is_same_word(a, b) || is_numeric(a) && is_numeric(b);
    characters.chunk_by(is_same_token).flat_map(|run| tokens_of_run(&String::from_iter(run))).collect()
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, ',' | '.' | '-')
}

fn tokens_of_run(run: &str) -> Vec<Term> {
    match run {
        ":" | "?" | "=" | ">" => vec![Term::Mark],
        _ if run.starts_with(char::is_alphabetic) => vec![Term::Word(run.to_lowercase())],
        _ => numbers(run.trim_end_matches([',', '.', '-']).trim_start_matches([',', '.'])),
    }
}

/// `1,105` and `65.0` are one number each, `5,2` is two, and `3-99` and `3..99` are "3 to 99".
fn numbers(run: &str) -> Vec<Term> {
    let whole = run.split_once('.').filter(|(_, places)| places.bytes().all(|digit| digit == b'0'));
    let run = whole.map_or(run, |(whole, _)| whole);
    let is_grouped = run.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped && let Ok(number) = run.replace(',', "").parse() {
        return vec![Term::Number(number)];
    }
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|digit| digit.is_ascii_digit());
    if run
        .split_once('.')
        .is_some_and(|(whole, places)| is_digits(whole.trim_start_matches('-')) && is_digits(places))
    {
        return vec![Term::Decimal(run.to_owned())];
    }
    let mut tokens: Vec<Term> =
        run.split([',', '.', '-']).filter_map(|part| part.parse().ok()).map(Term::Number).collect();
    if !tokens.is_empty() && (run.contains('-') || run.contains("..")) {
        tokens.insert(1, Term::Word("to".to_owned()));
    }
    tokens
}

fn without_brackets(line: &str) -> impl Iterator<Item = char> {
    let mut depth = 0_usize;
    line.chars().filter_map(move |character| match character {
        '(' | '[' => {
            depth += 1;
            Some(' ')
        }
        ')' | ']' => {
            depth = depth.saturating_sub(1);
            None
        }
        _ => (depth == 0).then_some(character),
    })
}
