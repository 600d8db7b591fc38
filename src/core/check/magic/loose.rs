//! Rules that are wrong in some way that no program of ours has, told from the moves that can still be seen.

use super::rules::{Mistake, Siamese, Sidestep};
use super::trail::Trail;
use crate::core::grid::Cell;

/// Whether some choice between the method's two moves, at each step, puts every number where it is allowed.
pub fn some_test_prints(method: &Siamese, allows: &dyn Fn(i64, Cell) -> bool) -> bool {
    // Where the walk is depends only on how often it has stepped aside, modulo n.
    let n = method.order;
    let mut is_possible = vec![false; n];
    is_possible[0] = allows(1, method.start);
    (1..n * n).all(|moves| {
        let before = is_possible.clone();
        for (sidesteps, is_possible) in is_possible.iter_mut().enumerate() {
            *is_possible = (before[sidesteps] || before[(sidesteps + n - 1) % n])
                && allows(moves as i64 + 1, method.cell_after(moves, sidesteps));
        }
        is_possible.contains(&true)
    })
}

/// The wrap, if only steps off an edge go wrong; and the sidestep, if only blocked steps do.
pub fn mistakes(trail: &Trail, method: &Siamese) -> Vec<Mistake> {
    let (n, corner) = (method.order, method.corner());
    let has_overwritten = trail.written < n * n;
    let (mut right, mut wrong, mut at_edge, mut blocked) = (0, 0, 0, 0);
    for (from, to) in trail.moves() {
        let (number, ahead) = (trail.printed[from], method.direction.around(from, n));
        let held = trail.printed[ahead];
        let may_be_blocked =
            method.is_blocked_after(number) || held != 0 && (held < number || has_overwritten);
        if to == ahead {
            right += 1;
        } else if !(may_be_blocked && to == method.sidestep.around(from, n)) {
            wrong += 1;
            at_edge += usize::from(from.row == corner.row || from.col == corner.col);
            blocked += usize::from(may_be_blocked);
        }
    }
    // The first n numbers cross both edges, and none is blocked.
    let is_right_to =
        |last| (1..=last as i64).all(|number| trail.allows(number, Some(method.cell_of(number))));
    let is_telling = wrong >= 2 && right >= wrong.max(n) && trail.greatest() == method.last_number();
    let wrap = (at_edge == wrong && is_right_to(1)).then_some(Mistake::OtherWrap);
    let sidestep = (blocked == wrong && is_right_to(n)).then_some(Mistake::Sidestep(Sidestep::Other));
    sidestep.into_iter().chain(wrap).filter(|_| is_telling).collect()
}
