//! Keeps the shell and the import consistent with storage.

use super::state::{Action, Shell};
use crate::features::settings::{ImportAction, Importer};
use crate::platform::erase;
use crate::platform::listeners::{use_document_event, use_window_event};
use crate::store::Store;
use gloo::timers::callback::Interval;
use yew::prelude::*;

/// No event reports that storage has room again, so failed writes are retried at this interval.
const RETRY_INTERVAL_MS: u32 = 2_000;

/// Retries failed writes periodically, and before the page is hidden or unloaded.
#[hook]
pub fn use_write_retry(shell: &Store<Shell>) {
    use_document_event("visibilitychange", shell.to_callback(Action::RetryWrites));
    use_window_event("pagehide", shell.to_callback(Action::RetryWrites));
    let onretry = shell.to_callback(Action::RetryWrites);
    use_effect_with(shell.has_unsaved_rounds, move |has_unsaved_rounds| {
        let interval =
            has_unsaved_rounds.then(|| Interval::new(RETRY_INTERVAL_MS, move || onretry.emit(())));
        move || drop(interval)
    });
}

/// Discards pending writes and stops any import when some tab erases the saved data.
#[hook]
pub fn use_erase_listener(shell: &Store<Shell>, importer: &Store<Importer>) {
    let dispatch_to_shell = shell.dispatch.clone();
    let dispatch_to_importer = importer.dispatch.clone();
    use_effect_with((), move |()| {
        let listener = erase::listen_for_erase(Callback::from(move |time| {
            dispatch_to_shell.emit(Action::Erased);
            dispatch_to_importer.emit(ImportAction::Erased(time));
        }));
        move || drop(listener)
    });
}
