//! The Fullscreen API, applied to the whole page.

use gloo::utils::{document, document_element};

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
        let _ = document_element().request_fullscreen();
    } else if !should_be_active && is_active() {
        document().exit_fullscreen();
    }
}
