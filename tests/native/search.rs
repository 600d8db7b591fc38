use quadrille::core::queens::{Event, Goal, Recording, Search, Verdict};

use crate::queens::{attacks, board};

#[test]
fn backtracking_finds_the_published_counts_and_gives_true_reasons() {
    for (rows, cols, solutions) in [(1, 1, 1), (3, 3, 0), (3, 4, 4), (4, 7, 140), (7, 4, 140), (8, 8, 92)] {
        let mut search = Search::new(&board(rows, cols, &[]));
        while search.advance() {
            assert_eq!(
                search.board().verdict(),
                if search.is_solved() { Verdict::Solved } else { Verdict::Safe }
            );
            if let Event::Reject { cell, by } = search.event() {
                assert!(attacks(by, cell) && search.board().has_queen(by));
            }
        }
        assert_eq!(search.counters().solutions, solutions);
    }
}

#[test]
fn winding_to_a_step_gives_what_walking_there_gives() {
    let empty = board(99, 99, &[]);
    let mut recording = Recording::new(&empty);
    for step in [700_000, 3, 524_288, 0, 524_287, 900_001] {
        while !recording.wind(Goal::Step(step), 100_000) {}
        let mut walked = Search::new(&empty);
        (0..step).for_each(|_| assert!(walked.advance()));
        assert_eq!(recording.search(), &walked);
    }
}

#[test]
fn skipping_stops_at_each_solution_and_then_at_the_end() {
    let mut recording = Recording::new(&board(6, 6, &[]));
    for solutions in [1, 2, 3, 4, 4] {
        assert!(recording.wind(Goal::SolutionAfter(recording.search().counters().steps), usize::MAX));
        assert_eq!(recording.search().counters().solutions, solutions);
    }
    assert!(recording.is_finished());
}
