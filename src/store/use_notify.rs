//! Shows a notice above the current page.

use super::Notice;
use crate::platform::share::{self, ShareOutcome};
use crate::text::app;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The context through which the root component receives notices.
#[derive(Clone, Default, PartialEq)]
pub struct Notify(pub Callback<Notice>);

/// The context through which the root component gives Play its save warning or its offer of an
/// update.
#[derive(Clone, Default, PartialEq)]
pub struct AppNotice(pub Option<Html>);

#[hook]
pub fn use_notify() -> Callback<Notice> {
    use_context::<Notify>().unwrap_or_default().0
}

/// Copies `text` and shows `confirmation`. If the clipboard is unavailable, shows `text` instead.
pub fn copy_and_notify(text: String, confirmation: String, notify: &Callback<Notice>) {
    let notify = notify.clone();
    spawn_local(async move {
        notify.emit(if share::copy_text(&text).await {
            Notice::Toast(confirmation)
        } else {
            Notice::ManualCopy(text)
        });
    });
}

/// Shares `text`, or copies it if the share sheet is unavailable.
pub fn share_and_notify(text: String, notify: &Callback<Notice>) {
    let notify = notify.clone();
    spawn_local(async move {
        match share::share_text(&text).await {
            ShareOutcome::Shared => notify.emit(Notice::Toast(app::SHARED.into())),
            ShareOutcome::Cancelled => {}
            ShareOutcome::Unavailable => copy_and_notify(text, app::COPIED.into(), &notify),
        }
    });
}
