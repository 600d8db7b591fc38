use proptest::test_runner::{Config, RngSeed};
use sha2::{Digest, Sha256};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..Config::default() }
}

pub fn sha256(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

/// The numbers in a text, a row for each line.
pub fn numbers(text: &str) -> Vec<Vec<i64>> {
    text.lines().map(|row| row.split_whitespace().map(|number| number.parse().unwrap()).collect()).collect()
}

/// Whether every row and column holds 1 to n, told without `core`.
pub fn is_latin(rows: &[Vec<i64>]) -> bool {
    let n = rows.len();
    let columns = (0..n).map(|col| rows.iter().map(|row| row[col]).collect());
    rows.iter().cloned().chain(columns).all(|mut line: Vec<i64>| {
        line.sort_unstable();
        line.into_iter().eq(1..=n as i64)
    })
}
