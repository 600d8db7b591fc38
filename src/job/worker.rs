//! The worker's side of the conversation.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::run::Host;
use super::{BUILD, Job, Reply};

struct Scope(DedicatedWorkerGlobalScope);

impl Host for Scope {
    fn reply(&self, reply: Reply) {
        self.0.post_message(&reply.encode().into()).expect("text can be posted");
    }

    fn millis(&self) -> f64 {
        js_sys::Date::now()
    }
}

/// Answers jobs for as long as this Web Worker lives. The page cancels a job by ending the worker.
pub fn answer_jobs() {
    console_error_panic_hook::set_once();
    let global = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let scope = Scope(global());
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let job = event.data().as_string().and_then(|text| Job::decode(&text));
        job.expect("the page is from this build").run(&scope);
    });
    global().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // A job sent before this would have been lost.
    global().post_message(&BUILD.into()).expect("text can be posted");
}
