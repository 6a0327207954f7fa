use crate::platform::listeners::{use_document_event, use_window_event};
use crate::platform::local_storage;
use crate::storage::Preferences;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

/// Erasing or importing writes thousands of keys, and each is an event in every other tab.
const DEBOUNCE_DELAY_MS: u32 = 50;

/// The context that tells whether this tab is importing a backup.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct IsImporting(pub bool);

#[hook]
pub fn use_preferences() -> Preferences {
    let load_preferences = || local_storage::get_repository().load_preferences();
    let preferences = use_state_eq(load_preferences);
    let set_preferences = preferences.setter().to_callback();
    use_storage_change(set_preferences.reform(move |()| load_preferences()));
    *preferences
}

/// Calls `onchange` whenever the stored data may have been changed from outside the current page:
/// by another tab, by an import, or while this tab was hidden. Every component that shows stored
/// data needs this.
#[hook]
pub fn use_storage_change(onchange: Callback<()>) {
    let debounce_timer = use_mut_ref(|| None);
    let was_importing = use_mut_ref(|| false);
    let IsImporting(is_importing) = use_context().unwrap_or_default();

    let onstorage = Callback::from({
        let onchange = onchange.clone();
        move |_| {
            let onchange = onchange.clone();
            debounce_timer.replace(Some(Timeout::new(DEBOUNCE_DELAY_MS, move || {
                onchange.emit(())
            })));
        }
    });
    use_window_event("storage", onstorage);

    let onvisibility = Callback::from({
        let onchange = onchange.clone();
        move |_| {
            if !document().hidden() {
                onchange.emit(());
            }
        }
    });
    use_document_event("visibilitychange", onvisibility);

    use_effect_with(is_importing, move |&is_importing| {
        if was_importing.replace(is_importing) && !is_importing {
            onchange.emit(());
        }
    });
}
