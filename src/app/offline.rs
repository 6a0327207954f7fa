use crate::platform::offline::{self, News};
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The offline copy can wait this long, while the first board is drawn.
const DELAY_MILLISECONDS: u32 = 400;

pub struct OfflineCopy {
    /// `None` until it is known.
    pub is_ready: Option<bool>,
    pub has_update: bool,
}

/// Installs the offline copy if `is_enabled` on the first render.
#[hook]
pub fn use_offline(is_enabled: bool) -> OfflineCopy {
    let is_ready = use_state_eq(|| None);
    let has_update = use_state_eq(|| false);
    use_effect_with((), {
        let is_ready = is_ready.setter();
        let has_update = has_update.setter();
        move |()| {
            if !is_enabled {
                return;
            }
            let onnews = Callback::from(move |news| match news {
                News::Ready(value) => is_ready.set(Some(value)),
                News::UpdateReady => has_update.set(true),
            });
            spawn_local(async {
                TimeoutFuture::new(DELAY_MILLISECONDS).await;
                offline::watch(onnews).await;
            });
        }
    });
    OfflineCopy {
        is_ready: *is_ready,
        has_update: *has_update,
    }
}
