//! The order and the first number that a program was given, from its prompts or its file's name.

use super::word::{Term, mentions, tokens};
use crate::core::grid::MAX_SIDE;

const ORDER_WORDS: &[&str] = &["order", "size", "odd", "dimension", "n", "rows", "big"];
const FIRST_WORDS: &[&str] = &[
    "first",
    "start",
    "starts",
    "starting",
    "begin",
    "begins",
    "beginning",
    "initial",
    "top",
    "upper",
    "corner",
];
const NOUNS: &[&str] = &["number", "value", "entry", "element"];
/// What may come between a topic and its number in a title: "starting with the number 3".
const FILLERS: &[&str] = &["of", "with", "at", "from", "is", "the", "left", "number", "value"];
/// What shows that "start" or "first" is about something else.
const OTHER_TOPICS: &[&str] = &["time", "name", "position", "index", "cell", "run", "test"];
/// What shows that a number is allowed or suggested, and not that it was given.
const LIMITS: &[&str] = &[
    "than", "least", "most", "min", "max", "minimum", "maximum", "smallest", "largest", "default", "example",
];
const SMALLEST_ORDER: usize = 3;

/// The square that a program was asked for, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asked {
    pub order: Option<usize>,
    pub first: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Order,
    First,
}

impl Asked {
    /// From a name such as `ada_latin_square_5_2-1.txt`.
    pub fn in_name(path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
        let ending = name.rsplit_once("_square_").map_or("", |(_, ending)| ending);
        let numbers = ending.split(|c: char| !c.is_ascii_digit() && c != '_').next().unwrap_or_default();
        let mut asked = Self::default();
        for (topic, number) in [Prompt::Order, Prompt::First].into_iter().zip(numbers.split('_')) {
            asked.set(topic, number.parse().unwrap_or_default());
        }
        // A number that is no order is a date or a version, and so is the one after it.
        if asked.order.is_some() { asked } else { Self::default() }
    }

    /// From the prompts above a board. Where a question was asked again, the last answer counts.
    pub fn in_prompts(lines: &[&str]) -> Self {
        let mut asked = Self::default();
        let mut unanswered = Vec::new();
        for line in lines {
            asked = Self::in_brackets(line).unwrap_or(asked);
            let line = without_ranges(&tokens(line));
            if mentions(&line, LIMITS) {
                continue;
            }
            let is_echo = line.iter().all(|token| !matches!(token, Term::Word(_)));
            if is_echo {
                asked.take_answers(&unanswered, &line);
            }
            asked.take_titles(&line);
            let clauses: Vec<&[Term]> = line.split(|token| *token == Term::Mark).collect();
            for (question, reply) in clauses.iter().zip(&clauses[1..]) {
                let is_repeat = mentions(question, &["again"]) && !has_topic(question);
                asked.take_answers(if is_repeat { &unanswered } else { question }, reply);
            }
            unanswered = last_question(&clauses).to_vec();
        }
        asked
    }

    /// "Latin square (n=5, start=2)". An aside that does not give both is advice, as is an example.
    fn in_brackets(line: &str) -> Option<Self> {
        let (aside, _) = line.rsplit_once('(')?.1.split_once(')')?;
        Some(Self::in_prompts(&[aside]))
            .filter(|both| both.order.is_some() && both.first.is_some() && !aside.contains("e.g"))
    }

    /// What this lacks is taken from the other.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self { order: self.order.or(other.order), first: self.first.or(other.first) }
    }

    /// "First number: 2", or "The order and the first number? 5 2".
    fn take_answers(&mut self, question: &[Term], reply: &[Term]) {
        let reply = reply.strip_prefix(&[Term::Mark]).unwrap_or(reply);
        let answers: Vec<i64> = reply.iter().map_while(Term::number).collect();
        // When input is piped it is not echoed, and the prompt runs into a sentence or a row of the board.
        let begins_sentence = reply.get(answers.len()).is_some_and(|next| next.is_any(&["is"]));
        let topics = topics(question, answers.len());
        if topics.len() == answers.len() && !begins_sentence {
            topics.into_iter().zip(answers).for_each(|(topic, answer)| self.set(topic, answer));
        }
    }

    /// "A square of order 5, starting with 2".
    fn take_titles(&mut self, line: &[Term]) {
        let words: Vec<&Term> = line.iter().filter(|token| !token.is_any(FILLERS)).collect();
        for (index, word) in words.iter().enumerate() {
            let mut numbers = words[index + 1..].iter().map_while(|token| token.number());
            if let (Some(topic), Some(number), None) = (Prompt::of(word), numbers.next(), numbers.next()) {
                self.set(topic, number);
            }
        }
    }

    /// A program refuses a number that is out of range, so that is not what its square was made from.
    fn set(&mut self, topic: Prompt, number: i64) {
        let (place, allowed) = match topic {
            Prompt::Order => (&mut self.order, SMALLEST_ORDER..=MAX_SIDE),
            Prompt::First => (&mut self.first, 1..=self.order.unwrap_or(MAX_SIDE)),
        };
        *place = usize::try_from(number).ok().filter(|number| allowed.contains(number)).or(*place);
    }
}

