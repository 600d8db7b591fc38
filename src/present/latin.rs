//! A square of symbols, shown and judged.

use super::feedback::Remark;
use super::words::{capital, count, line, list};
use super::{Judgement, Observation, Tone};
use super::{Look, Marks, Occupant, Scene, Shown, Tint};
use crate::core::grid::{Cell, Grid, Line};
use crate::core::latin::{Draft, Fault, Property, Report, Verdict};
use crate::core::text::excerpt;

pub fn scene(draft: &Draft, report: &Report) -> Scene {
    let symbols = draft.symbols().to_vec();
    let colours = symbols.len().max(draft.order());
    let look =
        |index| Look { tint: Tint::of_symbol(index, colours), ..Occupant::Symbol(index as u16).into() };
    let by_symbol: Vec<Look> = (0..symbols.len()).map(look).collect();
    let looks = draft.grid().map(|symbol| symbol.map_or(Look::default(), |symbol| by_symbol[symbol]));
    let widest = symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    let mut scene = Scene { looks, symbols, widest, ..Scene::default() };
    for fault in &report.faults {
        if let Fault::Repeated { cells, .. } | Fault::Extra { cells, .. } = fault {
            scene.mark(cells, Marks::CONFLICT);
        }
    }
    scene
}

/// The cells that hold the same symbol as this one.
pub fn twins(draft: &Draft, cell: Cell) -> Vec<Cell> {
    let symbol = draft.grid().get(cell).copied().flatten();
    draft.grid().cells_where(|&other| other.is_some() && other == symbol)
}

pub fn judge(draft: &Draft, report: &Report) -> Judgement {
    let (code, tone, headline) = match report.verdict {
        Verdict::Latin => {
            ("latin", Tone::Good, "Latin: each symbol is once in every row and every column.".to_owned())
        }
        Verdict::NotLatin => ("not-latin", Tone::Bad, "Not a Latin square.".to_owned()),
        Verdict::Partial => {
            let empty = draft.grid().values().iter().filter(|symbol| symbol.is_none()).count();
            ("partial", Tone::Plain, format!("No fault so far, with {} to fill.", count(empty, "cell")))
        }
    };
    let findings = report.faults.iter().map(|fault| finding(draft, fault)).collect();
    Judgement { findings, ..Judgement::new(code, tone, headline) }
}

fn finding(draft: &Draft, fault: &Fault) -> Observation {
    let name = |&symbol: &usize| excerpt(&draft.symbols()[symbol]);
    let (text, cells) = match fault {
        Fault::Extra { symbol, cells } => {
            let (symbol, order) = (name(symbol), draft.order());
            (
                format!(
                    "{symbol}, at {}, is one symbol too many: this square has room for {order}.",
                    list(cells)
                ),
                cells.clone(),
            )
        }
        Fault::Repeated { line: faulty, symbol, cells } => {
            let in_row = matches!(faulty, Line::Row(_));
            let places: Vec<usize> =
                cells.iter().map(|cell| if in_row { cell.col } else { cell.row } + 1).collect();
            let across = if in_row { "columns" } else { "rows" };
            (
                capital(format!(
                    "{} repeats {}, in {across} {}.",
                    line(*faulty),
                    name(symbol),
                    list(&places)
                )),
                cells.clone(),
            )
        }
        Fault::Missing { line: faulty, symbols } => {
            let names: Vec<String> = symbols.iter().map(name).collect();
            (
                capital(format!("{} is missing {}.", line(*faulty), list(&names))),
                faulty.cells(draft.grid().size()).collect(),
            )
        }
    };
    let group = match fault {
        Fault::Extra { .. } => "extra symbols",
        Fault::Repeated { .. } => "repeats",
        Fault::Missing { .. } => "missing symbols",
    };
    Observation::new(group, text, cells)
}

