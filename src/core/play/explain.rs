//! The reasons for deductions.

use super::Deduction;
use super::candidates::{Candidates, Choice, Need, along, bits};
use super::rule::{Family, Rule};
use crate::core::grid::{Cell, Line};
use crate::core::magic::{Notation, subtraction};
use crate::core::puzzle::Puzzle;
use crate::core::text::prose::{capital, either, line as name, list};

/// A sentence about some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The sentence.
    pub text: String,
    /// The cells to light.
    pub cells: Vec<Cell>,
}

pub(super) fn remark(text: String, cells: Vec<Cell>) -> Remark {
    Remark { text: capital(text), cells }
}

pub(super) fn look_at(cell: Cell) -> Remark {
    remark(format!("look at {cell}."), vec![cell])
}

impl Candidates {
    pub(super) fn look_along(&self, line: Line) -> Remark {
        remark(format!("look at {}.", name(line)), line.cells(self.open.size()).collect())
    }

    pub(super) fn tell(&self, rule: Rule) -> Remark {
        let mut struck: Vec<Cell> = self.struck_by(rule).iter().map(|choice| choice.cell).collect();
        struck.dedup();
        match rule {
            Rule::Sum(line) => self.tell_sum(line),
            Rule::Set(family, members) => self.tell_set(family, members),
            Rule::Squeeze(line) => {
                let text = format!(
                    "a queen at {} would attack every square that {} has left, so none goes there.",
                    either(&struck),
                    name(line)
                );
                remark(text, [struck, self.cells(Need::InLine(line, 1))].concat())
            }
            Rule::Suppose(choice, depth) => self.tell_supposition(choice, depth),
        }
    }

    fn tell_supposition(&self, choice: Choice, depth: usize) -> Remark {
        let (forced, need) = self.dead_end(choice, depth).expect("the rule applies");
        let describe = |Choice { cell, value }: &Choice| match self.filling.puzzle() {
            Puzzle::Queens | Puzzle::Regions => format!("a queen at {cell}"),
            Puzzle::Magic | Puzzle::Latin => format!("{value} at {cell}"),
        };
        let moves: Vec<String> = forced.iter().map(describe).collect();
        let stuck = match need {
            Need::InLine(line, _) => format!("{} has no safe square", name(line)),
            _ => format!("nothing fits {}", list(&self.cells(need)[..1])),
        };
        let cells =
            [choice].iter().chain(&forced).map(|choice| choice.cell).chain(self.cells(need)).collect();
        let story =
            |chain: String| format!("try {}.{chain} Then {stuck}, so the try was wrong.", describe(&choice));
        let full = story(moves.iter().map(|next| format!(" That forces {next}.")).collect());
        let rows: Vec<usize> = forced.iter().map(|next| next.cell.row + 1).collect();
        let text = [full, story(format!(" That forces {}.", list(&moves)))]
            .into_iter()
            .find(|text| text.split(' ').count() <= Deduction::WORDS)
            .unwrap_or_else(|| story(format!(" That forces moves in rows {}, in turn.", list(&rows))));
        remark(text, cells)
    }

    fn tell_sum(&self, line: Line) -> Remark {
        let cells: Vec<Cell> = line.cells(self.open.size()).collect();
        let held: Vec<i64> =
            cells.iter().map(|&cell| self.filling.values[cell].into()).filter(|&value| value != 0).collect();
        let has = if held.is_empty() {
            format!("{} is empty", name(line))
        } else {
            format!("{} has {}", name(line), list(&held))
        };
        let (constant, lacking, empty) =
            (self.filling.constant(), self.lacking(line), self.empty_cells(line));
        if empty.len() == 1 {
            return remark(
                subtraction(line, "last cell", &held, constant as i64, Notation::default()) + ".",
                cells,
            );
        }
        let mut after = self.clone();
        after.apply(Rule::Sum(line));
        let each = after
            .name_pairs(&empty, lacking as i64)
            .unwrap_or_else(|| " Only some of those can do that.".to_owned());
        remark(
            format!(
                "{has}, so its {} empty cells add up to {lacking}, from the numbers left.{each}",
                empty.len()
            ),
            cells,
        )
    }

