//! Which keys are the app's, and which the browser's.

use super::local_storage;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement, KeyboardEvent};

/// The key pressed, letters in lower case. `None` if it is the browser's, belongs to a field, or is
/// a letter while letter shortcuts are off.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let target = event.target()?;
    let input = target
        .dyn_ref::<HtmlInputElement>()
        .map(HtmlInputElement::type_);
    let is_typing = input.as_deref() == Some("text") || target.has_type::<HtmlTextAreaElement>();
    if has_modifier(event) || is_typing {
        return None;
    }
    match letter(event) {
        Some(letter) if local_storage::get_repository().load_preferences().shortcuts => {
            Some(letter)
        }
        None if input.is_none() => Some(event.key()),
        _ => None,
    }
}

/// Whether Ctrl, Alt or Meta is down, which leaves the key to the browser.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

/// On a layout without Latin letters, a key stands for the letter in its place on a US keyboard.
fn letter(event: &KeyboardEvent) -> Option<String> {
    match event.key().parse::<char>().ok()? {
        letter if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        sign if sign.is_ascii() => None,
        _ => event
            .code()
            .strip_prefix("Key")
            .map(str::to_ascii_lowercase),
    }
}

pub fn is_mac() -> bool {
    window()
        .navigator()
        .platform()
        .is_ok_and(|name| name.starts_with("Mac"))
}
