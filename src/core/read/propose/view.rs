//! The ways to see a line as cells.

use std::borrow::Cow;

use super::blocks;
use crate::core::grid::MAX_SIDE;
use crate::core::read::cells::Alphabet;
use crate::core::read::field::{self, Field, Form};
use crate::core::read::look::RowKind;
use crate::core::read::moves::Move;
use crate::core::read::scan::{Row, Separator, Token, TokenKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// Two characters a square, as a [`Chessboard`](crate::Chessboard) displays.
    Blocks,
    Fen,
    /// A character for each cell.
    Characters,
    /// The fields between the prompt and the remark.
    Cells,
    /// Words are cells too.
    Words,
    /// Only the numbers, whatever is between them.
    Numbers,
    /// Every field of a text that is nothing but a square, in columns or with commas.
    Verbatim,
}

impl View {
    pub fn moves(self) -> &'static [Move] {
        match self {
            Self::Blocks | Self::Cells | Self::Verbatim => &[],
            Self::Fen => &[Move::Fen],
            Self::Characters => &[Move::Unspaced],
            Self::Words => &[Move::Words],
            Self::Numbers => &[Move::NumbersOnly],
        }
    }

    /// The cells of each row. A row that cannot be seen this way has none.
    pub fn of<'a>(self, rows: &'a [Row], looks: &[RowKind], alphabet: &Alphabet) -> Vec<Cow<'a, [Field]>> {
        let see = |(at, row): (usize, &'a Row)| match (self, looks[at]) {
            (_, RowKind::Rule) | (Self::Blocks | Self::Verbatim, _) => Cow::default(),
            (Self::Fen, _) => fen(row).unwrap_or_default().into(),
            (Self::Characters, _) => characters(row, alphabet).unwrap_or_default().into(),
            (Self::Cells, RowKind::Text) => Cow::default(),
            (Self::Cells, _)
                if alphabet.has_words && (has_word_for_each_row(&row.cells) || row.is_title_a_field()) =>
            {
                Cow::default()
            }
            (Self::Cells | Self::Words, RowKind::Lone) if row.cells[0].form == Form::Word => Cow::default(),
            (Self::Cells, _) => Cow::Borrowed(&row.cells[..]),
            (Self::Words, _) if has_word_for_each_row(&row.cells) => Cow::default(),
            (Self::Words, _) if row.lead.is_empty() && row.tail.is_empty() => Cow::Borrowed(&row.cells[..]),
            (Self::Words, _) => Some(row.words()).filter(|words| words.len() > 1).unwrap_or_default().into(),
            (Self::Numbers, RowKind::Data)
                if row.cells.len() < 4
                    || row.is_titled()
                    || !row.cells[0].is_number()
                    || row.cells[0].whole().is_none()
                    || row.cells.iter().any(Field::is_sign) =>
            {
                numbers(row).into()
            }
            (Self::Numbers, RowKind::Text | RowKind::Lone) => {
                Some(numbers(row)).filter(|all| all.len() > 3).unwrap_or_default().into()
            }
            (Self::Numbers, _) => Cow::default(),
        };
        match self {
            Self::Blocks => blocks::view(rows),
            Self::Verbatim => verbatim(rows).unwrap_or_else(|| vec![Cow::default(); rows.len()]),
            _ => rows.iter().enumerate().map(see).collect(),
        }
    }
}

/// Any text may be a symbol, so such a square is known only by its shape.
fn verbatim<'a>(rows: &[Row]) -> Option<Vec<Cow<'a, [Field]>>> {
    let order = Some(rows.len()).filter(|order| (2..=MAX_SIDE).contains(order))?;
    let are_labelled = rows.iter().all(|row| row.is_titled() && row.title().eq(rows[0].title()));
    if are_labelled || rows[1..].iter().any(|row| row.gap > 0) {
        return None;
    }
    let fields = |row: &Row| {
        Some(row.verbatim()).filter(|fields| fields.len() == order && !has_word_for_each_row(fields))
    };
    let square: Vec<Vec<Field>> = rows.iter().map(fields).collect::<Option<_>>()?;
    let ends = |(row, fields): (&Row, &Vec<Field>)| -> Vec<Option<usize>> {
        fields.iter().map(|field| Some(row.text.get(..field.end as usize)?.chars().count())).collect()
    };
    let in_columns = square[0].iter().all(|field| !field.is_gap())
        && rows.iter().zip(&square).map(ends).all(|own| own == ends((&rows[0], &square[0])));
    let has_commas = square
        .iter()
        .flat_map(|row| &row[1..])
        .all(|field| field.apart == Separator::Comma as u8 && field.spaces == 0);
    let gaps = |row: &[Field]| row.iter().filter(|field| field.is_gap()).count();
    let has_margins =
        order > 3 && gaps(&square[0]) + 1 >= order && square[1..].iter().all(|row| gaps(row) == 1);
    (in_columns || has_commas && !has_margins).then(|| square.into_iter().map(Cow::Owned).collect())
}

