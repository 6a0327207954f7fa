//! Moving focus, and keeping it on the page when the control that has it vanishes.

use super::events::closest;
use gloo::utils::document;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, FocusEvent, FocusOptions, HtmlElement, KeyboardEvent, MutationObserver,
    MutationObserverInit,
};
use yew::prelude::*;

thread_local! {
    /// The control last focused, and where focus should go without it, nearest first.
    static FOCUSED: RefCell<Option<(Element, Vec<NodeRef>)>> = RefCell::default();
}

/// Moves focus without moving the page.
pub fn move_to(node: &NodeRef) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus_with_options(&options);
    }
}

pub fn get_focused_element() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

/// For the `onkeydown` of a button in a table: the up and down arrows press that of the next row.
pub fn press_next_row(key: KeyboardEvent) {
    let row = closest(&key, "tr");
    let next = match key.key().as_str() {
        "ArrowUp" => row.and_then(|row| row.previous_element_sibling()),
        "ArrowDown" => row.and_then(|row| row.next_element_sibling()),
        _ => return,
    };
    key.prevent_default();
    if let Some(button) = next.and_then(|row| row.query_selector("button").ok()?) {
        let button: HtmlElement = button.unchecked_into();
        let _ = button.focus();
        button.click();
    }
}

/// For a region's `onfocusin`: if the control with focus is removed, focus goes to `fallback`.
/// Regions nest, and the innermost whose fallback is still on the page wins.
pub fn falling_back_to(fallback: &NodeRef) -> Callback<FocusEvent> {
    let fallback = fallback.clone();
    Callback::from(move |event: FocusEvent| {
        let control: Element = event.target_unchecked_into();
        FOCUSED.with_borrow_mut(|focused| match focused {
            Some((known, fallbacks)) if *known == control => fallbacks.push(fallback.clone()),
            _ => *focused = Some((control, vec![fallback.clone()])),
        });
    })
}

/// Watches for lost focus for as long as the page lives.
pub fn keep_within(root: &Element) {
    let rescue = Closure::<dyn Fn()>::new(rescue).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let _ = MutationObserver::new(rescue.unchecked_ref())
        .and_then(|observer| observer.observe_with_options(root, &changes));
}

fn rescue() {
    let lost =
        FOCUSED.with_borrow_mut(|focused| focused.take_if(|(control, _)| !control.is_connected()));
    let is_nowhere = || document().active_element() == document().body().map(Element::from);
    if let Some((_, fallbacks)) = lost
        && is_nowhere()
        && let Some(fallback) = fallbacks.iter().find(|fallback| fallback.get().is_some())
    {
        move_to(fallback);
    }
}

/// Returns a callback that focuses `node` after the calling component's next render, when `node`
/// refers to the element for the new state.
#[hook]
pub fn use_deferred_focus(node: &NodeRef) -> Callback<()> {
    let is_requested = use_mut_ref(|| false);
    let update_handle = use_force_update();
    use_effect({
        let is_requested = is_requested.clone();
        let node = node.clone();
        move || {
            if is_requested.take() {
                move_to(&node);
            }
        }
    });
    use_callback((), move |(), ()| {
        is_requested.replace(true);
        update_handle.force_update();
    })
}
