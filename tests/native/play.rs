use std::collections::HashSet;

use quadrille::core::grid::Cell;
use quadrille::core::magic::Verdict;
use quadrille::core::play::{Filling, Game, Kind, Level, Save};
use quadrille::core::puzzle::{Position, Puzzle};
use quadrille::core::symmetry::Symmetry;

use crate::support::{is_latin, numbers};

pub fn kinds() -> impl Iterator<Item = Kind> {
    let all = Puzzle::ALL
        .into_iter()
        .flat_map(|puzzle| (3..=12).flat_map(move |size| Level::ALL.map(|level| (puzzle, size, level))));
    all.filter_map(|(puzzle, size, level)| Kind::new(puzzle, size, level).ok())
}

/// Whether the easy level's one deduction finishes the puzzle, told without `core`'s reasoner.
fn falls_to_glances(givens: &Filling) -> bool {
    let (n, mut values) = (givens.side(), givens.values().clone());
    let cells: Vec<Cell> = values.size().cells().collect();
    let along =
        |is_on: &dyn Fn(&Cell) -> bool| -> Vec<Cell> { cells.iter().copied().filter(is_on).collect() };
    let mut lines: Vec<Vec<Cell>> =
        (0..n).flat_map(|i| [along(&|cell| cell.row == i), along(&|cell| cell.col == i)]).collect();
    if givens.puzzle() == Puzzle::Magic {
        lines.extend([along(&|cell| cell.row == cell.col), along(&|cell| cell.row + cell.col == n - 1)]);
    }
    let in_line = |a: Cell, b: Cell| a.row == b.row || a.col == b.col;
    loop {
        let filled = values.cells_where(|&value| value != 0);
        let moves = |line: &Vec<Cell>| -> Vec<Vec<(Cell, u8)>> {
            let empty = line.iter().copied().filter(|&cell| values[cell] == 0);
            match givens.puzzle() {
                Puzzle::Queens | Puzzle::Regions => {
                    let attacks =
                        |a: Cell, b: Cell| in_line(a, b) || a.row.abs_diff(b.row) == a.col.abs_diff(b.col);
                    vec![
                        empty
                            .filter(|&cell| !filled.iter().any(|&queen| attacks(queen, cell)))
                            .map(|cell| (cell, 1))
                            .collect(),
                    ]
                }
                Puzzle::Magic => {
                    let lacking = givens.rules().constant()
                        - line.iter().map(|&cell| usize::from(values[cell])).sum::<usize>();
                    vec![empty.map(|cell| (cell, lacking as u8)).collect()]
                }
                Puzzle::Latin => {
                    let fits = |&(cell, value): &(Cell, u8)| {
                        !filled.iter().any(|&other| in_line(cell, other) && values[other] == value)
                    };
                    empty
                        .map(|cell| (1..=n as u8).map(|value| (cell, value)).filter(fits).collect())
                        .collect()
                }
            }
        };
        match lines.iter().flat_map(moves).find(|ways| ways.len() == 1) {
            Some(only) => values[only[0].0] = only[0].1,
            None => return filled.len() == givens.filled().len() + givens.to_go(),
        }
    }
}

#[test]
fn hints_alone_finish_every_puzzle_and_agree_with_its_solution() {
    for kind in kinds().filter(|kind| kind.puzzle() != Puzzle::Regions) {
        for seed in 0..3 {
            let deal = kind.generate(seed);
            assert_eq!(falls_to_glances(&deal.givens), kind.level() == Level::Easy, "{kind:?}");
            assert!(match deal.solution.position() {
                Position::Queens(board) => board.all_queens_safe() && board.queens().len() == kind.size(),
                Position::Magic(draft) => crate::magic::model(&numbers(&draft.to_string())) == Verdict::Magic,
                Position::Latin(draft) => is_latin(&numbers(&draft.to_string())),
                Position::Regions(_) => false,
            });
            let mut game = Game::new(deal.givens);
            while let Some(deduction) = game.deduce(&deal.solution) {
                game.follow(&deduction.conclusion);
            }
            assert_eq!(game.entries(), &deal.solution, "{kind:?}");
        }
    }
}

/// Completions of a Latin square, by trying every number in the first empty cell.
fn latin_completions(rows: &mut [Vec<u8>]) -> usize {
    let n = rows.len();
    let Some((row, col)) =
        (0..n * n).map(|place| (place / n, place % n)).find(|&(row, col)| rows[row][col] == 0)
    else {
        return 1;
    };
    let mut count = 0;
    for value in 1..=n as u8 {
        if (0..n).all(|i| rows[row][i] != value && rows[i][col] != value) {
            rows[row][col] = value;
            count += latin_completions(rows);
            rows[row][col] = 0;
        }
    }
    count
}

#[test]
fn brute_force_finds_one_solution() {
    for deal in Kind::new(Puzzle::Latin, 6, Level::Hard).unwrap().generate_many(1).take(10) {
        assert_eq!(
            latin_completions(&mut deal.givens.values().rows().map(<[u8]>::to_vec).collect::<Vec<_>>()),
            1
        );
    }
}

