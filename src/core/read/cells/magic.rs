//! The cells of a magic square are numbers.

use super::{Alphabet, Boards, Cells, Context, Meaning, drawn, ranked, smallness, table};
use crate::core::grid::Grid;
use crate::core::magic::{BadNumber, Draft, Number};
use crate::core::puzzle::Position;
use crate::core::read::field::{Field, Form};
use crate::core::read::moves::Move;
use crate::core::read::propose::view::View;
use crate::core::read::{CellFlaw, ReadError};
use crate::core::text::number::Decimal;
use crate::core::text::syntax;

pub(super) const ALPHABET: Alphabet = Alphabet {
    example: "8 1 6",
    views: &[View::Cells, View::Characters],
    ways: &[square],
    has_marks: false,
    has_words: false,
    has_runs: false,
    repeats: false,
    has_sums: true,
};

type NumberGrid = Grid<Option<Number>>;

fn square(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let spellings = spellings(cells)?;
    if !cells.size().is_square() {
        // Beside other boards, and from no program, it is left over.
        if !setting.is_all && !setting.hints.is_output {
            return Err(ReadError::NotSquare(cells.size()));
        }
        return table(
            cells,
            setting,
            spellings[0].0.map(|number| number.map(|n| n.to_string()).unwrap_or_default()),
            Move::NotSquare,
        );
    }
    let mut choices = Vec::new();
    for (numbers, moves) in spellings {
        for mut choice in with_empty_cells(&numbers)? {
            choice.moves.extend(&moves);
            choices.push(choice);
        }
    }
    Ok(drawn(choices, smallness(cells, setting, cells.values()[0].text == "1")))
}

/// `1.000` is one or a thousand, so both are tried, each for the whole square. The likelier is first.
fn spellings(cells: &Cells) -> Result<Vec<(NumberGrid, Vec<Move>)>, ReadError> {
    let has = |mark: char| cells.values().iter().any(|cell| cell.is_number() && cell.text.contains(mark));
    let point = numbers(cells, Decimal::Point);
    let Some(mark) = ['.', ','].into_iter().find(|&mark| has(mark)) else {
        return Ok(vec![(point?, Vec::new())]);
    };
    let comma = numbers(cells, Decimal::Comma);
    let (decimals, thousands) = if mark == '.' { (point, comma) } else { (comma, point) };
    let (decimals, thousands) = match (decimals, thousands) {
        (Ok(decimals), Ok(thousands)) if decimals != thousands => (decimals, thousands),
        (Ok(numbers), _) => return Ok(vec![(numbers, Vec::new())]),
        (_, Ok(numbers)) => return Ok(vec![(numbers, vec![Move::AsThousands(mark)])]),
        (Err(error), _) => return Err(error),
    };
    // A program that prints decimals prints them on every number. Beside thousands, the others are large too.
    let unmarked = || cells.values().iter().filter_map(|cell| cell.text.parse::<i64>().ok());
    let (has_unmarked, has_large) =
        (unmarked().next().is_some(), unmarked().any(|n| n.unsigned_abs() >= 100));
    let are_whole = decimals.values().iter().flatten().all(|number| number.denominator() == 1);
    let is_grouped =
        has_large || if mark == '.' { are_whole && has_unmarked } else { are_whole || !has_unmarked };
    let mut both = vec![(decimals, vec![Move::AsDecimal(mark)]), (thousands, vec![Move::AsThousands(mark)])];
    both.rotate_left(usize::from(is_grouped));
    both[1].1.push(Move::Unlikely);
    Ok(both)
}

fn numbers(cells: &Cells, decimal: Decimal) -> Result<NumberGrid, ReadError> {
    // A puzzle may have a letter in each gap. A row of letters, or an `l` or `O` among digits, is something else.
    let is_letter = |cell: &&Field| cell.length() == 1 && cell.text.starts_with(char::is_alphabetic);
    let is_full = cells.values().iter().filter(|cell| !cell.is_number()).count() < 3;
    let are_gaps = !is_full
        && cells.rows().filter(|row| row.iter().any(is_letter)).count() > 1
        && cells.values().iter().any(|cell| cell.is_number());
    let mut numbers = Grid::filled(cells.size(), None);
    for (at, cell) in cells.iter() {
        if cell.is_empty()
            || matches!(&*cell.text, "*" | "x" | "X" | "#" | "--")
            || are_gaps && is_letter(cell)
        {
            continue;
        }
        let flaw = |why| match why {
            BadNumber::NotANumber if syntax::is_ellipsis(&cell.text) => CellFlaw::Ellipsis,
            BadNumber::NotANumber
                if cell.form == Form::Mark
                    && cell.text.contains(['+', '-'])
                    && cell.text.contains(char::is_alphabetic) =>
            {
                CellFlaw::Algebra
            }
            BadNumber::NotANumber if !cell.is_number() => CellFlaw::NotANumber,
            why => CellFlaw::Number(why),
        };
        numbers[at] = Some(Number::read(&cell.text, decimal).map_err(|why| flaw(why).of(&cell.text, at))?);
    }
    Ok(numbers)
}

/// The square, or two if 0 or −1 may mean an empty cell.
fn with_empty_cells(numbers: &NumberGrid) -> Result<Vec<Meaning>, ReadError> {
    let square = |numbers: &NumberGrid, moves: &[Move]| {
        Draft::of_numbers(numbers)
            .map(|draft| Meaning::new(Position::Magic(draft), moves))
            .map_err(ReadError::Numbers)
    };
    let times = |value: i64| numbers.values().iter().filter(|&&number| number == Some(value.into())).count();
    // Whoever has another way to write an empty cell, or goes below 0, means the number.
    let others =
        numbers.values().iter().filter(|number| number.is_none_or(|number| number.numerator() < 0)).count();
    let area = numbers.size().area() as i64;
    let (mark, name, is_empty) = match (times(-1), times(0)) {
        (many @ 2.., 0) if many == others => (-1, "−1", true),
        (_, 0) => return Ok(vec![square(numbers, &[])?]),
        // One 0 is the start of 0 to n² − 1, unless the square looks like 1 to n² with a hole.
        (_, 1) => (
            0,
            "0",
            others == 0 && numbers.values().iter().flatten().map(|n| n.numerator()).max() == Some(area),
        ),
        _ => (0, "0", others == 0),
    };
    let emptied = numbers.map(|number| number.filter(|&number| number != mark.into()));
    Ok(ranked(square(numbers, &[Move::AsNumber(name)])?, square(&emptied, &[Move::AsEmpty(name)])?, is_empty))
}
