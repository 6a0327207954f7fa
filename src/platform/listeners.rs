//! Events from outside a component's own markup. Each hook calls the latest handler it was given.

use super::keyboard;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::prelude::*;

#[hook]
fn use_event(
    target: fn() -> EventTarget,
    name: &'static str,
    phase: EventListenerPhase,
    handler: Callback<Event>,
) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions {
            phase,
            passive: false,
        };
        let listener = EventListener::new_with_options(&target(), name, options, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone());
        });
        move || drop(listener)
    });
}

#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    use_event(
        || window().into(),
        name,
        EventListenerPhase::Bubble,
        handler,
    );
}

/// Hears an event before anything on the page does.
#[hook]
pub fn use_captured_event(name: &'static str, handler: Callback<Event>) {
    use_event(
        || window().into(),
        name,
        EventListenerPhase::Capture,
        handler,
    );
}

#[hook]
pub fn use_document_event(name: &'static str, handler: Callback<Event>) {
    use_event(
        || document().into(),
        name,
        EventListenerPhase::Bubble,
        handler,
    );
}

/// Hears the keys that are the app's, wherever focus is, by name.
#[hook]
pub fn use_shortcuts(handler: Callback<(String, KeyboardEvent)>) {
    let onkeydown = Callback::from(move |event: Event| {
        if let Ok(event) = event.dyn_into::<KeyboardEvent>()
            && let Some(key) = keyboard::shortcut(&event)
        {
            handler.emit((key, event));
        }
    });
    use_document_event("keydown", onkeydown);
}
