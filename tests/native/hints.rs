//! Hints as the page gives them, and the bookkeeping that goes with them.

use quadrille::core::play::{Conclusion, Filling, Game, Kind, Level};
use quadrille::present::play::aids;
use quadrille::present::play::{Advice, Digits, Drag, Move, Request, Round, plain};
use quadrille::present::{Input, Marks, Profile};
use quadrille::{Cell, Position, Puzzle};

fn round(kind: Kind, seed: u64) -> Round {
    let deal = kind.generate(seed);
    Round { request: Request { kind, seed }, game: Game::new(deal.givens), solution: Some(deal.solution) }
}

fn game(puzzle: Puzzle, side: usize, givens: &str) -> Game {
    Game::new(Filling::from_link(puzzle, side, givens).unwrap())
}

fn marks(game: &Game, cell: Cell) -> Vec<u8> {
    (1..=36).filter(|value| game.marks()[cell] >> value & 1 == 1).collect()
}

/// Presses Hint until the game is won, checking each press.
fn finish_by_hints(mut round: Round) {
    let (solution, kind) = (round.solution.clone().unwrap(), round.request.kind);
    let (input, mut last) = (Profile::of(kind.puzzle()).input, None);
    while !round.is_won() {
        let advice = Advice::after(last.clone(), &round).unwrap();
        let (text, before) = (advice.text(round.game.entries()), round.game.clone());
        assert!(text.split_whitespace().count() <= 50, "{:?}: {text}", round.request);
        advice.act(&mut round.game);
        match &advice {
            Advice::Move(_, value) if *value > 0 => {
                assert!(matches!(last, Some(Advice::Why(_))), "a move without a reason")
            }
            Advice::Why(deduction) => {
                if let Conclusion::Mark(marked) = &deduction.conclusion {
                    assert_ne!(round.game, before, "{text}");
                    for &(cell, marks) in marked {
                        let value = solution.values()[cell];
                        assert!(
                            if input == Input::Toggle { value == 0 } else { marks >> value & 1 == 1 },
                            "{text}"
                        );
                    }
                }
            }
            _ => {}
        }
        if let Advice::Move(cell, 1..) = advice {
            assert_eq!(round.game.entries().values()[cell], solution.values()[cell], "{text}");
        }
        last = Some(advice);
    }
}

#[test]
fn hints_are_not_misled_by_wrong_marks() {
    for puzzle in Puzzle::ALL {
        for seed in 0..6 {
            let mut round = round(Kind::nearest(puzzle, Kind::usual(puzzle).size(), Level::Hard), seed);
            let greatest = u64::from(round.game.givens().greatest());
            for (cell, place) in round.game.marks().size().cells().zip(seed..).step_by(3) {
                round.game.toggle_mark(cell, (place * 7 % greatest + 1) as u8);
            }
            finish_by_hints(round);
        }
    }
}

#[test]
fn a_hint_that_only_rules_out_leaves_marks_and_the_next_goes_on() {
    let Round { mut game, solution, .. } = round(Kind::new(Puzzle::Magic, 4, Level::Hard).unwrap(), 3);
    let solution = solution.unwrap();
    let first = game.deduce(&solution).unwrap();
    assert!(matches!(first.conclusion, Conclusion::Mark(_)));
    game.follow(&first.conclusion);
    assert_eq!(game.entries(), game.givens());
    assert_ne!(game.deduce(&solution).unwrap().reason, first.reason);

    let undone = round(Kind::new(Puzzle::Magic, 4, Level::Hard).unwrap(), 3);
    assert!(!Advice::Why(first).is_true_of(&undone));
}

#[test]
fn a_cross_where_a_queen_belongs_is_a_mistake_to_a_hint() {
    let mut round = round(Kind::usual(Puzzle::Queens), 1);
    let cell = round.solution.as_ref().unwrap().mistakes(round.game.givens())[0];
    round.game.toggle_mark(cell, 1);
    assert_eq!(Advice::after(None, &round), Some(Advice::Mistakes(vec![cell])));
}

/// Types keys into the first cell, a tenth of a second apart. A space is a pause, and `<` is Backspace.
fn typed(mut game: Game, keys: &str, is_pencil: bool) -> (Game, bool) {
    let (mut digits, mut start, mut now, mut is_refused) = (Digits::default(), game.clone(), 0.0, false);
    let cell = Cell::new(0, 0);
    for key in keys.bytes() {
        now += 100.0;
        match key {
            b' ' => now += 2000.0,
            b'+' => digits.plus(),
            b'<' => {
                digits.end();
                game.enter(cell, 0);
            }
            _ => {
                let typed = digits.add(&game, cell, key - b'0', is_pencil, now);
                if !typed.goes_on {
                    start = game.clone();
                }
                is_refused |= typed.wanted.refusal(&game).is_some();
                game = start.clone();
                typed.wanted.make(&mut game);
            }
        }
    }
    (game, is_refused)
}

