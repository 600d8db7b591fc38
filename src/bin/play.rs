//! Games and worksheets.

fn main() {
    quadrille::parts::play();
}
