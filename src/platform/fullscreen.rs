//! The Fullscreen API, applied to the whole page.

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    /// The binding in web-sys discards the promise, so a refusal would be an unhandled rejection.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_fullscreen() -> Promise;
}

/// False on an iPhone, and in an iframe that has no permission.
pub fn is_allowed() -> bool {
    document().fullscreen_enabled()
}

pub fn is_active() -> bool {
    document().fullscreen_element().is_some()
}

/// Entering requires a user gesture, and does nothing unless [`is_allowed`].
pub fn set_active(should_be_active: bool) {
    if should_be_active && is_allowed() {
        let request = JsFuture::from(request_fullscreen());
        spawn_local(async { _ = request.await });
    } else if !should_be_active && is_active() {
        document().exit_fullscreen();
    }
}
