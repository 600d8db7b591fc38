//! The Check pages.

fn main() {
    quadrille::parts::check();
}
