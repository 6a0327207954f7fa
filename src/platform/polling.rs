use super::clock;
use super::listeners::use_document_event;
use crate::storage::Timestamp;
use gloo::timers::callback::Interval;
use yew::prelude::*;

const POLL_INTERVAL_MS: u32 = 30_000;

/// Calls `ontick` with the current time at each poll, and when the tab is hidden or shown.
#[hook]
pub fn use_clock(ontick: Callback<Timestamp>) {
    use_document_event("visibilitychange", ontick.reform(|_| clock::now()));
    use_effect_with((), move |()| {
        let interval = Interval::new(POLL_INTERVAL_MS, move || ontick.emit(clock::now()));
        move || drop(interval)
    });
}