#[test]
fn the_usual_sizes_have_all_three_levels() {
    for (puzzle, sizes) in [(Puzzle::Queens, [8, 10]), (Puzzle::Magic, [4, 5]), (Puzzle::Latin, [6, 9])] {
        assert!(sizes.iter().all(|&size| Kind::new(puzzle, size, Level::Hard).is_ok()));
    }
    let refusal = Kind::new(Puzzle::Latin, 4, Level::Hard).unwrap_err();
    assert_eq!(refusal.to_string(), "At size 4, the level must be easy.");
}

#[test]
fn magic_puzzles_come_from_varied_squares() {
    let deals = Kind::new(Puzzle::Magic, 4, Level::Easy).unwrap().generate_many(1).take(30);
    let class = |solution: &Filling| {
        Symmetry::ALL.map(|turn| turn.of_grid(solution.values()).values().to_vec()).into_iter().min()
    };
    assert!(deals.map(|deal| class(&deal.solution)).collect::<HashSet<_>>().len() >= 25);
}

#[test]
fn a_worksheet_never_repeats_a_puzzle() {
    let givens: Vec<String> = Kind::new(Puzzle::Queens, 6, Level::Medium)
        .unwrap()
        .generate_many(1)
        .map(|deal| deal.givens.in_link())
        .collect();
    assert!(givens.len() >= 8, "{givens:?}");
    assert_eq!(givens.iter().collect::<HashSet<_>>().len(), givens.len());
}

/// A link may name just the seed, so these must not change while the generator's version is 1.
#[test]
fn seeds_keep_their_puzzles() {
    let line = |kind: Kind| {
        format!(
            "{} {} {} {}\n",
            kind.puzzle().slug(),
            kind.size(),
            kind.level().slug(),
            kind.generate(1).givens.in_link()
        )
    };
    let (maps, others): (Vec<Kind>, _) = kinds().partition(|kind| kind.puzzle() == Puzzle::Regions);
    assert_eq!(
        String::from_iter(others.into_iter().map(line)),
        include_str!("../data/puzzles-v1-seed-1.txt")
    );
    assert_eq!(String::from_iter(maps.into_iter().map(line)), include_str!("../data/regions-v1-seed-1.txt"));
}

#[test]
fn a_worksheet_keeps_its_puzzles_and_varies_their_answers() {
    let deals: Vec<_> =
        Kind::new(Puzzle::Queens, 8, Level::Easy).unwrap().generate_many(1).take(20).collect();
    assert_eq!(deals.iter().map(|deal| deal.solution.in_link()).collect::<HashSet<_>>().len(), 20);
    assert_eq!(deals[19].givens.in_link(), "2.6,5.4,6.7");
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = Game::new(Filling::from_link(Puzzle::Latin, 4, "1,,,/,,,/,,,/,,,").unwrap());
    game.enter(Cell::new(0, 0), 2);
    game.toggle_mark(Cell::new(0, 0), 2);
    game.enter(Cell::new(0, 1), 5);
    assert!(game.is_fresh());
}

#[test]
fn marks_that_a_wrong_entry_rubbed_out_come_back_when_it_goes() {
    let (wrong, other) = (Cell::new(0, 1), Cell::new(0, 3));
    let start = Game::new(Filling::from_link(Puzzle::Latin, 4, "1,,,/,,,/,,,/,,,").unwrap());
    let ways_to_go: [fn(&mut Game, Cell); 3] =
        [|game, at| game.enter(at, 0), |game, at| game.toggle_mark(at, 3), |game, at| game.enter(at, 4)];
    for (is_filled_first, take_away) in
        [true, false].into_iter().flat_map(|first| ways_to_go.map(|way| (first, way)))
    {
        let mut game = start.clone();
        if is_filled_first {
            game.pencil_in();
        }
        game.enter(wrong, 2);
        game.pencil_in();
        assert_eq!(game.marks()[other], 0b11000);
        let save = Save::new(Kind::nearest(Puzzle::Latin, 4, Level::Easy), 1, game);
        let mut game = Save::decode(&save.encode()).unwrap().game;
        take_away(&mut game, wrong);
        assert_eq!(game.marks()[other] & 0b1110, 0b1100);
    }

    let mut game = start;
    game.toggle_mark(other, 2);
    [wrong, Cell::new(2, 3)].into_iter().for_each(|cell| game.enter(cell, 2));
    game.enter(wrong, 0);
    assert_eq!(game.marks()[other], 0, "another 2 still stands in its column");
}

#[test]
fn saves_of_format_1_open_whole() {
    let samples =
        [include_str!("../data/saves-format-1.txt"), include_str!("../data/saves-format-1-later.txt")];
    for text in samples.into_iter().flat_map(str::lines) {
        let save = Save::decode(text).unwrap();
        assert!(!save.game.is_fresh());
        assert_eq!(save.encode(), text);
        assert_eq!(Save::decode(&text.replace("format=1", "format=2")), None);
        assert!((0..text.len() - 13).all(|end| Save::decode(&text[..end]).is_none()));
    }
}
