//! Small things done with any event.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// The nearest element that matches, from an event's target outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}

/// Keeps an event from the page and from the browser.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