/// Whether a row has the marks of a drawn board, and not only numbers.
pub fn is_drawn(row: &Row) -> bool {
    let is_drawing = |cell: &Field| {
        let has = |marks: &str| cell.text.contains(|c| marks.contains(c));
        cell.form == Form::Mark && has("Q♛♕👑") && !cell.text.contains(|c: char| c.is_ascii_digit())
    };
    let is_diagram = |cell: &Field| {
        let is_dotted =
            cell.text.chars().all(|c| !c.is_ascii() && !c.is_alphanumeric() || "._XxO*#-".contains(c));
        cell.length() > 3
            && is_dotted
            && cell.text.contains(|c: char| {
                c == '.' || c.is_alphabetic() || !c.is_ascii() && !('─'..='╿').contains(&c)
            })
    };
    let is_one_among_signs = |cell: &Field| {
        let has_one_letter = cell.length() > 3
            && cell.text.matches(char::is_alphanumeric).count() == 1
            && cell.text.contains(char::is_alphabetic);
        has_one_letter
            && ['.', '_', '*', '-', '#']
                .iter()
                .any(|&sign| cell.text.matches(sign).count() + 1 == cell.length())
    };
    let is_prose = row.cells.iter().any(|cell| cell.form == Form::Word)
        || row.tail.iter().any(|token| token.class == TokenKind::Letters);
    let is_short = row.is_titled() && row.cells.len() == 1 && row.cells[0].length() < 3;
    !is_prose
        && !is_short
        && row.cells.iter().any(|cell| is_drawing(cell) || is_diagram(cell) || is_one_among_signs(cell))
        || blocks::is_row(row)
}

/// Whether the line is a square by itself, as `120 012 201` is.
fn has_word_for_each_row(cells: &[Field]) -> bool {
    let order = cells.len();
    (3..=MAX_SIDE).contains(&order)
        && cells.iter().all(|word| word.length() == order && !word.is_literal)
        && field::symbols(&spread(cells)).len() <= order
        && cells.iter().all(|word| word.text.chars().any(|c| !word.text.starts_with(c)))
}

fn characters(row: &Row, alphabet: &Alphabet) -> Option<Vec<Field>> {
    let filled = row.filled();
    if row.text.contains("Qu") && blocks::is_row(row) {
        return None;
    }
    // Without a space, a hyphen may part the cells.
    if let [word] = &row.cells[..]
        && !alphabet.has_marks
        && word.text.matches('-').count() > 1
    {
        let cell = |cell: &str| cell.starts_with(char::is_alphanumeric).then(|| Field::new(cell, false));
        return word.text.split('-').map(cell).collect();
    }
    let longest =
        filled.clone().map(Field::length).max().filter(|longest| (2..=2 * MAX_SIDE).contains(longest))?;
    let mut words = filled.clone().filter(|cell| cell.length() * 2 > longest);
    let is_one_word = words.clone().count() == 1 && filled.clone().count() < 4;
    let is_row = |word: &Field| match word.form {
        Form::Number => word.text.bytes().all(|byte| byte.is_ascii_digit()) && longest > 2,
        Form::Word => (alphabet.has_words || alphabet.has_marks) && !word.text.contains(' '),
        _ => alphabet.has_words && !word.is_sign() || alphabet.has_marks,
    };
    let are_rows =
        words.clone().all(|word| word.length() == longest || !word.is_number() && word.form != Form::Word)
            && (alphabet.has_marks && longest > 2
                || alphabet.has_words
                    && (row.cells.len() > 2
                        && row.cells.len() == longest
                        && row.lead.len() + row.tail.len() == 0
                        && (alphabet.has_runs || field::symbols(&spread(&row.cells)).len() <= longest + 1)));
    let is_alone = filled.clone().all(|cell| {
        cell.length() == longest
            || cell.is_sign()
            || alphabet.has_marks && !words.clone().all(Field::is_number)
    });
    ((is_one_word || are_rows) && is_alone && words.all(is_row)).then(|| spread(&row.cells))
}