    /// The ways for two cells to make this total, if there are few enough to list.
    fn name_pairs(&self, cells: &[Cell], total: i64) -> Option<String> {
        const FEW: usize = 3;
        let &[first, second] = cells else { return None };
        let numbers = bits(self.open[first] | self.open[second]).map(|number| number as i64);
        let pairs: Vec<String> =
            numbers.filter(|number| 2 * number < total).map(|low| format!("{low}+{}", total - low)).collect();
        (1..=FEW).contains(&pairs.len()).then(|| format!(" That can only be {}.", either(&pairs)))
    }

    fn tell_set(&self, family: Family, members: u64) -> Remark {
        let ways = self.ways_of(family, members);
        let from_one = |mask| list(&bits(mask).map(|index| index + 1).collect::<Vec<_>>());
        let across = |line| if matches!(line, Line::Row(_)) { "columns" } else { "rows" };
        let wing = |value, lines, across| {
            format!(
                "in {lines} {}, {value} fits only in {across} {}. So no other cell of those {across} is {value}.",
                from_one(members),
                from_one(ways)
            )
        };
        let text = match family {
            Family::Cells(line) => format!(
                "in {}, the cells in {} {} can hold only {}. They use those up, so no other cell there can have them.",
                name(line),
                across(line),
                from_one(members),
                from_one(ways >> 1)
            ),
            Family::Numbers(line) => format!(
                "in {}, {} fit only in {} {}. They fill those cells, so nothing else can go in them.",
                name(line),
                from_one(members),
                across(line),
                from_one(ways)
            ),
            Family::Rows(value) => wing(value, "rows", "columns"),
            Family::Columns(value) => wing(value, "columns", "rows"),
        };
        remark(text, bits(members).flat_map(|index| self.cells(family.member(index))).collect())
    }

    /// Why the need has one way left. `is_plain` says that no rule came before.
    pub(super) fn tell_need(&self, need: Need, is_plain: bool) -> Remark {
        let (values, size) = (&self.filling.values, self.open.size());
        let holding = |value| values.cells_where(|&other| other == value);
        match (need, self.filling.puzzle(), is_plain) {
            (Need::Cell(cell), Puzzle::Latin, true) => {
                let seen: Vec<usize> =
                    (1..=size.rows).filter(|value| self.open[cell] >> value & 1 == 0).collect();
                let cells = (0..size.rows).flat_map(|place| {
                    [along(Line::Row(cell.row), place), along(Line::Column(cell.col), place)]
                });
                remark(
                    format!("its row and column already have {}, so one number is left.", list(&seen)),
                    cells.collect(),
                )
            }
            (Need::Cell(cell), Puzzle::Queens | Puzzle::Regions | Puzzle::Magic, true) => {
                remark("only one number is not yet used.".to_owned(), vec![cell])
            }
            (Need::Cell(cell), ..) => remark(format!("that leaves one number for {cell}."), vec![cell]),
            (Need::InLine(line, value), puzzle, _) => {
                let text = match (puzzle, is_plain) {
                    (Puzzle::Queens | Puzzle::Regions, true) => {
                        format!("{} needs a queen, and all its squares but one are attacked.", name(line))
                    }
                    (Puzzle::Queens | Puzzle::Regions, false) => {
                        format!("that leaves one safe square in {}.", name(line))
                    }
                    (Puzzle::Magic | Puzzle::Latin, true) => format!(
                        "{} needs its {value}, and all its empty cells but one are in line with another {value}.",
                        name(line)
                    ),
                    (Puzzle::Magic | Puzzle::Latin, false) => {
                        format!("that leaves one place for {value} in {}.", name(line))
                    }
                };
                remark(text, line.cells(size).chain(holding(value)).collect())
            }
            (Need::Anywhere(value), ..) => remark(
                format!("{value} must go somewhere, and that leaves one cell for it."),
                self.cells(need),
            ),
        }
    }
}
