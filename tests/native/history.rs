use quadrille::core::history::History;

#[test]
fn a_new_move_drops_what_was_undone() {
    let mut history = History::new(0);
    history.record(1);
    history.record(2);
    history.undo();
    assert!(history.can_redo());
    history.record(3);
    assert!(!history.can_redo());
    history.undo();
    assert_eq!(*history.present(), 1);
}

#[test]
fn a_gesture_that_ends_where_it_began_makes_no_step() {
    let mut history = History::new(vec![1, 2, 3]);
    history.adjust(|start| start[..1].to_vec());
    history.adjust(|start| start[..3].to_vec());
    history.settle();
    assert_eq!(history.present(), &[1, 2, 3]);
    assert!(!history.can_undo());
}

#[test]
fn only_the_last_500_steps_are_kept() {
    let mut history = History::new(0);
    (1..=2000).for_each(|state| history.record(state));
    while history.can_undo() {
        history.undo();
    }
    assert_eq!(*history.present(), 1500);
}
