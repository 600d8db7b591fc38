//! The workers: started on first use, kept while idle, and ended to cancel a job.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::browser::{self, Timer};
use crate::job::{BUILD, Listed, Reply};

const BROKEN: &str = "The solver failed to run. Nothing is lost: try again, or reload the page.";
const STALE: &str = "The solver is from another version of this site. Reload the page: nothing will be lost.";
/// Milliseconds for a worker to load.
const START_WITHIN: f64 = 30_000.0;

/// A reply, or the sentence that says why there will be none.
pub type Heard<J> = Result<Reply<J>, &'static str>;
type Listener = Rc<dyn Fn(Result<Vec<u8>, &'static str>, &Cell<Phase>)>;

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Loading,
    Working,
    Done,
    /// It has a new assignment.
    HandedOn,
}

/// A worker with a job. Dropping it ends the job, and no more is heard of it.
struct Errand {
    worker: Worker,
    stage: Rc<Cell<Phase>>,
    _on_event: Closure<dyn Fn(Event)>,
}

impl Errand {
    fn new(worker: Worker, stage: Phase, job: &[u8], listener: Listener) -> Self {
        let (job, stage) = (Uint8Array::from(job), Rc::new(Cell::new(stage)));
        if stage.get() == Phase::Working {
            worker.post_message(&job).ok();
        }
        let on_event = Closure::new({
            let (worker, stage) = (worker.clone(), stage.clone());
            move |event: Event| {
                event.prevent_default();
                match (event.dyn_ref::<MessageEvent>().map(MessageEvent::data), stage.get()) {
                    (None, _) => listener(Err(BROKEN), &stage),
                    (Some(build), Phase::Loading) if build == BUILD => {
                        stage.set(Phase::Working);
                        worker.post_message(&job).ok();
                    }
                    (Some(_), Phase::Loading) => listener(Err(STALE), &stage),
                    (Some(message), _) => listener(Ok(Uint8Array::new(&message).to_vec()), &stage),
                }
            }
        });
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
        Self { worker, stage, _on_event: on_event }
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        match self.stage.get() {
            Phase::Done => IDLE.with_borrow_mut(|idle| idle.push(self.worker.clone())),
            Phase::Loading | Phase::Working => self.worker.terminate(),
            Phase::HandedOn => {}
        }
    }
}

/// One question at a time. Asking another, or leaving the page, drops the last, so a stale answer cannot arrive.
#[derive(Clone, Copy)]
pub struct WorkerPool {
    assignments: StoredValue<Vec<Errand>, LocalStorage>,
    give_up: Timer,
}

impl WorkerPool {
    pub fn new() -> Self {
        Self { assignments: StoredValue::new_local(Vec::new()), give_up: Timer::new() }
    }

    pub fn cancel(self) {
        self.give_up.stop();
        self.assignments.set_value(Vec::new());
    }

    /// Hears only the answer, with the milliseconds that it took.
    pub fn ask<J: Listed>(self, job: &J, finish: impl Fn(Result<(J::Answer, u64), &'static str>) + 'static) {
        self.ask_each(std::slice::from_ref(job), move |heard| match heard {
            Ok(Reply::Progress(_)) => {}
            Ok(Reply::Answer(answer, millis)) => finish(Ok((answer, millis))),
            Err(why) => finish(Err(why)),
        });
    }

    /// Gives each job to a worker of its own.
    pub fn ask_each<J: Listed>(self, jobs: &[J], hear: impl Fn(Heard<J>) + 'static) {
        let listener = Rc::new(move |message: Result<Vec<u8>, &'static str>, stage: &Cell<Phase>| {
            let heard = message.and_then(|message| Reply::decode(&message).ok_or(BROKEN));
            match heard {
                Ok(Reply::Progress(_)) => {}
                Ok(Reply::Answer(..)) => self.release(stage),
                Err(_) => self.cancel(),
            }
            hear(heard);
        });
        self.assign(jobs.iter().map(J::encode).collect(), listener);
    }

    fn release(self, stage: &Cell<Phase>) {
        stage.set(Phase::Done);
        self.assignments.write_value().retain(|assignment| assignment.stage.get() != Phase::Done);
    }

    fn is_loading(self) -> bool {
        self.assignments.read_value().iter().any(|assignment| assignment.stage.get() == Phase::Loading)
    }

    fn assign(self, jobs: Vec<Vec<u8>>, listener: Listener) {
        // A worker that is still loading has had no job. Ending it would make each key start the download again.
        let mut loading = Vec::new();
        for earlier in self
            .assignments
            .read_value()
            .iter()
            .filter(|earlier| earlier.stage.get() == Phase::Loading)
            .take(jobs.len())
        {
            earlier.stage.set(Phase::HandedOn);
            loading.push((earlier.worker.clone(), Phase::Loading));
        }
        self.cancel();
        let script = format!("{}solver.js?{BUILD}", browser::root_data("assets"));
        for job in jobs {
            let worker = loading.pop().or_else(|| Some((IDLE.with_borrow_mut(Vec::pop)?, Phase::Working)));
            let Some((worker, stage)) = worker.or_else(|| Some((Worker::new(&script).ok()?, Phase::Loading)))
            else {
                return listener(Err(BROKEN), &Cell::new(Phase::Loading));
            };
            self.assignments.write_value().push(Errand::new(worker, stage, &job, listener.clone()));
        }
        self.give_up.start(START_WITHIN, move || {
            if self.is_loading() {
                listener(Err(BROKEN), &Cell::new(Phase::Loading));
            }
        });
    }
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}
