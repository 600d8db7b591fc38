//! Marking a class on every core.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::RunError;
use crate::core::check::class::Folder;

/// What `mark` gives for each student, in order. After an error, no other student is begun.
pub fn each_student<T: Send + Sync>(
    folders: &[Folder],
    mark: impl Fn(&Folder) -> Result<T, RunError> + Sync,
) -> Result<Vec<T>, RunError> {
    let (next, error) = (AtomicUsize::new(0), OnceLock::new());
    let rows: Vec<OnceLock<T>> = folders.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        while error.get().is_none() {
            let index = next.fetch_add(1, Ordering::Relaxed);
            match folders.get(index).map(&mark) {
                Some(Ok(row)) => drop(rows[index].set(row)),
                Some(Err(why)) => drop(error.set(why)),
                None => break,
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(work);
        }
    });
    error.into_inner().map_or_else(|| Ok(rows.into_iter().filter_map(OnceLock::into_inner).collect()), Err)
}
