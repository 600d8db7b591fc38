//! Magic and Latin squares, and Experiment.

fn main() {
    quadrille::parts::squares();
}
