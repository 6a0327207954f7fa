//! Tells every tab, including this one, that the saved data is being erased. A `storage` event
//! cannot: it does not distinguish an erase from another removal, and an empty store fires none.

use super::clock;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

const CHANNEL_NAME: &str = "water-jugs:erase";

/// Firefox refuses to open a channel where it blocks storage. No data is shared there either.
fn open_channel() -> Option<BroadcastChannel> {
    BroadcastChannel::new(CHANNEL_NAME).ok()
}

pub fn broadcast_erase() {
    if let Some(channel) = open_channel() {
        let _ = channel.post_message(&(clock::now().milliseconds as f64).into());
    }
}

/// Calls `onerase` with the time of each erase, in milliseconds since 1970, until the listener is
/// dropped.
pub fn listen_for_erase(onerase: Callback<u64>) -> Option<EventListener> {
    let channel = open_channel()?;
    Some(EventListener::new(&channel, "message", move |event| {
        if let Some(time) = event.unchecked_ref::<MessageEvent>().data().as_f64() {
            onerase.emit(time as u64);
        }
    }))
}