/// The scene and the verdict, with the properties of a good square.
pub fn examine(draft: &Draft) -> Shown {
    if let Some(halves) = draft.halves() {
        return examine_pair(draft, &halves);
    }
    let report = draft.check();
    let mut judgement = judge(draft, &report);
    for (property, cells) in draft.properties() {
        let text = match property {
            Property::Reduced => "Reduced: the first row and the first column are in order.",
            Property::Symmetric => "Symmetric: each row reads the same as the column with its number.",
            Property::Diagonal => "Diagonal: each symbol is also once on each long diagonal.",
            Property::Balanced => {
                "Balanced for carry-over: along the rows, each symbol follows each other one once."
            }
        };
        judgement.findings.push(Observation::new("properties", text.to_owned(), cells));
    }
    judgement.findings.extend((report.verdict == Verdict::Latin).then(|| carry_over(draft)).flatten());
    Shown::new(scene(draft, &report), judgement)
}

/// What keeps a Latin square from being balanced for carry-over, if anything does.
fn carry_over(draft: &Draft) -> Option<Observation> {
    let (grid, next) = (draft.grid(), |cell: Cell| Cell::new(cell.row, cell.col + 1));
    let pair = |cell: Cell| grid[cell].zip(*grid.get(next(cell))?);
    let mut times = Grid::filled(grid.size(), 0);
    grid.size().cells().filter_map(pair).for_each(|(first, then)| times[Cell::new(first, then)] += 1);
    let (most, &times) = times.iter().filter(|&(_, &times)| times > 1).min_by_key(|&(_, &times)| -times)?;
    let cells = grid
        .size()
        .cells()
        .filter(|&cell| pair(cell) == Some((most.row, most.col)))
        .flat_map(|cell| [cell, next(cell)]);
    let [first, then] = [most.row, most.col].map(|symbol| excerpt(&draft.symbols()[symbol]));
    let text = format!(
        "Not balanced for carry-over: along the rows, {first} is followed by {then} in {times} places. Balance needs just one."
    );
    Some(Observation::new("properties", text, cells.collect()))
}

/// A square whose cells are pairs is two squares, one inside the other.
fn examine_pair(draft: &Draft, halves: &[Draft; 2]) -> Shown {
    let (reports, mut shown) = (halves.each_ref().map(Draft::check), scene(&halves[0], &halves[0].check()));
    let worse = usize::from(reports[0].verdict != Verdict::NotLatin && reports[1].verdict != Verdict::Latin);
    let mut judgement = judge(&halves[worse], &reports[worse]);
    match reports[worse].verdict {
        Verdict::Latin => "Both squares are Latin.".clone_into(&mut judgement.headline),
        Verdict::NotLatin => {
            judgement.headline =
                format!("The {} square of the pair is not Latin.", ["first", "second"][worse])
        }
        Verdict::Partial => {}
    }
    for (cell, symbol) in draft.grid().iter() {
        shown.looks[cell].content = symbol.map_or(Occupant::Empty, |symbol| Occupant::Symbol(symbol as u16));
    }
    shown.symbols = draft.symbols().to_vec();
    shown.widest = shown.symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    if let Some((is_orthogonal, remark)) = orthogonality(&halves[0], &halves[1]) {
        shown.mark(&remark.cells, Marks::CONFLICT);
        judgement.findings.insert(0, (&remark).into());
        (judgement.orthogonal, judgement.tone) =
            (Some(is_orthogonal), if is_orthogonal { Tone::Good } else { Tone::Bad });
    }
    Shown::new(shown, judgement)
}

/// Whether two full squares of one order are orthogonal, and the sentence that says so.
pub fn orthogonality(a: &Draft, b: &Draft) -> Option<(bool, Remark)> {
    (a.order() == b.order() && a.is_full() && b.is_full()).then_some(())?;
    let are_latin = [a, b].iter().all(|draft| draft.check().verdict == Verdict::Latin);
    let (text, cells) = match a.repeated_pair(b) {
        Some([first, second]) => {
            let [x, y] = [a, b].map(|draft| excerpt(&draft.symbols()[draft.grid()[first].unwrap_or(0)]));
            (
                format!("They are not orthogonal: the pair {x},{y} is in {first} and again in {second}."),
                vec![first, second],
            )
        }
        None if are_latin => {
            (format!("They are orthogonal: all {} pairs are different.", a.grid().size().area()), Vec::new())
        }
        None => ("They are not orthogonal Latin squares, though no pair repeats.".to_owned(), Vec::new()),
    };
    Some((are_latin && cells.is_empty(), Remark { text, cells }))
}
