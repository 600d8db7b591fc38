//! The baseline for counting queens: plain recursion on bit sets, with no symmetry.
//!
//! Build it with `rustc -O count.rs`. Then `./count 16` prints the count and the milliseconds taken.

use std::process::ExitCode;
use std::time::Instant;

fn count(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut free = all & !(columns | falling | rising);
    let mut total = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += count(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    total
}

fn main() -> ExitCode {
    let Some(side @ 1..=32) = std::env::args().nth(1).and_then(|side| side.parse::<u32>().ok()) else {
        eprintln!("usage: count N, with N from 1 to 32");
        return ExitCode::FAILURE;
    };
    let start = Instant::now();
    let total = count(u32::MAX >> (32 - side), 0, 0, 0);
    println!("{total} {:.3}", start.elapsed().as_secs_f64() * 1000.0);
    ExitCode::SUCCESS
}
