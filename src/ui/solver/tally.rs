//! Counting a queens board over all the machine's cores.

use std::cell::RefCell;
use std::rc::Rc;

use super::crew::{Crew, Heard, cores};
use crate::core::puzzle::Position;
use crate::job::{Job, Method, Reply, Share};
use crate::ui::browser;

/// How a count stands.
#[derive(Clone, PartialEq)]
pub enum Tally {
    Running {
        percent: usize,
        so_far: u64,
        seconds_left: u64,
    },
    /// It would take longer than was allowed.
    Declined,
    /// One count, or one for each square; and the milliseconds that it took.
    Counted(Vec<u64>, u64),
    Failed(&'static str),
}

#[derive(Default)]
struct Sums {
    pieces: usize,
    counts: Vec<u64>,
    /// The first estimate of the seconds needed, if it is a long count.
    expected: Option<u64>,
}

/// A count of one board. A quick one is done by the worker that sizes it up.
#[derive(Clone)]
pub struct Counting {
    pub crew: Crew,
    pub position: Position,
    pub method: Method,
    pub most_seconds: u64,
    pub report: Rc<dyn Fn(Tally)>,
}

impl Counting {
    pub fn start(self) {
        self.share_out(0, None);
    }

    fn share_out(self, of: usize, expected: Option<u64>) {
        let job = |index| Job::Tally(self.position.clone(), Share { index, of, method: self.method });
        let jobs: Vec<Job> = (0..of.max(1)).map(job).collect();
        let (sums, start) = (RefCell::new(Sums { expected, ..Sums::default() }), browser::now());
        self.crew.ask(&jobs, move |heard| self.hear(heard, &mut sums.borrow_mut(), browser::now() - start));
    }

    fn hear(&self, heard: Heard, sums: &mut Sums, elapsed: f64) {
        match heard {
            Err(why) => (self.report)(Tally::Failed(why)),
            Ok(Reply::Long(seconds)) => sums.expected = Some(seconds / cores() as u64),
            Ok(Reply::Tallied { pieces, of, counts }) => {
                sums.pieces += pieces;
                sums.counts.resize(counts.len(), 0);
                sums.counts.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
                if sums.expected.is_some() {
                    let seconds_left =
                        (elapsed / 1000.0 * (of - sums.pieces) as f64 / sums.pieces.max(1) as f64) as u64;
                    (self.report)(Tally::Running {
                        percent: sums.pieces * 100 / of.max(1),
                        so_far: sums.counts[0],
                        seconds_left,
                    });
                }
            }
            Ok(Reply::Done(millis)) => match sums.expected {
                _ if !sums.counts.is_empty() => (self.report)(Tally::Counted(sums.counts.clone(), millis)),
                Some(seconds_left) if seconds_left <= self.most_seconds => {
                    (self.report)(Tally::Running { percent: 0, so_far: 0, seconds_left });
                    self.clone().share_out(cores(), sums.expected);
                }
                _ => (self.report)(Tally::Declined),
            },
            Ok(_) => {}
        }
    }
}