#[test]
fn what_is_typed_is_entered_or_refused() {
    let entered = |puzzle, keys| {
        let (game, is_refused) = typed(game(puzzle, 4, ",,,/,,,/,,,/,,,"), keys, false);
        (game.entries().values()[Cell::new(0, 0)], is_refused)
    };
    for number in 1..=999 {
        let expected = if number <= 16 { (number as u8, false) } else { (0, true) };
        let (game, is_refused) = typed(game(Puzzle::Magic, 4, ",,,/,,,/,,,/,,,"), &number.to_string(), false);
        assert_eq!(is_refused, expected.1, "{number}");
        // A third digit after a refused pair begins a new number.
        assert!(number >= 170 || game.entries().values()[Cell::new(0, 0)] == expected.0, "{number}");
    }
    assert_eq!(entered(Puzzle::Magic, "1<2"), (2, false));
    assert_eq!(entered(Puzzle::Magic, "1 2"), (2, false));
    assert_eq!(entered(Puzzle::Magic, "5 17"), (5, true));
    assert_eq!(entered(Puzzle::Latin, "12"), (2, false));
    assert_eq!(entered(Puzzle::Latin, "7"), (0, true));
}

#[test]
fn each_pencilled_digit_is_a_mark_unless_it_cannot_be() {
    let pencilled =
        |givens, keys| marks(&typed(game(Puzzle::Magic, 4, givens), keys, true).0, Cell::new(0, 0));
    let blank = ",,,/,,,/,,,/,,,";
    assert_eq!(pencilled(blank, "126"), [1, 2, 6]);
    assert_eq!(pencilled(blank, "+126"), [6, 12]);
    assert_eq!(pencilled(blank, "3102"), [2, 3, 10]);
    assert_eq!(pencilled(",,,/,,,/,,,/,,,1", "715"), [7, 15]);
}

#[test]
fn marks_are_filled_in_and_tidied() {
    let mut latin = game(Puzzle::Latin, 4, "1,,,/,,2,/,,,/,3,,");
    latin.toggle_mark(Cell::new(2, 3), 4);
    latin.pencil_in();
    assert_eq!(marks(&latin, Cell::new(0, 1)), [2, 4]);
    assert_eq!(marks(&latin, Cell::new(1, 1)), [1, 4]);
    assert_eq!(marks(&latin, Cell::new(2, 3)), [4]);
    latin.enter(Cell::new(0, 1), 4);
    assert_eq!(marks(&latin, Cell::new(1, 1)), [1]);
    assert_eq!(marks(&latin, Cell::new(1, 0)), [3, 4]);
    assert!(aids::matching(&latin, Cell::new(0, 1)).contains(&Cell::new(1, 0)));

    let mut magic = game(Puzzle::Magic, 3, "8,1,6/3,5,7/,,");
    magic.pencil_in();
    magic.enter(Cell::new(2, 0), 4);
    assert_eq!(marks(&magic, Cell::new(2, 2)), [2, 9]);
    let kind = Kind::new(Puzzle::Magic, 3, Level::Easy).unwrap();
    let mut scene = Round { game: magic.clone(), ..round(kind, 1) }.show(false, || None).scene;
    assert_eq!(scene.sums[2].name(scene.notation), "Row 3 is not full");
    aids::note_lacks(&mut scene, magic.entries());
    assert_eq!(scene.sums[2].name(scene.notation), "Row 3 lacks 11");
    assert_eq!(scene.sums[0].lack, None);
}

#[test]
fn attacks_are_shaded_as_on_build() {
    let game = game(Puzzle::Queens, 8, "1.3,6.6,7.2");
    let Position::Queens(board) = game.entries().position() else { panic!() };
    let mut scene = plain(&game);
    aids::shade_attacks(&mut scene, game.entries());
    assert_eq!(scene.looks.map(|look| look.marks.contains(Marks::THREATENED)), board.threats());
}

#[test]
fn a_drag_crosses_out_or_rubs_out_and_taps_can_go_round() {
    let mut game = game(Puzzle::Queens, 6, "1.3");
    let mut drag = |from, to| {
        let mut drag = Drag::new(&game, Cell::new(0, from));
        drag.reach(Cell::new(0, to));
        drag.make(&mut game);
        game.marks().cells_where(|&marks| marks != 0).iter().map(|cell| cell.col).collect::<Vec<_>>()
    };
    assert_eq!(drag(0, 4), [0, 1, 3, 4]);
    assert_eq!(drag(4, 1), [0]);

    let cell = Cell::new(5, 5);
    let tap = |_| {
        Move::of_press(&game, cell, false, true).make(&mut game);
        (game.marks()[cell] != 0, game.entries().values()[cell])
    };
    assert_eq!([0, 1, 2].map(tap), [(true, 0), (false, 1), (false, 0)]);
}

#[test]
fn a_mistake_that_is_brought_back_is_no_longer_said_to_be_taken_back() {
    let mut round = round(Kind::new(Puzzle::Queens, 8, Level::Easy).unwrap(), 1);
    let cell = round.solution.as_ref().unwrap().mistakes(round.game.entries())[0];
    assert!(Advice::Move(cell, 0).is_true_of(&round));
    Move::ToggleMark(cell, 1).make(&mut round.game);
    assert!(!Advice::Move(cell, 0).is_true_of(&round));
}
