//! Installing the app. The browser's offer may come before the program, so `static/boot.js` keeps
//! it.

use super::optional::property;
use gloo::utils::window;
use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;

const OFFER: &str = "installOffer";

pub fn is_offered() -> bool {
    property(&window(), OFFER).is_some()
}

/// Shows the browser's own prompt, which uses the offer up.
pub fn prompt() {
    if let Some(offer) = property(&window(), OFFER)
        && let Some(prompt) = property(&offer, "prompt")
    {
        let _ = prompt.unchecked_into::<Function>().call0(&offer);
        let _ = Reflect::delete_property(&window(), &OFFER.into());
    }
}
