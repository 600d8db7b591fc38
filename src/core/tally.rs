//! Counting how often numbers occur.

/// The number that occurs most often, the earliest of equals, and how often. For short lists.
pub(crate) fn commonest(numbers: &[i64]) -> Option<(i64, usize)> {
    let mut best: Option<(i64, usize)> = None;
    for (seen, &number) in numbers.iter().enumerate() {
        let most = best.map_or(0, |(_, times)| times);
        if numbers.len() - seen <= most {
            break;
        }
        let times = numbers[seen..].iter().filter(|&&other| other == number).count();
        if times > most {
            best = Some((number, times));
        }
    }
    best
}

/// The numbers that occur more than once, from the least.
pub(crate) fn repeats(mut numbers: Vec<i64>) -> Vec<i64> {
    numbers.sort_unstable();
    let runs = numbers.chunk_by(i64::eq);
    runs.filter(|run| run.len() > 1).map(|run| run[0]).collect()
}
