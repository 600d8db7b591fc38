//! Each rule of the Siamese method in words: as it should be, and as a program has it.

use super::place::{beside, edge, start, way};
use crate::core::check::magic::{
    Bearing, Edge, Indexes, Mistake, Numbers, Purpose, Siamese, Sidestep, Test, Wrap,
};
use crate::present::build::magic::walk;
use crate::present::words::{count, list};

/// The rule that a mistake breaks.
pub fn rule(mistake: Mistake, method: &Siamese) -> String {
    match mistake {
        Mistake::Start(_) => format!("The first number belongs in {}.", start(method)),
        Mistake::Direction(_) | Mistake::Indexes(Purpose::Step | Purpose::Arrive, _) => {
            format!("Each number belongs {} the one before.", beside(method.direction))
        }
        Mistake::Wrap(_) | Mistake::OtherWrap => {
            "A step off an edge should come back in at the opposite edge.".to_owned()
        }
        Mistake::Test(Test::NeverZeroed) => "Each cell should hold 0 until a number is put in it.".to_owned(),
        Mistake::Test(_)
        | Mistake::Sidestep(_)
        | Mistake::Corner(_)
        | Mistake::Indexes(Purpose::Sidestep, _) => {
            format!(
                "When the next cell is taken, the number belongs {} the one before.",
                beside(method.sidestep)
            )
        }
        Mistake::Numbers(_) => format!("The numbers should go from 1 to {}.", method.last_number()),
        Mistake::Indexes(_, Indexes::Swapped) => "Rows and columns have changed places.".to_owned(),
        Mistake::Indexes(..) => "A cell is chosen by its row and its column.".to_owned(),
    }
}

/// The line of the loop on Build that has that rule, if it is in just one.
pub fn line(mistake: Mistake, method: &Siamese) -> Option<usize> {
    Some(match mistake {
        Mistake::Start(_) => walk::START,
        Mistake::Numbers(_) => walk::COUNT,
        Mistake::Direction(way) if way.down == method.direction.down => walk::NEXT_COLUMN,
        Mistake::Wrap(Wrap { rows: Edge::Around, .. }) => walk::NEXT_COLUMN,
        Mistake::Direction(_) | Mistake::Wrap(_) => walk::NEXT_ROW,
        Mistake::Test(_) => walk::TEST,
        Mistake::Indexes(Purpose::Arrive, _) => walk::MOVE,
        Mistake::Sidestep(_) | Mistake::Corner(_) | Mistake::Indexes(Purpose::Sidestep, _) => walk::SIDESTEP,
        Mistake::Indexes(Purpose::Write, _) => walk::WRITE,
        Mistake::OtherWrap | Mistake::Indexes(Purpose::Step | Purpose::Print, _) => return None,
    })
}

/// What follows "Your program".
pub fn deed(mistake: Mistake, method: &Siamese) -> String {
    match mistake {
        Mistake::Start(cell) => format!("starts in {cell}"),
        Mistake::Direction(Bearing::STILL) => "does not move on".to_owned(),
        Mistake::Direction(heading) => format!("moves {} each time", way(heading)),
        Mistake::Wrap(wrap) => at_edges(wrap, method),
        Mistake::OtherWrap => "goes wrong only where it steps off an edge".to_owned(),
        Mistake::Test(test) => testing(test, method),
        Mistake::Sidestep(sidestep) => when_blocked(sidestep),
        Mistake::Corner(Some(cell)) => format!("goes from the corner to {cell}"),
        Mistake::Corner(None) => "goes off the array at the corner".to_owned(),
        Mistake::Numbers(numbers) => counting(numbers, method),
        Mistake::Indexes(purpose, indexes) => mixing(purpose, indexes),
    }
}

