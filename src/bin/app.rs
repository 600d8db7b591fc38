//! The page.

fn main() {
    quadrille::mount();
}