fn spread(cells: &[Field]) -> Vec<Field> {
    let mut characters = Vec::new();
    for cell in cells.iter().filter(|cell| !cell.is_gap()) {
        let first = characters.len();
        if cell.is_number() && cell.length() == 2 && cells.len() > 1 {
            characters.push(cell.clone());
        } else {
            // Editors join three dots into one character.
            let dots = |c| if c == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(c, 1) };
            characters
                .extend(cell.text.chars().filter(|&c| c != '\u{fe0f}').flat_map(dots).map(Field::of_char));
        }
        if let Some(first) = characters.get_mut(first) {
            (first.apart, first.spaces, first.end) = (cell.apart, cell.spaces, cell.end);
        }
    }
    characters
}

/// The squares of `1Q2/3Q/Q3/2Q1`, in which a number is so many empty squares.
fn fen(row: &Row) -> Option<Vec<Field>> {
    let tokens = row.tokens.get(row.lead.len()..)?;
    let position = tokens.chunk_by(|_, next| next.spaces == 0).next()?;
    let has = |class| position.iter().any(|token| token.class == class);
    let has_queen = position.iter().any(|token| token.text.contains(['Q', 'q']));
    if position.len() > 10_000
        || !(has(TokenKind::Parts(Separator::Slash)) && has(TokenKind::Digits) && has_queen)
    {
        return None;
    }
    let mut squares = Vec::new();
    for rank in position.split(|token| token.class == TokenKind::Parts(Separator::Slash)) {
        let first = squares.len();
        for token in rank {
            match token.class {
                TokenKind::Digits => {
                    squares.extend(vec![Field::of_char('.'); token.text.parse::<u8>().ok()?.into()])
                }
                TokenKind::Letters => squares.extend(token.text.chars().map(Field::of_char)),
                _ => return None,
            }
        }
        squares.get_mut(first)?.apart = 1;
    }
    Some(squares)
}

/// The whole numbers in a line, such as `{0: 1, 1: 3}`, `2-4-1-3` or `Queen 1: row 1, column 3`. Two are a group if
/// what is between them is what is between the last two.
pub fn numbers(row: &Row) -> Vec<Field> {
    let tokens = row.tokens;
    let digits = |at: usize| match tokens[at].class {
        TokenKind::Digits | TokenKind::Quoted => tokens[at].text.trim_matches(|c: char| !c.is_ascii_digit()),
        _ => "",
    };
    let mut places: Vec<usize> = (0..tokens.len()).filter(|&at| !digits(at).is_empty()).take(1000).collect();
    let is_plain = |&at: &usize| match &tokens[..at] {
        _ if digits(at).len() > 2 => false,
        [.., whole, point] if point.text == "." => whole.class != TokenKind::Digits || tokens[at].spaces > 0,
        [.., last, minus] if minus.text == "-" => last.class == TokenKind::Digits || tokens[at].spaces > 0,
        _ => true,
    };
    let between = |pair: &[usize]| tokens[pair[0] + 1..pair[1]].iter().map(|token| token.text);
    if places.len() < 2 || !places.iter().all(is_plain) {
        return Vec::new();
    }
    let last: Vec<usize> = places[places.len() - 2..].to_vec();
    let are_pairs = places.len() < 4 || places[1..].windows(2).any(|pair| !between(pair).eq(between(&last)));
    // An odd one out numbers the queen or the solution.
    if are_pairs && places.len() % 2 == 1 || !are_pairs && !between(&places[..2]).eq(between(&last)) {
        places.remove(0);
    }
    if are_pairs && !places.chunks(2).all(|pair| between(pair).eq(between(&last))) {
        return Vec::new();
    }
    let number = |(index, &at): (usize, &usize)| Field {
        apart: u8::from(are_pairs && index % 2 == 0),
        ..Field::new(digits(at), false)
    };
    places.iter().enumerate().map(number).collect()
}

/// Whether two lines say where two queens are, in the same words.
pub fn are_placings(row: &Row, other: &Row) -> bool {
    const NAMES: &str =
        "row col column queen queens r c q x y reina fila rainha linha reine ligne dame zeile";
    let is_same =
        |(a, b): (&Token, &Token)| a.class == b.class && (a.class == TokenKind::Digits || a.text == b.text);
    let is_name = |token: &Token| NAMES.split(' ').any(|name| token.text.eq_ignore_ascii_case(name));
    let is_terse = row.tokens.iter().all(|token| token.class != TokenKind::Letters);
    let shared =
        row.tokens.iter().rev().zip(other.tokens.iter().rev()).take_while(|&pair| is_same(pair)).count();
    // A prompt may have run into the first.
    (shared == row.tokens.len() || shared == other.tokens.len() && shared > 3)
        && (is_terse || row.tokens.iter().any(is_name))
        && numbers(row).len() == 2
        && numbers(other).len() == 2
}
