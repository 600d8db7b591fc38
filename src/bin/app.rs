//! The queens board and its search.

fn main() {
    quadrille::parts::app();
}
