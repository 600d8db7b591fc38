//! The page. Data goes one way: link → state → `core` → a scene → the board.

mod address;
mod board;
mod browser;
mod controls;
mod effect;
mod pages;
mod route;
mod shell;
mod solver;
mod undoable;
mod words;

/// Starts the app in the document's body.
pub fn mount() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(shell::Shell);
}
