//! Programs for the Siamese square as students write them, with the slips that each line invites.

use super::Rows;
use super::machine::{Machine, or};

pub const STYLES: [fn(&Machine) -> Option<Rows>; 5] =
    [by_remainders, by_ifs, by_counting, by_undoing, moving_first];

fn start(m: &Machine) -> (i64, i64) {
    let n = m.n;
    or!(m, "start", (0, n / 2); (1, n / 2), (n - 1, n / 2), (0, n / 2 + 1), (0, n / 2 - 1), (0, 0), (n / 2, 0), (n / 2, n / 2))
}

fn numbers(m: &Machine) -> std::ops::RangeInclusive<i64> {
    let n = m.n;
    let (first, last) = or!(m, "numbers", (1, n * n); (0, n * n), (0, n * n - 1), (2, n * n), (1, n * n - 1), (1, n * n + 1), (1, n), (1, 2 * n));
    first..=last
}

fn put(m: &Machine, (r, c): (i64, i64), k: i64) -> Option<()> {
    let at = or!(m, "transposed", (r, c); (c, r));
    m.set(at, or!(m, "numbers", k; k + 1, k - 1))
}

fn print(m: &Machine) -> Option<Rows> {
    let cell = |i, j| m.get(or!(m, "transposed", (i, j); (j, i)));
    (0..m.n).map(|i| (0..m.n).map(|j| cell(i, j)).collect()).collect()
}

fn is_taken(m: &Machine, (r, c): (i64, i64), (nr, nc): (i64, i64)) -> Option<bool> {
    let held = m.get(or!(m, "blocked", (nr, nc); (nc, nr), (r, nc), (nr, c), (r, c), (nc, nc), (nr, nr)))?;
    Some(or!(m, "blocked", held != 0; held == 0, held > 1, held == 1, held < 0, held >= 0))
}

fn by_remainders(m: &Machine) -> Option<Rows> {
    let (n, (mut r, mut c)) = (m.n, start(m));
    for k in numbers(m) {
        put(m, (r, c), k)?;
        let up = or!(m, "direction", r - 1; r + 1, r, r - 2, c - 1);
        let right = or!(m, "direction", c + 1; c - 1, c, c + 2, r + 1);
        let nr = or!(m, "wrap", m.rem(up + n, n); m.rem(up, n), up.abs(), m.rem(up + n, n - 1), up);
        let nc = or!(m, "wrap", m.rem(right, n); m.rem(right, n - 1), m.rem(right, n + 1), right);
        (r, c) = if is_taken(m, (r, c), (nr, nc))? {
            let to = or!(m, "blocked", (r + 1, c); (r - 1, c), (nr + 1, nc), (r + 1, nc), (nr + 1, c), (r + 2, c), (r, c + 1), (c + 1, c), (r + 1, r));
            (m.rem(to.0, n), m.rem(to.1, n))
        } else {
            (nr, nc)
        };
    }
    print(m)
}

fn wrapped(m: &Machine, (mut r, mut c): (i64, i64)) -> (i64, i64) {
    let n = m.n;
    if or!(m, "wrap", r < 0; r <= 0, r < -1, r == 0, c < 0) {
        r = or!(m, "wrap", n - 1; n, n - 2, 0, 1);
    }
    if or!(m, "wrap", c >= n; c > n, c >= n - 1, r >= n) {
        c = or!(m, "wrap", 0; 1, n - 1, -1);
    }
    (r, c)
}

fn stepped(m: &Machine, (r, c): (i64, i64)) -> (i64, i64) {
    or!(m, "direction", (r - 1, c + 1); (r + 1, c + 1), (r - 1, c - 1), (r - 2, c + 1), (r - 1, c + 2), (r, c + 1), (r - 1, c))
}

fn by_ifs(m: &Machine) -> Option<Rows> {
    let (mut r, mut c) = start(m);
    for k in numbers(m) {
        put(m, (r, c), k)?;
        let (nr, nc) = wrapped(m, stepped(m, (r, c)));
        (r, c) = if is_taken(m, (r, c), (nr, nc))? {
            or!(m, "blocked", (r + 1, c); (r - 1, c), (nr + 1, nc), (r + 1, nc), (nr + 1, c), (r + 2, c), (r, c - 1), (r, c))
        } else {
            (nr, nc)
        };
    }
    print(m)
}

fn by_counting(m: &Machine) -> Option<Rows> {
    let (n, (mut r, mut c)) = (m.n, start(m));
    for k in numbers(m) {
        put(m, (r, c), k)?;
        (r, c) = if or!(m, "blocked", k % n == 0; k % n == 1, k % n != 0, k % (n - 1) == 0, (k + 1) % n == 0, k == n, k / n == 0, k % 2 == 0)
        {
            or!(m, "blocked", (r + 1, c); (r - 1, c), (r, c + 1), (r + 2, c), (r + 1, c + 1))
        } else {
            wrapped(m, stepped(m, (r, c)))
        };
    }
    print(m)
}

/// It steps first, and takes the step back if it must. The corner has a rule of its own.
fn by_undoing(m: &Machine) -> Option<Rows> {
    let (n, (mut r, mut c)) = (m.n, start(m));
    for k in numbers(m) {
        put(m, (r, c), k)?;
        (r, c) = stepped(m, (r, c));
        if r < 0 && c == n {
            (r, c) = or!(m, "blocked", (1, n - 1); (0, n - 1), (2, n - 1), (1, n - 2), (n - 1, 0));
            continue;
        }
        (r, c) = wrapped(m, (r, c));
        if k < n * n && m.get((r, c))? != 0 {
            (r, c) = or!(m, "blocked", (r + 2, c - 1); (r + 1, c - 1), (r + 2, c), (r + 2, c + 1), (r - 2, c - 1), (r + 2, c - 2));
        }
    }
    print(m)
}

fn moving_first(m: &Machine) -> Option<Rows> {
    let (n, (mut r, mut c)) = (m.n, start(m));
    m.set((r, c), or!(m, "numbers", 1; 0))?;
    let second = or!(m, "numbers", 2; 1, 3);
    for k in second..=or!(m, "numbers", n * n; n * n - 1) {
        let (nr, nc) = stepped(m, (r, c));
        let ahead = or!(m, "wrap", (m.rem(nr + n, n), m.rem(nc + n, n)); (nr.max(0), m.rem(nc, n)), (m.rem(nr + n, n), nc.min(n - 1)));
        (r, c) = if is_taken(m, (r, c), ahead)? {
            (m.rem(or!(m, "blocked", r + 1; r - 1 + n, r + 2), n), c)
        } else {
            ahead
        };
        m.set((r, c), k)?;
    }
    print(m)
}