fn testing(test: Test, method: &Siamese) -> String {
    let aside = way(method.sidestep);
    match test {
        Test::Never => "never sees that a cell is taken, and writes over what is there".to_owned(),
        Test::Always => format!("treats every cell as taken, and so always moves {aside}"),
        Test::Counts { first, every } => format!(
            "moves {aside} after {} and then after every {every}, whether or not the next cell is taken",
            count(first as usize, "number")
        ),
        Test::Other => {
            format!("moves {aside} at the wrong times: see how it tells that the next cell is taken")
        }
        Test::NeverZeroed => "never sets its array to 0, so a cell with junk in it looks taken".to_owned(),
    }
}

fn when_blocked(sidestep: Sidestep) -> String {
    match sidestep {
        Sidestep::FromTaken(heading) => format!("put it {} the taken cell", beside(heading)),
        Sidestep::FromLast(Bearing::STILL) => {
            "stays where it is when blocked, and writes over the number before".to_owned()
        }
        Sidestep::FromLast(heading) => format!("moves {} when blocked", way(heading)),
        Sidestep::Lost => "stops at the first taken cell, or goes off the array there".to_owned(),
        Sidestep::Other => "goes wrong only where the next cell is taken".to_owned(),
    }
}

fn counting(Numbers { first, last, by, is_zero_free }: Numbers, method: &Siamese) -> String {
    if by != 1 {
        format!("counts from {first} to {last} in steps of {by}")
    } else if first == 0 && last == method.last_number() {
        "begins one too early, with a 0 that leaves no trace".to_owned()
    } else if is_zero_free {
        format!("counts from 0 to {last}, and the cell that gets 0 still looks empty")
    } else if first == 1 && last < method.last_number() {
        format!("counts from 1 to {last}, so each 0 is a cell that it never filled")
    } else {
        format!("counts from {first} to {last}")
    }
}

fn mixing(purpose: Purpose, indexes: Indexes) -> String {
    let does = match indexes {
        Indexes::Swapped if purpose == Purpose::Print => {
            return "prints as a row what should be a column".to_owned();
        }
        Indexes::Swapped => "swaps the row and the column",
        Indexes::RowTwice => "uses the row in place of the column",
        Indexes::ColumnTwice => "uses the column in place of the row",
    };
    let when = match purpose {
        Purpose::Step => "works out the next cell",
        Purpose::Arrive => "moves to the next cell",
        Purpose::Sidestep => "is blocked",
        Purpose::Write => "stores a number",
        Purpose::Print => "prints",
    };
    format!("{does} when it {when}")
}

/// The rows or the columns.
struct Dimension {
    name: &'static str,
    other: &'static str,
    /// The part of the method's step that is along it.
    step: Bearing,
}

fn at_edges(Wrap { rows, cols }: Wrap, &Siamese { direction, order, .. }: &Siamese) -> String {
    let rows = at_edge(
        rows,
        Dimension { name: "row", other: "column", step: Bearing { right: 0, ..direction } },
        order,
    );
    let cols = at_edge(
        cols,
        Dimension { name: "column", other: "row", step: Bearing { down: 0, ..direction } },
        order,
    );
    list(&rows.into_iter().chain(cols).collect::<Vec<_>>())
}

fn at_edge(fault: Edge, Dimension { name, other, step }: Dimension, order: usize) -> Option<String> {
    Some(match fault {
        Edge::Around => return None,
        Edge::Lands(line) if (0..order as isize).contains(&line) => {
            format!("comes back in at {name} {}", line + 1)
        }
        Edge::Lands(line) => format!("wraps round to the {name} with index {line}, which is off the array"),
        Edge::Early => format!("wraps round one {name} too early"),
        Edge::Late => format!("wraps round one {name} too late"),
        Edge::Short { .. } => format!("wraps round as if there were only {}", count(order - 1, name)),
        Edge::Alone => format!("stays in the same {other} when the {name} wraps round"),
        Edge::Remainder => format!("takes % of a negative {name} index, which stays negative in C and Java"),
        Edge::Never => format!("does not wrap round at the {} edge", edge(step)),
    })
}
