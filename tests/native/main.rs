//! `core` against published answers and slow, obvious models.

mod boards;
mod build;
#[cfg(feature = "cli")]
mod command;
mod construct;
mod count;
mod diagnose;
mod driver;
mod experiment;
mod explain;
mod factors;
mod files;
mod hints;
mod history;
mod homework;
mod judging;
mod keeping;
mod latin;
mod link;
mod lists;
mod magic;
#[cfg(all(feature = "cli", unix))]
mod marking;
mod outcome;
mod play;
mod play_regions;
mod premises;
mod present;
mod queens;
mod read;
mod read_school;
mod regions;
mod said;
mod school;
mod search;
mod slips;
mod solve_latin;
mod solve_magic;
mod solve_queens;
mod support;
mod write;
