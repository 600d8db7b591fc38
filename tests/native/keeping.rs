//! What Play stores, and what it makes of that: saved games, links, dailies and times.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};

use quadrille::Puzzle;
use quadrille::core::play::{Filling, Game, Kind, Level, Save};
use quadrille::job::DealFresh;
use quadrille::present::play::backup::{self, Refusal};
use quadrille::present::play::{
    Day, Effort, Finish, Givens, Holding, Opening, Records, Request, SavedGames, Sitting, Storage,
};

use crate::present::{answer, params};

const SAMPLE: &str = include_str!("../data/play-format-1.txt");

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

impl Storage for &Memory {
    fn load(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn save(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.items.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

fn day(number: u64) -> Day {
    Day::from_number(number).unwrap()
}

/// A Latin game with so many right moves, saved at the time `seed`.
fn played(seed: u64, moves: usize) -> Save {
    let kind = Kind::usual(Puzzle::Latin);
    let deal = kind.generate(seed);
    let mut save = Save::new(kind, seed, Game::new(deal.givens.clone()));
    for cell in deal.solution.mistakes(&deal.givens).into_iter().take(moves) {
        save.game.enter(cell, deal.solution.values()[cell]);
    }
    save.saved_at = seed;
    save
}

fn daily(date: u64, begun: u64, ended: u64) -> Finish {
    let request = Request::daily(Puzzle::Queens, day(date));
    Finish { request, givens: "1.1".to_owned(), seconds: 83, hints: 0, begun: day(begun), ended: day(ended) }
}

#[test]
fn only_what_nobody_can_miss_is_dropped() {
    let storage = &Memory::default();
    let saves = SavedGames::new(Puzzle::Latin, &storage);
    (0..30).for_each(|seed| assert!(saves.merge(&played(seed, 1))));
    (100..125).for_each(|seed| assert!(saves.merge(&played(seed, 0))));
    for save in (40..70).map(|seed| played(seed, 36)) {
        saves.merge(&save);
        let effort = Effort { seconds: 7, ..Effort::begun_on(day(20261225)) };
        Finish::new(Request::from(&save), save.game.givens(), effort, day(20261225)).keep(&storage);
    }
    saves.sweep();
    let seeds: Vec<u64> = saves.all().iter().rev().map(|save| save.seed).collect();
    assert_eq!(seeds, Vec::from_iter((105..125).chain(0..30).chain(50..70)));

    let request = Request::from(&played(40, 0));
    let deal = request.kind.generate(40);
    let finish = Finish::load(&storage, request, &deal.givens);
    let (round, effort) = Sitting::take_up(request, deal, None, finish, day(20270101));
    assert!(round.is_won() && effort.seconds == 7);
}

#[test]
fn a_solved_board_does_not_spoil_another_seed_with_its_givens() {
    let (storage, solved) = (&Memory::default(), played(1, 36));
    let saves = SavedGames::new(Puzzle::Latin, &storage);
    saves.merge(&solved);
    assert_eq!(saves.find(Request { seed: 2, ..Request::from(&solved) }, solved.game.givens()), None);
    assert_eq!(saves.find(Request::from(&solved), solved.game.givens()), Some(solved));
}

/// The same game as `played(1, moves)`, with these wrong entries after them, at a time of its own.
fn astray(moves: usize, wrong: usize, saved_at: u64) -> Save {
    let (mut save, solved) = (played(1, moves), played(1, 36).game);
    for cell in solved.entries().mistakes(save.game.entries()).into_iter().take(wrong) {
        save.game.enter(cell, solved.entries().values()[cell] % 6 + 1);
    }
    save.saved_at = saved_at;
    save
}

#[test]
fn of_two_saves_the_later_is_the_game_and_the_earlier_stays_unless_it_adds_nothing() {
    let (newer, fuller, first_move) = (astray(3, 0, 20), astray(1, 9, 10), astray(1, 0, 5));
    for order in [[&newer, &fuller, &first_move], [&first_move, &fuller, &newer], [&fuller, &newer, &fuller]]
    {
        let storage = &Memory::default();
        let saves = SavedGames::new(Puzzle::Latin, &storage);
        order.into_iter().for_each(|save| assert!(saves.merge(save)));
        assert_eq!(saves.all(), [newer.clone(), fuller.clone()]);
        assert_eq!(saves.latest().as_ref(), Some(&newer));

        // Going on with the earlier makes it the game, even by a clock that is behind.
        assert!(saves.record(astray(1, 8, 0), Some(&fuller.game), 3));
        assert_eq!(saves.all(), [astray(1, 8, 21), newer.clone()]);
    }
}

#[test]
fn a_file_says_where_the_other_save_is() {
    let (theirs, ours) = (&Memory::default(), &Memory::default());
    SavedGames::new(Puzzle::Latin, &theirs).merge(&astray(1, 9, 10));
    SavedGames::new(Puzzle::Latin, &ours).merge(&astray(3, 0, 20));
    assert!(backup::load(&ours, &backup::write(&theirs)).unwrap().contains("under Unfinished games"));
}

#[test]
fn a_save_that_was_held_does_not_replace_another_tabs_moves() {
    let browser = &Memory::default();
    let tabs = [Holding::new(browser), Holding::new(browser)];
    let [ours, theirs] = [0, 1].map(|tab| SavedGames::new(Puzzle::Latin, &tabs[tab]));
    let start = astray(1, 0, 1);
    ours.merge(&start);
    browser.is_full.set(true);
    assert!(!ours.record(astray(1, 1, 0), Some(&start.game), 2));
    browser.is_full.set(false);
    assert!(theirs.record(astray(4, 0, 0), Some(&start.game), 3));
    assert!(tabs[0].save("quadrille.v1.timer", "off"));
    assert_eq!(theirs.all(), [astray(4, 0, 3), astray(1, 1, 2)]);
}

#[test]
fn a_daily_never_opens_with_another_days_moves() {
    let (storage, mut save) = (&Memory::default(), played(1, 3));
    let (saves, givens) = (SavedGames::new(Puzzle::Latin, &storage), save.game.givens().clone());
    save.seed = 20261224;
    saves.merge(&save);
    let found = |date| saves.find(Request::daily(Puzzle::Latin, day(date)), &givens).is_some();
    assert_eq!([20261224, 20261225].map(found), [true, false]);
}

#[test]
fn a_hint_before_the_first_move_is_kept() {
    let request = Request::from(&played(1, 0));
    let (round, effort) = Sitting::take_up(request, request.kind.generate(1), None, None, day(20261225));
    let sitting = Sitting::new(round, 0);
    assert_eq!(sitting.to_keep(effort), None);
    assert_eq!(sitting.to_keep(Effort { hints: 1, ..effort }).map(|save| save.hints), Some(1));
}

#[test]
fn coming_queens_dailies_are_larger_and_all_differ_and_past_ones_stay() {
    let daily = |day| Request::daily(Puzzle::Queens, day);
    let year = (0..366).map(|days| daily(day(20261230).plus(days)));
    let givens = Vec::from_iter(year.map(|Request { kind, seed }| kind.generate(seed).givens));
    assert_eq!(HashSet::<String>::from_iter(givens.iter().map(Filling::in_link)).len(), 366);
    assert!(givens.iter().all(|givens| givens.side() == 12 && givens.to_go() > 5));

    let released = daily(day(20261229));
    assert_eq!(released.kind, Kind::new(Puzzle::Queens, 8, Level::Medium).unwrap());
    assert_eq!(Request { seed: 20270105, ..released }.day(), Some(day(20270105)));
}

#[test]
fn the_row_of_days_agrees_with_the_streak() {
    let finishes = vec![daily(20261224, 20261224, 20261224), daily(20261225, 20261227, 20261227)];
    let records = Records { finishes };
    assert_eq!([20261224, 20261225].map(|date| records.is_kept(day(date))), [true, false]);
    assert!(records.day_text(Puzzle::Magic, day(20261224)).ends_with("done, with another puzzle"));
    assert_eq!(records.streak_text(day(20261227)), "Your streak of 1 day ended on Thu 24 Dec 2026.");
    assert_eq!(records.next_daily(Puzzle::Queens, day(20261224)), Some(Puzzle::Regions));
}

#[test]
fn a_map_in_a_link_is_played_with_its_queens() {
    let (storage, link) = (&Memory::default(), "#/regions/play?map=BABB/BBBC/DBBB/DDBB");
    let saves = SavedGames::new(Puzzle::Regions, &storage);
    let opening = Opening::from_link(&params(&format!("{link}&queens=1.2")), &saves, Day::default());
    assert_eq!(opening.queens, [quadrille::Cell::new(0, 1)]);
    assert_eq!(opening.request.game_link(opening.board().unwrap()).to_string(), link);
}

#[test]
fn a_bare_link_opens_the_game_under_way_or_else_todays() {
    let storage = &Memory::default();
    let saves = SavedGames::new(Puzzle::Latin, &storage);
    let open = || Opening::from_link(&params("#/latin/play"), &saves, day(20261225)).request.seed;
    saves.merge(&played(9, 36));
    assert_eq!(open(), 20261225);
    saves.merge(&played(5, 1));
    assert_eq!(open(), 5);
}

#[test]
fn a_link_never_ends_in_a_comma_and_wherever_its_givens_are_cut_the_seed_is_asked() {
    let storage = &Memory::default();
    for puzzle in Puzzle::ALL {
        for seed in 1..8 {
            let request = Request { kind: Kind::usual(puzzle), seed };
            let givens = request.kind.generate(seed).givens;
            let link = request.game_link(&givens).to_string();
            assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
            for end in link.find("givens=").or(link.find("map=")).unwrap()..=link.len() {
                let params = params(&link[..end]);
                let opening = Opening::from_link(&params, &SavedGames::new(puzzle, &storage), Day::default());
                assert_eq!((opening.request, params.complaint()), (request, None));
                assert!(match opening.givens {
                    Givens::OfSeed => true,
                    Givens::These(these) => these == givens,
                    Givens::Doubtful(text, _) => givens.in_link().starts_with(&text),
                    Givens::Unknown => false,
                });
            }
        }
    }
}

#[test]
fn a_new_game_is_one_not_met_for_as_long_as_there_is_one() {
    let kind = Kind::new(Puzzle::Queens, 6, Level::Medium).unwrap();
    let all: HashSet<String> = (0..1000).map(|seed| kind.generate(seed).givens.in_link()).collect();
    let fresh = |busy, solved| answer(&DealFresh { kind, seed: 0, busy, solved, reserved: Vec::new() });
    let mut solved = Vec::new();
    for _ in &all {
        let (seed, deal) = fresh(Vec::new(), solved.clone()).unwrap();
        assert_eq!(deal, kind.generate(seed));
        solved.push((seed, deal.givens.in_link()));
    }
    assert_eq!(solved.iter().map(|(_, givens)| givens.clone()).collect::<HashSet<_>>(), all);
    let (seed, _) = fresh(Vec::new(), solved.clone()).unwrap();
    assert!(solved.iter().all(|(had, _)| *had != seed));
    assert_eq!(fresh(Vec::from_iter(all), Vec::new()), None);
}

#[test]
fn the_next_puzzle_is_never_a_coming_daily() {
    let today = Request::daily(Puzzle::Queens, day(20261225));
    assert_eq!(today.next(7).seed, 7);
    assert_eq!(Request { seed: 1, ..today }.next(7).seed, 2);
    let job =
        DealFresh { kind: today.kind, seed: 7, busy: Vec::new(), solved: Vec::new(), reserved: vec![7] };
    assert_ne!(answer(&job).unwrap().1.givens, today.kind.generate(7).givens);
}

#[test]
fn a_streak_follows_the_players_own_calendar() {
    let on_time = |date| daily(date, date, date);
    let streak = |finishes: &[Finish], today| Records { finishes: finishes.to_vec() }.streak(day(today));
    let leap = [20280228, 20280229, 20280301].map(on_time);
    assert_eq!([20280301, 20280302, 20280303].map(|today| streak(&leap, today)), [3, 3, 0]);
    // A flight to the west takes the date back.
    assert_eq!(streak(&leap, 20280229), 3);

    let around = |middle| streak(&[on_time(20261230), middle, on_time(20270101)], 20270101);
    assert_eq!(around(on_time(20261231)), 3);
    assert_eq!(around(daily(20261231, 20261231, 20270101)), 3, "played through midnight");
    assert_eq!(around(daily(20261231, 20270101, 20270101)), 1, "a missed day stays missed");
    assert_eq!(around(daily(20261231, 20261201, 20261201)), 1, "played weeks early");
}

#[test]
fn the_best_time_is_without_hints_and_the_usual_is_the_median() {
    let finish = |(seconds, hints)| Finish { seconds, hints, ..daily(20261225, 20261225, 20261225) };
    let records = Records { finishes: [(600, 0), (10, 9), (70, 0), (90, 1)].map(finish).to_vec() };
    assert_eq!(records.all_times(Puzzle::Queens)[0].summary(), "Best 1:10, usually 1:20.");
    assert_eq!(records.all_times(Puzzle::Latin), []);
    assert_eq!(
        finish((83, 2)).to_share("URL"),
        "Quadrille · Queens: the puzzle of Fri 25 Dec 2026\nSolved in 1:23 with 2 hints\nURL"
    );
}

#[test]
fn the_sample_of_format_1_loads_whole_and_is_written_back_the_same() {
    let storage = &Memory::default();
    assert_eq!(backup::load(&storage, SAMPLE).unwrap(), "Loaded 2 games and 1 result.");
    assert_eq!(backup::write(&storage), SAMPLE);
    assert_eq!(Records::load(&storage).streak(day(20261225)), 1);
    let restarted = &SavedGames::new(Puzzle::Latin, &storage).all()[0];
    assert_eq!((restarted.is_restarted, restarted.hints, restarted.begun), (true, 1, Some(20261224)));
}

#[test]
fn a_file_adds_to_what_is_there_and_a_bad_one_is_named() {
    let (theirs, ours) = (&Memory::default(), &Memory::default());
    for (storage, moves) in [(&theirs, [2, 9]), (&ours, [5, 5])] {
        let saves = SavedGames::new(Puzzle::Latin, storage);
        assert!(saves.merge(&played(1, moves[0])) && saves.merge(&played(2, moves[1])));
    }
    SavedGames::new(Puzzle::Latin, &theirs).merge(&played(3, 1));
    let file = backup::write(&theirs).replace('\n', "\r\n") + "scribble";
    assert!(backup::load(&ours, &file).unwrap().ends_with("1 line could not be read."));
    assert_eq!(SavedGames::new(Puzzle::Latin, &ours).all(), [played(3, 1), played(2, 9), played(1, 5)]);

    assert_eq!(backup::load(&ours, "8 1 6"), Err(Refusal::Foreign));
    assert_eq!(backup::load(&ours, &SAMPLE.replace("format 1", "format 2")), Err(Refusal::Newer));
    ours.is_full.set(true);
    assert_eq!(backup::load(&ours, SAMPLE), Err(Refusal::NoRoom));
    let saves = SavedGames::new(Puzzle::Latin, &ours);
    saves.probe(Request::from(&played(1, 0)), &Filling::blank(Kind::usual(Puzzle::Latin)));
    assert!(saves.trouble().unwrap().contains("cannot be saved"));
}
