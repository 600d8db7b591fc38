//! Listeners and timers that end with the component that made them.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, ResizeObserver};

/// Runs its function when the reactive owner that stores it is cleaned up.
struct Cleanup(Box<dyn FnMut()>);

impl Drop for Cleanup {
    fn drop(&mut self) {
        (self.0)();
    }
}

fn with_cleanup(cleanup: impl FnMut() + 'static) {
    StoredValue::new_local(Cleanup(Box::new(cleanup)));
}

pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    add_listener(
        target.clone(),
        name,
        false,
        Closure::new(move |event: Event| handler(event.unchecked_into())),
    );
}

/// Hears an event on its way down, before the element that it is for.
pub fn listen_first<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    add_listener(
        target.clone(),
        name,
        true,
        Closure::new(move |event: Event| handler(event.unchecked_into())),
    );
}

fn add_listener(target: EventTarget, name: &'static str, captures: bool, handler: Closure<dyn Fn(Event)>) {
    target.add_event_listener_with_callback_and_bool(name, handler.as_ref().unchecked_ref(), captures).ok();
    with_cleanup(move || {
        target
            .remove_event_listener_with_callback_and_bool(name, handler.as_ref().unchecked_ref(), captures)
            .ok();
    });
}

pub fn on_resize(element: &Element, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler);
    if let Ok(observer) = ResizeObserver::new(handler.as_ref().unchecked_ref()) {
        observer.observe(element);
        with_cleanup(move || {
            let _outlives_the_observer = &handler;
            observer.disconnect();
        });
    }
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// One thing to do later. Starting it again replaces what was waiting.
#[derive(Clone, Copy)]
pub struct Timer {
    /// How often it has been stopped. An action runs only if this has not changed, and the timer still exists.
    stops: StoredValue<usize>,
}

impl Timer {
    pub fn new() -> Self {
        let timer = Self { stops: StoredValue::new(0) };
        on_cleanup(move || timer.stop());
        timer
    }

    pub fn start(self, milliseconds: f64, action: impl FnOnce() + 'static) {
        self.start_boxed(Duration::from_millis(milliseconds as u64), Box::new(action));
    }

    fn start_boxed(self, delay: Duration, action: Box<dyn FnOnce()>) {
        self.stop();
        if let stops @ Some(_) = self.stops.try_get_value() {
            let unless_stopped = move || {
                if self.stops.try_get_value() == stops {
                    action();
                }
            };
            set_timeout(unless_stopped, delay);
        }
    }

    pub fn stop(self) {
        self.stops.try_update_value(|stops| *stops += 1);
    }
}

/// The letter that a key has in shortcuts. On a layout with no Latin letters, it goes by where the key is.
pub fn shortcut_letter(event: &KeyboardEvent) -> Option<char> {
    let key = if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
    key.to_ascii_lowercase().parse().ok()
}
