//! A press is meant for the control that the player saw. So the second half of a double click is
//! dropped if the first half changed what is under it, and so are the repeats of a held Enter.
//! Controls that are meant to be pressed on and on, whatever they show, say so with `data-repeats`.

use super::events::{closest, swallow};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, UiEvent};

/// A control, as it was when pressed.
#[derive(PartialEq)]
struct Control {
    element: Element,
    text: Option<String>,
    name: Option<String>,
    link: Option<String>,
}

impl Control {
    fn pressed_by(event: &Event) -> Option<Self> {
        let element = closest(event, "a, button, label, summary")?;
        Some(Self {
            text: element.text_content(),
            name: element.get_attribute("aria-label"),
            link: element.get_attribute("href"),
            element,
        })
    }
}

/// Guards the page for as long as it lives.
pub fn guard() {
    let early = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let mut first = None;
    let mut began_on_repeating = false;
    EventListener::new_with_options(&document(), "click", early, move |event| {
        if !is_repeated_click(event) {
            first = Control::pressed_by(event);
            began_on_repeating = repeats(event);
        } else if Control::pressed_by(event) != first && !(began_on_repeating && repeats(event)) {
            swallow(event);
        }
    })
    .forget();
    EventListener::new_with_options(&document(), "keydown", early, |event| {
        let is_held = event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|key| key.repeat() && key.key() == "Enter");
        if is_held && !repeats(event) {
            swallow(event);
        }
    })
    .forget();
}

/// Whether it is the second click of a quick run, or a later one.
pub fn is_repeated_click(event: &Event) -> bool {
    event
        .dyn_ref::<UiEvent>()
        .is_some_and(|click| click.detail() > 1)
}

fn repeats(event: &Event) -> bool {
    closest(event, "[data-repeats]").is_some()
}
