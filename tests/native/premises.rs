//! Every hint follows from what it states, by a model that knows only the puzzles' rules.

use std::collections::BTreeSet;

use quadrille::core::play::{Choice, Conclusion, Deal, Deduction, Game, House, Kind, Level, Need, Reason};
use quadrille::present::Marks;
use quadrille::present::play::{Advice, plain};
use quadrille::{Cell, Puzzle};

use crate::play::kinds;

/// The entries, and the marks that a hint says it goes by.
struct Stated<'a> {
    game: &'a Game,
    noted: &'a [Choice],
}

impl Stated<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.game.marks().size().cells()
    }

    fn is_in(&self, house: House, cell: Cell) -> bool {
        match house {
            House::Row(row) => cell.row == row,
            House::Column(col) => cell.col == col,
            House::Region(region) => self.game.rules().map().unwrap().squares()[cell] == region,
            House::Board => true,
        }
    }

    fn clash(&self, a: Choice, b: Choice) -> bool {
        let (down, across) = (a.cell.row.abs_diff(b.cell.row), a.cell.col.abs_diff(b.cell.col));
        let region = |cell| self.game.rules().map().unwrap().squares()[cell];
        let are_rivals = match self.game.rules().puzzle() {
            Puzzle::Queens => down * across == 0 || down == across,
            Puzzle::Regions => down * across <= 1 || region(a.cell) == region(b.cell),
            Puzzle::Magic => true,
            Puzzle::Latin => down * across == 0,
        };
        if a.cell == b.cell { a.value != b.value } else { a.value == b.value && are_rivals }
    }

    fn ways(&self, need: Need) -> Vec<Choice> {
        let entries = self.game.entries();
        let mut ways: Vec<Choice> = match need {
            Need::Cell(cell) => (1..=entries.greatest()).map(|value| Choice { cell, value }).collect(),
            Need::InHouse(house, value) => self
                .cells()
                .filter(|&cell| self.is_in(house, cell))
                .map(|cell| Choice { cell, value })
                .collect(),
        };
        let entered = Vec::from_iter(
            entries.filled().into_iter().map(|cell| Choice { cell, value: entries.values()[cell] }),
        );
        ways.retain(|&way| {
            !self.noted.contains(&way) && !entered.iter().any(|&entry| self.clash(entry, way))
        });
        ways
    }

    /// Every way to meet all the needs at once, that agrees with `so_far`.
    fn meet(&self, needs: &[Need], so_far: &[Choice]) -> Vec<Vec<Choice>> {
        needs.iter().fold(vec![so_far.to_vec()], |partial, &need| {
            let ways = self.ways(need);
            let extend = |chosen: &Vec<Choice>| {
                let fitting = ways.iter().filter(|&&way| !chosen.iter().any(|&other| self.clash(way, other)));
                Vec::from_iter(fitting.map(|&way| [chosen, &[way][..]].concat()))
            };
            partial.iter().flat_map(extend).collect()
        })
    }
}

