//! The clipboard and the system's share sheet.

use super::optional::property;
use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub enum ShareOutcome {
    Shared,
    /// The user closed the share sheet.
    Cancelled,
    /// The browser has no share sheet, or refused to open it.
    Unavailable,
}

/// Returns whether `text` was written to the clipboard.
pub async fn copy_text(text: &str) -> bool {
    let navigator = window().navigator();
    property(&navigator, "clipboard").is_some()
        && JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

pub async fn share_text(text: &str) -> ShareOutcome {
    let navigator = window().navigator();
    if property(&navigator, "share").is_none() {
        return ShareOutcome::Unavailable;
    }
    let data = ShareData::new();
    data.set_text(text);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => ShareOutcome::Shared,
        Err(error) if property(&error, "name").is_some_and(|name| name == "AbortError") => {
            ShareOutcome::Cancelled
        }
        Err(_) => ShareOutcome::Unavailable,
    }
}
