//! A deduction in words. Each sentence is made from the deduction's data, and says all that it relies on.

use crate::core::grid::{Cell, Line};
use crate::core::magic::{Notation, subtraction};
use crate::core::play::{Choice, Conclusion, Deduction, Filling, House, Need, Reason};
use crate::core::puzzle::Puzzle;
use crate::present::words::{self, capital, either, list};

/// The most words in a reason, which leaves a hint six of its fifty to say what comes next.
const WORDS: usize = 44;

/// A deduction, with the entries that it was made from.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub deduction: &'a Deduction,
    pub entries: &'a Filling,
}

impl Argument<'_> {
    /// "Look at row 2.", and the cells that it means.
    pub fn look(self) -> (String, Vec<Cell>) {
        let (name, cells) = match &self.deduction.reason {
            &Reason::OnlyWay(need) => self.place(need),
            &Reason::Squeeze(house) => self.place(Need::InHouse(house, 1)),
            &Reason::Sum(line) => (words::line(line), line.cells(self.entries.rules().size()).collect()),
            Reason::Confined { needs, .. } => {
                let name = match (needs[0], needs[needs.len() - 1]) {
                    (Need::Cell(first), Need::Cell(last)) => first.line_to(last).map(words::line),
                    _ => None,
                };
                (
                    name.unwrap_or_else(|| houses(needs)),
                    needs.iter().flat_map(|&need| self.place(need).1).collect(),
                )
            }
            Reason::Chain { tried, .. } => self.place(Need::Cell(tried.cell)),
            Reason::Search => return ("No short reason leads on from here.".to_owned(), Vec::new()),
        };
        (format!("Look at {name}."), cells)
    }

    /// The cells that the reason speaks of, the marks that it goes by included.
    pub fn cells(self) -> Vec<Cell> {
        let Deduction { noted, reason, ways, ruled_out, .. } = self.deduction;
        let (rules, values) = (self.entries.rules(), self.entries.values());
        let mut cells =
            Vec::from_iter(ways.iter().flatten().chain(noted).chain(ruled_out).map(|way| way.cell));
        match (reason, rules.puzzle()) {
            (&Reason::OnlyWay(Need::Cell(cell)), Puzzle::Latin) => {
                cells.extend(rules.size().cells().filter(|&other| rules.are_rivals(cell, other)));
            }
            (
                &Reason::OnlyWay(Need::InHouse(house, value)),
                Puzzle::Queens | Puzzle::Regions | Puzzle::Latin,
            ) => {
                cells.extend(rules.cells(house).iter().chain(&values.cells_where(|&other| other == value)));
            }
            (Reason::Sum(_), _) => cells.extend(self.look().1),
            (Reason::Chain { forced, stuck, .. }, _) => {
                cells.extend(forced.iter().map(|(_, choice)| choice.cell).chain(self.place(*stuck).1));
            }
            _ => {}
        }
        cells
    }

    /// The reason, for a board on which its cells are lit. It is told in as much detail as there is room for.
    pub fn why(self) -> String {
        let has_queens = self.entries.rules().has_queens();
        let cells = distinct(self.deduction.noted.iter().map(|choice| choice.cell));
        let premises = match (cells.len(), has_queens) {
            (0, _) => vec![String::new()],
            (1, true) => {
                vec![format!("Go by the cross at {}. ", cells[0]), "Go by the lit cross. ".to_owned()]
            }
            (2, true) => vec![format!("Go by the crosses at {}. ", list(&cells)), LIT_CROSSES.to_owned()],
            (_, true) => vec![LIT_CROSSES.to_owned()],
            (1 | 2, false) => vec![self.premises("The pencil marks"), LIT_MARKS.to_owned()],
            (_, false) => vec![LIT_MARKS.to_owned()],
        };
        let tell =
            |is_brief| premises.iter().map(move |premises| format!("{premises}{}", self.argument(is_brief)));
        let tellings: Vec<String> = tell(false).chain(tell(true)).collect();
        let fitting = tellings.iter().find(|text| text.split(' ').count() <= WORDS);
        fitting.or(tellings.last()).cloned().unwrap_or_default()
    }

    /// The reason and its conclusion, for paper, where there are no marks to point at.
    pub fn written(self) -> String {
        let is_plain = self.deduction.noted.is_empty();
        match (&self.deduction.reason, &self.deduction.conclusion) {
            (Reason::Sum(_), Conclusion::Enter(_, value)) => {
                format!("{} = {value}.", self.argument(true).trim_end_matches('.'))
            }
            (Reason::OnlyWay(Need::Cell(_)), Conclusion::Enter(cell, value)) if !is_plain => {
                format!("The steps above leave only {value} for {cell}.")
            }
            (_, Conclusion::Enter(cell, value)) if !is_plain => {
                format!("The steps above leave only {cell} for the {value}.")
            }
            (_, Conclusion::Enter(cell, value)) => {
                format!("Only {value} is not yet used, so it goes at {cell}.")
            }
            (_, Conclusion::Mark(_)) => self.premises("The steps above") + &self.argument(true),
        }
    }

    /// "The pencil marks rule out 10 and 13 at row 2, column 3. "
    fn premises(self, source: &str) -> String {
        let noted = &self.deduction.noted;
        let is_sum = matches!(self.deduction.reason, Reason::Sum(_));
        let in_cell = |cell| {
            let unused = (1..=self.entries.greatest()).filter(|&value| !self.entries.is_used_up(value));
            let (out, kept): (Vec<u8>, Vec<u8>) =
                unused.partition(|&value| noted.contains(&Choice { cell, value }));
            let values = if is_sum && kept.len() < out.len() {
                format!("all but {}", list(&kept))
            } else {
                list(&out)
            };
            format!("{values} at {cell}")
        };
        let each = Vec::from_iter(distinct(noted.iter().map(|choice| choice.cell)).into_iter().map(in_cell));
        match (&self.deduction.reason, &each[..]) {
            (_, []) => String::new(),
            (Reason::OnlyWay(Need::Cell(cell)), _) if self.entries.puzzle() == Puzzle::Magic => {
                format!("{source} rule out all the unused numbers but one at {cell}. ")
            }
            _ => format!("{source} rule out {}. ", each.join("; ")),
        }
    }

    fn argument(self, is_brief: bool) -> String {
        capital(match &self.deduction.reason {
            &Reason::OnlyWay(need) => self.only_way(need),
            &Reason::Sum(line) => self.sum(line, is_brief),
            Reason::Confined { needs, within } => self.confined(needs, within, is_brief),
            &Reason::Squeeze(house) => {
                let out = Vec::from_iter(self.deduction.ruled_out.iter().map(|choice| choice.cell));
                let at = match out.len() {
                    1..=3 if !is_brief => format!("at {}", either(&out)),
                    1 => "on the outlined square".to_owned(),
                    many => format!("on any of the {many} outlined squares"),
                };
                format!(
                    "a queen {at} would attack every square that {} has left, so none goes there.",
                    name(house)
                )
            }
            Reason::Chain { tried, forced, stuck } => self.chain(*tried, forced, *stuck, is_brief),
            Reason::Search => {
                "no short reason leads on from here: it takes a long trial and error.".to_owned()
            }
        })
    }

    fn only_way(self, need: Need) -> String {
        let (is_plain, values) = (self.deduction.noted.is_empty(), self.entries.values());
        let or_noted = |words| if is_plain { "" } else { words };
        match (need, self.entries.puzzle()) {
            (Need::InHouse(house, _), Puzzle::Queens | Puzzle::Regions) => {
                match self.entries.rules().cells(house) {
                    [_] => format!("{} needs a queen, and has only one square.", name(house)),
                    _ => format!(
                        "{} needs a queen, and all its squares but one are attacked{}.",
                        name(house),
                        or_noted(" or crossed out")
                    ),
                }
            }
            (Need::InHouse(_, value), Puzzle::Magic) => {
                format!("{value} must go somewhere, and has one cell left.")
            }
            (Need::InHouse(house, value), Puzzle::Latin) => format!(
                "{} needs its {value}, and all its empty cells but one are {}in line with another {value}.",
                name(house),
                or_noted("ruled out or ")
            ),
            (Need::Cell(cell), Puzzle::Latin) => {
                let rivals = values.iter().filter(|&(other, _)| self.entries.rules().are_rivals(cell, other));
                let seen =
                    (1..=self.entries.greatest()).filter(|value| rivals.clone().any(|(_, at)| at == value));
                match &seen.collect::<Vec<_>>()[..] {
                    [] => format!("one number is left for {cell}."),
                    seen => {
                        format!("the row and column of {cell} have {}, so one number is left.", list(seen))
                    }
                }
            }
            (Need::Cell(_), _) if is_plain => "only one number is not yet used.".to_owned(),
            (Need::Cell(_), _) => "that one goes there.".to_owned(),
        }
    }

    fn sum(self, line: Line, is_brief: bool) -> String {
        let (values, constant) = (self.entries.values(), self.entries.rules().constant() as i64);
        let (held, gaps): (Vec<i64>, Vec<i64>) =
            line.cells(values.size()).map(|cell| i64::from(values[cell])).partition(|&value| value != 0);
        if gaps.len() == 1 {
            return subtraction(line, "last cell", &held, constant, Notation::default()) + ".";
        }
        let (lack, gaps, line) = (constant - held.iter().sum::<i64>(), gaps.len(), words::line(line));
        let task = if is_brief || held.is_empty() {
            format!("{line} needs {gaps} more numbers that make {lack}.")
        } else {
            format!("{line} has {}, so its {gaps} empty cells add up to {lack}.", list(&held))
        };
        let (sums, out) = (self.deduction.sums(), &self.deduction.ruled_out);
        let source = if self.deduction.noted.is_empty() { "the unused numbers" } else { "the numbers left" };
        if sums.len() <= Deduction::FEW_SUMS {
            let added = |set: &Vec<u8>| Vec::from_iter(set.iter().map(u8::to_string)).join("+");
            return format!(
                "{task} From {source}, that can only be {}.",
                either(&Vec::from_iter(sums.iter().map(added)))
            );
        }
        let (at, is_there) = match &self.deduction.noted[..] {
            [] => (String::new(), None),
            _ => (format!(" at {}", out[0].cell), Some(out[0].cell)),
        };
        let ways =
            self.deduction.ways.iter().flatten().filter(|way| is_there.is_none_or(|cell| way.cell == cell));
        let in_order = |choices: Vec<&Choice>| {
            Vec::from_iter(
                (1..=self.entries.greatest()).filter(|&value| choices.iter().any(|at| at.value == value)),
            )
        };
        match (in_order(out.iter().collect()), in_order(ways.collect())) {
            (out, kept) if out.len() <= kept.len() => {
                format!("{task} From {source}, no way has {}{at}.", either(&out))
            }
            (_, kept) => format!("{task} From {source}, ways have only {}{at}.", either(&kept)),
        }
    }

    fn confined(self, needs: &[Need], within: &[Need], is_brief: bool) -> String {
        let (these, those) = (houses(needs), houses(within));
        let values =
            |needs: &[Need]| list(&Vec::from_iter(needs.iter().filter_map(|need| Some(house_of(need)?.1))));
        let places = |needs: &[Need], house| {
            let place = |need: &Need| match (*need, house) {
                (Need::Cell(cell), House::Row(_)) => Need::InHouse(House::Column(cell.col), 1),
                (Need::Cell(cell), _) => Need::InHouse(House::Row(cell.row), 1),
                (other, _) => other,
            };
            houses(&Vec::from_iter(needs.iter().map(place)))
        };
        match (needs[0], within[0]) {
            (Need::Cell(_), Need::InHouse(house, _)) => format!(
                "in {}, the cells in {} can hold only {}. They use those up, so no other cell there can have them.",
                name(house),
                places(needs, house),
                values(within)
            ),
            (Need::InHouse(house, _), Need::Cell(_)) => format!(
                "in {}, {} fit only in {}. They fill those cells, so nothing else can go in them.",
                name(house),
                values(needs),
                places(within, house)
            ),
            (Need::InHouse(_, value), _) if !self.entries.rules().has_queens() => {
                format!("in {these}, {value} fits only in {those}. So no other cell of {those} is {value}.")
            }
            _ if needs.len() == 1 => format!(
                "every square that {these} has left is in {those}. So they share one queen, and the rest of {those} is out."
            ),
            _ if is_brief => format!("{these} fit only in {those}, so other squares there are out."),
            _ => format!(
                "every square that {these} have left is in {those}. So they share {} queens, and the rest of {those} is out.",
                needs.len()
            ),
        }
    }

    fn chain(self, tried: Choice, forced: &[(Need, Choice)], stuck: Need, is_brief: bool) -> String {
        let (stuck, cell) = (self.place(stuck).0, tried.cell);
        if self.entries.rules().has_queens() {
            let step = |&(need, Choice { cell, .. }): &(Need, Choice)| match need {
                Need::InHouse(House::Row(row), _) => {
                    format!(" Row {}’s must go in column {}.", row + 1, cell.col + 1)
                }
                Need::InHouse(House::Column(col), _) => {
                    format!(" Column {}’s must go in row {}.", col + 1, cell.row + 1)
                }
                _ => format!(" {}’s must go at {cell}.", capital(self.place(need).0)),
            };
            let steps = match forced {
                [_, ..] if is_brief => {
                    let houses = Vec::from_iter(forced.iter().map(|&(need, _)| self.place(need).0));
                    format!(" That forces queens in {}.", list(&houses))
                }
                _ => forced.iter().map(step).collect(),
            };
            return format!(
                "try a queen at {cell}.{steps} Then {stuck} has no square, so the try was wrong."
            );
        }
        let each =
            |tell: fn(Choice) -> String| Vec::from_iter(forced.iter().map(|&(_, choice)| tell(choice)));
        let steps = match forced {
            [] => String::new(),
            [_, _, ..] if is_brief => format!(
                " That forces {}, in the lit cells of rows {}.",
                each(|choice| choice.value.to_string()).join(", "),
                each(|choice| (choice.cell.row + 1).to_string()).join(", ")
            ),
            _ => {
                format!(" That forces {}.", each(|at| format!("{} at {}", at.value, at.cell)).join(", then "))
            }
        };
        let so = if is_brief { "" } else { ", so the try was wrong" };
        format!("try {} at {cell}.{steps} Then nothing fits {stuck}{so}.", tried.value)
    }

    /// What a need is called, and its cells.
    fn place(self, need: Need) -> (String, Vec<Cell>) {
        match need {
            Need::Cell(cell) => (cell.to_string(), vec![cell]),
            Need::InHouse(House::Board, value) => (format!("where {value} can go"), Vec::new()),
            Need::InHouse(house, _) => (name(house), self.entries.rules().cells(house).to_vec()),
        }
    }
}

