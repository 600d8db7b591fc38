//! `core` against published answers and slow, obvious models.

mod explain;
mod history;
mod latin;
mod link;
mod magic;
mod queens;
mod read;
mod support;
mod write;