impl Prompt {
    fn of(token: &Term) -> Option<Self> {
        let order = token.is_any(ORDER_WORDS).then_some(Self::Order);
        order.or(token.is_any(FIRST_WORDS).then_some(Self::First))
    }
}

/// Whether the lines have both numbers, as the title of a rectangle does.
pub fn mentions_both(lines: &[&str], a: usize, b: usize) -> bool {
    let numbers = || lines.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
    [a, b].iter().all(|&wanted| numbers().any(|number| number.parse() == Ok(wanted)))
}

/// "Solving 6 queens", "The 6-queens problem" or "Number of queens: 6".
pub fn number_of_queens(lines: &[&str]) -> Option<usize> {
    let in_line = |line: &&str| {
        let line: Vec<Term> = tokens(line).into_iter().filter(|token| *token != Term::Mark).collect();
        let pair = line
            .windows(2)
            .rfind(|pair| mentions(pair, &["queens"]) && pair.iter().any(|token| token.number().is_some()))?;
        usize::try_from(pair.iter().find_map(Term::number)?).ok()
    };
    lines.iter().rev().find_map(in_line)
}

/// What a question with so many answers asks for, in its own order.
fn topics(question: &[Term], answers: usize) -> Vec<Prompt> {
    // Whatever comes before a number was the last question's business.
    let question = question.rsplit(|token| token.number().is_some()).find(|part| has_topic(part));
    let Some(question) = question.filter(|question| !mentions(question, OTHER_TOPICS)) else {
        return Vec::new();
    };
    let mut topics: Vec<Prompt> = question.iter().filter_map(Prompt::of).collect();
    topics.dedup();
    if topics.len() == 1 || answers > 1 {
        return topics;
    }
    // "First, enter the order" asks for one thing, and "the first number, up to the order" for the other.
    let names_first = question.windows(2).any(|pair| pair[0].is_any(FIRST_WORDS) && pair[1].is_any(NOUNS));
    vec![if names_first { Prompt::First } else { Prompt::Order }]
}

fn has_topic(tokens: &[Term]) -> bool {
    tokens.iter().any(|token| Prompt::of(token).is_some())
}

/// The end of a line, if it may be answered on the next.
fn last_question<'a>(clauses: &[&'a [Term]]) -> &'a [Term] {
    let last = clauses.iter().rev().find(|clause| !clause.is_empty());
    last.copied().filter(|clause| clause[0].number().is_none()).unwrap_or_default()
}

/// Without "1 to 5", "between 1 and the order" and "less than 100", which say what is allowed and not what was given.
fn without_ranges(mut line: &[Term]) -> Vec<Term> {
    let mut kept = Vec::new();
    while let [token, rest @ ..] = line {
        line = after_range(line).unwrap_or_else(|| {
            kept.push(token.clone());
            rest
        });
    }
    kept
}

/// The rest of the line, if it begins with a range.
fn after_range(line: &[Term]) -> Option<&[Term]> {
    match line {
        [Term::Number(_), to, rest @ ..] if to.is_any(&["to", "through"]) => after_bound(rest),
        [between, Term::Number(_), _and, rest @ ..] if between.is_any(&["between"]) => after_bound(rest),
        [limit, Term::Number(_), rest @ ..] if limit.is_any(LIMITS) => Some(rest),
        _ => None,
    }
}

fn after_bound(line: &[Term]) -> Option<&[Term]> {
    match line {
        [the, bound, rest @ ..] if the.is_any(&["the"]) && bound.is_any(ORDER_WORDS) => Some(rest),
        [bound, rest @ ..] if bound.number().is_some() || bound.is_any(ORDER_WORDS) => Some(rest),
        _ => None,
    }
}
