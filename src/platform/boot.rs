//! What the scripts in `static/` and the program tell each other.

use crate::puzzle::Jug;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Element, Event};

/// The element that the app is drawn in.
pub fn root() -> Element {
    document()
        .get_element_by_id("app")
        .expect("index.html has the app's root")
}

/// Whether the first board is on screen already.
pub fn is_first_visit() -> bool {
    document_element().has_attribute("data-first-visit")
}

/// The jug that was filled on the first board before the program arrived.
pub fn first_fill() -> Option<Jug> {
    let jug = document_element().get_attribute("data-first-fill")?;
    jug.parse().ok()
}

#[wasm_bindgen]
extern "C" {
    /// Returns a new URL for the worker's script. `static/boot.js` defines it.
    #[wasm_bindgen(js_name = createWorkerUrl)]
    pub fn create_worker_url() -> String;
}

/// From here on every press is the program's, and the page that the build drew is about to go.
pub fn report_starting() {
    if let Ok(event) = Event::new("starting") {
        let _ = window().dispatch_event(&event);
    }
}