const LIT_CROSSES: &str = "Go by the lit crosses. ";
const LIT_MARKS: &str = "Go by the lit pencil marks. ";

fn house_of(need: &Need) -> Option<(House, u8)> {
    match *need {
        Need::InHouse(house, value) => Some((house, value)),
        Need::Cell(_) => None,
    }
}

fn noun_and_label(house: House) -> (&'static str, String) {
    match house {
        House::Row(row) => ("row", (row + 1).to_string()),
        House::Column(col) => ("column", (col + 1).to_string()),
        House::Region(region) => ("region", region.to_string()),
        House::Board => ("the", "square".to_owned()),
    }
}

/// "row 2", "region C".
fn name(house: House) -> String {
    houses(&[Need::InHouse(house, 1)])
}

/// "rows 2 and 3", for needs in houses of one sort.
fn houses(needs: &[Need]) -> String {
    let houses = distinct(needs.iter().filter_map(|need| Some(house_of(need)?.0)));
    let (nouns, labels): (Vec<_>, Vec<_>) = houses.into_iter().map(noun_and_label).unzip();
    format!("{}{} {}", nouns.first().unwrap_or(&""), if labels.len() > 1 { "s" } else { "" }, list(&labels))
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut seen, item| {
        if !seen.contains(&item) {
            seen.push(item);
        }
        seen
    })
}
