//! A Web Worker that answers the page's jobs.

fn main() {
    quadrille::answer_jobs();
}
