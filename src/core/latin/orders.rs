//! Squares and tables read as orders of conditions, and squares laid one on another.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, Evidence};
use crate::core::grid::{Cell, Grid, Size};

impl Evidence {
    /// The conditions of a table with a row for each participant, and how they are balanced. There is nothing
    /// to count unless it is full, and has as many conditions as periods.
    pub(crate) fn of_orders(table: &Grid<String>) -> Option<(Vec<String>, Self)> {
        let mut conditions: Vec<String> = BTreeSet::from_iter(table.values()).into_iter().cloned().collect();
        conditions.sort_by_key(|name| name.parse::<i64>().ok());
        if conditions.len() != table.size().cols || conditions.iter().any(String::is_empty) {
            return None;
        }
        let index: BTreeMap<&String, usize> = conditions.iter().zip(0..).collect();
        let zeros = Grid::filled(Size::square(conditions.len()), 0);
        let mut evidence = Self { positions: zeros.clone(), successions: zeros };
        for (cell, name) in table.iter() {
            evidence.positions[Cell::new(index[name], cell.col)] += 1;
            if let Some(next) = table.get(Cell::new(cell.row, cell.col + 1)) {
                evidence.successions[Cell::new(index[name], index[next])] += 1;
            }
        }
        Some((conditions, evidence))
    }
}

/// Whether each participant gets each condition once, balanced for period and for carry-over.
pub(crate) fn is_balanced_plan(table: &Grid<String>) -> bool {
    let is_balanced = |(_, evidence): (_, Evidence)| evidence.is_balanced();
    Evidence::of_orders(table).is_some_and(is_balanced) && repeating_participant(table).is_none()
}

/// The first row that has a condition twice.
pub(crate) fn repeating_participant(table: &Grid<String>) -> Option<usize> {
    table.rows().position(|row| row.iter().enumerate().any(|(index, name)| row[..index].contains(name)))
}

impl Draft {
    /// The two squares of one whose cells are pairs: `a,b`, or two characters such as `Aα`.
    pub(crate) fn halves(&self) -> Option<[Self; 2]> {
        let pairs: Vec<[String; 2]> =
            self.symbols().iter().map(|symbol| pair(symbol)).collect::<Option<_>>()?;
        let has_commas = self.symbols().iter().all(|symbol| symbol.contains(','));
        let are_pairs = pairs.len() > self.order() || has_commas && is_renaming(&pairs, self.order());
        let half = |side: usize| {
            let table =
                self.grid().map(|symbol| symbol.map_or_else(String::new, |index| pairs[index][side].clone()));
            Self::new(&table).ok().filter(|half| has_commas || half.symbols().len() == self.order())
        };
        if are_pairs { Some([half(0)?, half(1)?]) } else { None }
    }

    /// Two cells at which this square and another of its order show the same pair of symbols.
    pub(crate) fn repeated_pair(&self, other: &Self) -> Option<[Cell; 2]> {
        let mut seen = BTreeMap::new();
        self.grid()
            .iter()
            .find_map(|(cell, &own)| Some([seen.insert((own?, other.grid()[cell]?), cell)?, cell]))
    }
}

fn pair(symbol: &str) -> Option<[String; 2]> {
    if let Some((a, b)) = symbol.split_once(',') {
        return Some([a, b].map(|half| half.trim().trim_matches(['(', ')']).to_owned()));
    }
    symbol.chars().map(String::from).collect::<Vec<_>>().try_into().ok()
}

/// Whether n pairs have the same n symbols on each side, as when a square is paired with itself. Doses such as
/// `0,5` and `1,5` have not.
fn is_renaming(pairs: &[[String; 2]], order: usize) -> bool {
    let [left, right] = [0, 1].map(|side| pairs.iter().map(|pair| &pair[side]).collect::<BTreeSet<_>>());
    order > 1 && left.len() == order && left == right
}