fn numbers(text: &str) -> BTreeSet<u8> {
    text.split(|char: char| !char.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// What a hint says of a sum is what the model finds.
fn check_sum(text: &str, fillings: &[Vec<Choice>]) {
    let sets =
        BTreeSet::from_iter(fillings.iter().map(|way| BTreeSet::from_iter(way.iter().map(|at| at.value))));
    let claim = |words| Some(text.split_once(words)?.1.split('.').next().unwrap());
    if let Some(listed) = claim("can only be ") {
        return assert_eq!(
            sets,
            listed.split(' ').filter(|word| word.contains('+')).map(numbers).collect(),
            "{text}"
        );
    }
    let said =
        claim("no way has ").or(claim("have only ")).unwrap_or_else(|| panic!("names nothing: {text}"));
    let (said, at) = said.split_once(" at ").map_or((said, None), |(said, at)| (said, Some(at)));
    assert!(!said.contains("more"), "{text}");
    let there = fillings.iter().flatten().filter(|way| at.is_none_or(|at| way.cell.to_string() == at));
    let used = BTreeSet::from_iter(there.map(|way| way.value));
    assert!(
        if text.contains("no way") { used.is_disjoint(&numbers(said)) } else { used == numbers(said) },
        "{text}"
    );
}

fn check(game: &Game, deduction: &Deduction) {
    let Deduction { noted, reason, ruled_out, conclusion, .. } = deduction;
    let (stated, advice) = (Stated { game, noted }, Advice::Why(deduction.clone()));
    let (text, mut scene) = (advice.text(game.entries()), plain(game));
    advice.draw(&mut scene, game.entries());
    assert!(text.split_whitespace().count() <= 50, "{text}");

    // Whatever it goes by is on the board, is lit, and is owned up to.
    let has_queens = game.rules().has_queens();
    let is_noted = |Choice { cell, value }: Choice| {
        game.marks()[cell] != 0 && (has_queens || game.marks()[cell] >> value & 1 == 0)
    };
    assert!(
        noted.iter().all(|&at| is_noted(at) && scene.looks[at.cell].marks.contains(Marks::HINTED)),
        "{text}"
    );
    assert_eq!(
        text.starts_with("Go by") || text.starts_with("The pencil marks"),
        !noted.is_empty(),
        "{text}"
    );

    let needs: Vec<Need> = match reason {
        &Reason::OnlyWay(need) => vec![need],
        &Reason::Squeeze(house) => vec![Need::InHouse(house, 1)],
        Reason::Sum(line) => line.cells(scene.size()).map(Need::Cell).collect(),
        Reason::Confined { needs, .. } => needs.clone(),
        Reason::Chain { forced, stuck, .. } => forced.iter().map(|&(need, _)| need).chain([*stuck]).collect(),
        Reason::Search => panic!("a dealt puzzle needs no search"),
    };
    for need in &needs {
        let label = match *need {
            Need::InHouse(House::Row(at) | House::Column(at), _) => (at + 1).to_string(),
            Need::InHouse(House::Region(region), _) => region.to_string(),
            Need::InHouse(House::Board, value) => value.to_string(),
            Need::Cell(cell) => {
                assert!(scene.looks[cell].marks.contains(Marks::HINTED), "{text}");
                continue;
            }
        };
        assert!(text.split([' ', ',', '.', '’']).any(|word| word == label), "{text}");
    }
    let meet = |so_far: &[Choice]| {
        let mut ways = stated.meet(&needs, so_far);
        let total =
            |way: &[Choice]| way[so_far.len()..].iter().map(|at| usize::from(at.value)).sum::<usize>();
        ways.retain(|way| !matches!(reason, Reason::Sum(_)) || total(way) == game.rules().constant());
        ways
    };
    match conclusion {
        &Conclusion::Enter(cell, value) => {
            assert!(matches!(&meet(&[])[..], [only] if only.contains(&Choice { cell, value })), "{text}");
        }
        Conclusion::Mark(marked) => {
            assert!(!ruled_out.is_empty() && ruled_out.iter().all(|&out| meet(&[out]).is_empty()), "{text}");
            for &(cell, marks) in marked {
                let is_gone = |way: &Choice| has_queens || marks >> way.value & 1 == 0;
                let mut gone = stated.ways(Need::Cell(cell)).into_iter().filter(is_gone);
                assert!(gone.all(|way| ruled_out.contains(&way) || is_noted(way)), "{text}");
            }
            if let Reason::Sum(_) = reason {
                let in_gaps = |way: Vec<Choice>| {
                    way.into_iter().filter(|at| game.entries().values()[at.cell] == 0).collect()
                };
                check_sum(&text, &Vec::from_iter(meet(&[]).into_iter().map(in_gaps)));
            }
        }
    }
}

pub fn check_to_the_end(Deal { givens, solution, .. }: Deal) {
    let mut game = Game::new(givens);
    while let Some(deduction) = game.deduce(&solution) {
        check(&game, &deduction);
        game.follow(&deduction.conclusion);
    }
    assert_eq!(game.entries(), &solution);
}

#[test]
fn every_hint_at_every_size_and_level_follows_from_what_it_states() {
    for kind in kinds() {
        let seeds = if kind.size() <= 7 { 4 } else { 1 };
        (0..seeds).for_each(|seed| check_to_the_end(kind.generate(seed)));
    }
}

#[test]
fn so_does_every_hint_in_a_fortnight_of_magic_dailies() {
    let kind = Kind::new(Puzzle::Magic, 4, Level::Medium).unwrap();
    (20261216..=20261229).for_each(|seed| check_to_the_end(kind.generate(seed)));
}
