//! Programs for the cyclic Latin square as students write them, with the slips that each line invites.

use std::ops::Range;

use super::Rows;
use super::machine::{Machine, or};

pub const STYLES: [fn(&Machine, i64) -> Option<Rows>; 5] =
    [by_formula, by_subtracting, by_counters, by_one_counter, by_rotating];

fn rows(m: &Machine) -> Range<i64> {
    let (from, to) = or!(m, "size", (0, m.n); (1, m.n), (0, m.n + 1), (0, m.n - 1));
    from..to
}

fn columns(m: &Machine) -> Range<i64> {
    let (from, to) = or!(m, "size", (0, m.n); (1, m.n), (0, m.n + 1), (0, m.n - 1));
    from..to
}

fn first_number(m: &Machine, first: i64) -> i64 {
    or!(m, "first", first; first + 1, first - 1, 1, 0)
}

fn by_formula(m: &Machine, first: i64) -> Option<Rows> {
    let n = m.n;
    let cell = |i: i64, j: i64| {
        let x = first_number(m, first)
            + or!(m, "shift", i + j; j - i, i - j, j, i, j + j, i + i, 2 * i + j, i * j);
        or!(m, "wrap", m.rem(x - 1, n) + 1; m.rem(x - 1, n), m.rem(x, n), m.rem(x - 1, n - 1) + 1, m.rem(x - 1, n + 1) + 1, m.rem(x, n + 1), x)
    };
    Some(rows(m).map(|i| columns(m).map(|j| cell(i, j)).collect()).collect())
}

fn by_subtracting(m: &Machine, first: i64) -> Option<Rows> {
    let n = m.n;
    for i in rows(m) {
        for j in columns(m) {
            let mut x = first_number(m, first) + or!(m, "shift", i + j; j - i, i - j, j);
            for _ in 0..or!(m, "wrap", 9; 1) {
                if or!(m, "wrap", x > n; x >= n, x > n + 1, x == n + 1) {
                    x = or!(m, "wrap", x - n; 1, x - n + 1, x - n - 1, x - 1);
                }
            }
            m.set((i, j), x)?;
        }
    }
    m.rows()
}

fn by_counters(m: &Machine, first: i64) -> Option<Rows> {
    let (n, mut start, mut table) = (m.n, first_number(m, first), Vec::new());
    for _ in rows(m) {
        let (mut x, mut row) = (or!(m, "shift", start; first), Vec::new());
        for _ in columns(m) {
            row.push(x);
            x = or!(m, "shift", x + 1; x - 1, x + 2, x);
            if or!(m, "wrap", x > n; x >= n, x == n, x > n + 1, x < n, start > n) {
                x = or!(m, "wrap", 1; 0, 2, first, start, n);
            }
        }
        table.push(row);
        start = or!(m, "shift", start + 1; start - 1, start + 2, x);
        if or!(m, "wrap", start > n; start >= n, start == n, start > n + 1, x > n) {
            start = or!(m, "wrap", 1; 0, 2, first, n);
        }
    }
    Some(table)
}

fn by_one_counter(m: &Machine, first: i64) -> Option<Rows> {
    let (n, mut x, mut table) = (m.n, first_number(m, first), Vec::new());
    for _ in rows(m) {
        let mut row = Vec::new();
        for _ in columns(m) {
            row.push(x);
            x = or!(m, "wrap", m.rem(x, n) + 1; m.rem(x + 1, n), m.rem(x, n - 1) + 1, m.rem(x, n + 1) + 1, m.rem(x + 1, n + 1));
        }
        table.push(row);
        x = or!(m, "shift", x + 1; x, x - 1, x + 2);
        x = or!(m, "wrap", m.rem(x - 1, n) + 1; m.rem(x, n), x);
    }
    Some(table)
}

fn by_rotating(m: &Machine, first: i64) -> Option<Rows> {
    let (n, mut table) = (m.n, Vec::new());
    for j in 0..n {
        let x = first_number(m, first) + j;
        m.set(
            (0, j),
            or!(m, "wrap", m.rem(x - 1, n) + 1; m.rem(x, n), m.rem(x - 1, n), m.rem(x - 1, n - 1) + 1, x),
        )?;
    }
    for _ in rows(m) {
        table.push(columns(m).map(|j| m.get((0, j))).collect::<Option<_>>()?);
        let kept = m.get((0, or!(m, "shift", 0; 1, n - 1)))?;
        let (from, to) = or!(m, "shift", (0, n - 1); (1, n - 1), (0, n - 2));
        for j in from..to {
            let (to, from) = or!(m, "shift", (j, j + 1); (j + 1, j), (j, j), (j, j - 1));
            m.set((0, to), m.get((0, from))?)?;
        }
        m.set((0, or!(m, "shift", n - 1; 0, n - 2)), kept)?;
    }
    Some(table)
}
