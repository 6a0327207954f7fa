//! Present: the visualizer alone on the screen, with every size scaled up.

use crate::features::learn::state::stepping::Action;
use crate::features::learn::text::visualizer;
use crate::platform::listeners::use_document_event;
use crate::platform::{fullscreen, keyboard, screen};
use crate::store::{Notice, use_notify};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Returns whether the page is presenting, and the callback that sets that. If the browser has no
/// full screen, the presentation fills the window.
#[hook]
pub fn use_presentation() -> (bool, Callback<bool>) {
    let is_presenting = use_state_eq(|| false);
    let notify = use_notify();
    let set_presenting = use_callback(
        (is_presenting.setter(), notify),
        |should_present, (setter, notify)| {
            if should_present {
                notify.emit(Notice::Toast(visualizer::PRESENTATION_KEYS.into()));
            }
            fullscreen::set_active(should_present);
            setter.set(should_present);
        },
    );
    let setter = is_presenting.setter();
    use_document_event(
        "fullscreenchange",
        Callback::from(move |_| setter.set(fullscreen::is_active())),
    );
    let exit = set_presenting.reform(|()| false);
    let onkeydown = Callback::from(move |event: Event| {
        if event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|event| event.key() == "Escape")
        {
            exit.emit(());
        }
    });
    use_document_event("keydown", onkeydown);
    use_effect_with(*is_presenting, |&is_presenting| {
        screen::set_root_flag("data-presenting", is_presenting)
    });
    use_effect_with((), |()| {
        || {
            screen::set_root_flag("data-presenting", false);
            fullscreen::set_active(false);
        }
    });
    (*is_presenting, set_presenting)
}

/// A presentation clicker sends Page Down and Page Up. They step the search wherever focus is.
#[hook]
pub fn use_page_keys(is_enabled: bool, dispatch: Callback<Action>) {
    let onkeydown = Callback::from(move |event: Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let action = match event.key().as_str() {
            "PageDown" => Action::NextState,
            "PageUp" => Action::PreviousState,
            _ => return,
        };
        if is_enabled && !keyboard::has_modifier(event) {
            event.prevent_default();
            dispatch.emit(action);
        }
    });
    use_document_event("keydown", onkeydown);
}
