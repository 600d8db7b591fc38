//! The workers: started on first use, kept while idle, and ended to cancel a job.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::job::{BUILD, Job, Reply};
use crate::ui::browser::{self, Timer};

const BROKEN: &str = "The solver failed to run. Nothing is lost: try again, or reload the page.";
const STALE: &str = "The solver is from another version of this site. Reload the page: nothing will be lost.";
/// Milliseconds for a worker to load.
const START_WITHIN: f64 = 30_000.0;

/// A reply, or the sentence that says why there will be none.
pub type Heard = Result<Reply, &'static str>;

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = RefCell::default();
}

/// A worker with a job. Dropping it ends the job, and no more is heard of it.
struct Shift {
    worker: Worker,
    is_done: Rc<Cell<bool>>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Shift {
    fn start(job: &Job, hear: Rc<dyn Fn(Heard)>, give_up: Timer) -> Result<Self, JsValue> {
        let job = JsValue::from(job.encode());
        let (worker, is_ready) = match IDLE.with_borrow_mut(Vec::pop) {
            Some(worker) => (worker, true),
            None => (Worker::new(&format!("{}solver.js?{BUILD}", browser::root_data("assets")))?, false),
        };
        if is_ready {
            worker.post_message(&job)?;
        } else {
            let hear = hear.clone();
            give_up.start(START_WITHIN, move || hear(Err(BROKEN)));
        }
        let is_done = Rc::new(Cell::new(false));
        let listener = Closure::new({
            let (worker, is_done, is_ready) = (worker.clone(), is_done.clone(), Cell::new(is_ready));
            move |event: Event| {
                event.prevent_default();
                let Some(text) =
                    event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string())
                else {
                    return hear(Err(BROKEN));
                };
                if is_ready.replace(true) {
                    let reply = Reply::decode(&text);
                    is_done.set(matches!(reply, Some(Reply::Done(_))));
                    hear(reply.ok_or(BROKEN));
                } else if text == BUILD && worker.post_message(&job).is_ok() {
                    give_up.stop();
                } else {
                    hear(Err(STALE));
                }
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Self { worker, is_done, _listener: listener })
    }
}

impl Drop for Shift {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        if self.is_done.get() {
            IDLE.with_borrow_mut(|idle| idle.push(self.worker.clone()));
        } else {
            self.worker.terminate();
        }
    }
}

/// One question at a time. Asking another, or leaving the page, drops the last.
#[derive(Clone, Copy)]
pub struct Crew {
    shifts: StoredValue<Vec<Shift>, LocalStorage>,
    give_up: Timer,
}

impl Crew {
    pub fn new() -> Self {
        Self { shifts: StoredValue::new_local(Vec::new()), give_up: Timer::new() }
    }

    pub fn cancel(self) {
        self.give_up.stop();
        self.shifts.set_value(Vec::new());
    }

    /// Gives each job to a worker of its own. [`Reply::Done`] is heard once, when the last has finished.
    pub fn ask(self, jobs: &[Job], hear: impl Fn(Heard) + 'static) {
        self.ask_boxed(jobs, Box::new(hear));
    }

    fn ask_boxed(self, jobs: &[Job], hear: Box<dyn Fn(Heard)>) {
        self.cancel();
        let working = Cell::new(jobs.len());
        let hear: Rc<dyn Fn(Heard)> = Rc::new(move |heard| {
            match heard {
                Ok(Reply::Done(_)) if working.replace(working.get() - 1) > 1 => return,
                Ok(Reply::Done(_)) | Err(_) => self.cancel(),
                Ok(_) => {}
            }
            hear(heard);
        });
        match jobs.iter().map(|job| Shift::start(job, hear.clone(), self.give_up)).collect() {
            Ok(shifts) => self.shifts.set_value(shifts),
            Err(_) => hear(Err(BROKEN)),
        }
    }
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}
