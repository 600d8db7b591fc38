//! What the page asks of a worker, and what comes back.
//!
//! Each [`Job`] has its own types of progress and answer. They travel by postcard, which is no lasting
//! format: the two sides check that they are from one build.

mod deal;
mod fresh;
mod read;
mod regions;
mod solve;
mod tally;

pub use deal::{Confirm, Generate, GenerateMany};
pub use fresh::DealFresh;
pub use read::{Bytes, Unpack};
pub use regions::{GiveTip, SurveyMap};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use solve::{Another, Browse, Complete, CountWays, Loosen, Problem, Settle, SuggestMove};
pub use tally::{Pieces, TallyKind, TallyShare};

use crate::core::regions::picture::Picture;
use crate::present::check::Question;

/// A worker's first message.
pub const BUILD: &str = env!("QUADRILLE_BUILD");

/// Milliseconds of work for a job that has no budget of its own.
const PATIENCE: u64 = 20_000;
/// Milliseconds of work for something that is only nice to know.
const BRIEFLY: u64 = 300;

pub trait Job: Serialize + DeserializeOwned + 'static {
    type Progress: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;

    fn run(self, reporter: &mut Reporter<Self::Progress>) -> Self::Answer;
}

/// A job that a worker knows by its number.
pub trait Listed: Job {
    const NUMBER: u8;

    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![Self::NUMBER]).expect("a job is plain data")
    }
}

macro_rules! jobs {
    ($($number:literal: $job:ty,)*) => {
        $(impl Listed for $job {
            const NUMBER: u8 = $number;
        })*

        /// Runs a job that [`Listed::encode`] wrote.
        pub fn answer(request: &[u8], host: &dyn Host) {
            match request {
                $([$number, job @ ..] => run::<$job>(job, host),)*
                _ => panic!("the page is from this build"),
            }
        }
    };
}

// tests/e2e/worker.js sends the first three.
jobs! {
    0: Complete,
    1: TallyShare,
    2: Generate,
    3: GenerateMany,
    4: Confirm,
    5: Another,
    6: CountWays,
    7: Browse,
    8: SuggestMove,
    9: Unpack,
    10: Question,
    11: Loosen,
    12: Settle,
    13: DealFresh,
    14: Picture,
    15: SurveyMap,
    16: GiveTip,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Reply<J: Job> {
    Progress(J::Progress),
    /// With the milliseconds that it took. Nothing follows.
    Answer(J::Answer, u64),
}

impl<J: Job> Reply<J> {
    pub fn decode(message: &[u8]) -> Option<Self> {
        postcard::from_bytes(message).ok()
    }
}

/// Where a job runs.
pub trait Host {
    fn send(&self, message: &[u8]);
    fn millis(&self) -> f64;
}

/// Sends a job's progress to the page.
pub struct Reporter<'a, Progress> {
    send: &'a dyn Fn(Progress),
    host: &'a dyn Host,
    last_sent: f64,
}

impl<Progress> Reporter<'_, Progress> {
    /// Milliseconds between reports.
    const EVERY: f64 = 100.0;

    pub fn send(&mut self, progress: Progress) {
        (self.send)(progress);
        self.last_sent = self.host.millis();
    }

    /// Sends a report unless there has just been one.
    pub fn now_and_then(&mut self, progress: impl FnOnce() -> Progress) {
        if self.host.millis() - self.last_sent > Self::EVERY {
            self.send(progress());
        }
    }
}

fn run<J: Job>(job: &[u8], host: &dyn Host) {
    let start = host.millis();
    let send = |reply: Reply<J>| host.send(&postcard::to_allocvec(&reply).expect("a reply is plain data"));
    let job: J = postcard::from_bytes(job).expect("the page is from this build");
    let answer =
        job.run(&mut Reporter { send: &|progress| send(Reply::Progress(progress)), host, last_sent: start });
    send(Reply::Answer(answer, (host.millis() - start) as u64));
}
