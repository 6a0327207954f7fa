use super::context::use_game;
use crate::components::backup::BackupNotice;
use crate::features::play::state::reminder::{Action, Reminder};
use crate::features::play::text::saves;
use crate::platform::eviction;
use crate::store::use_store;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The warning's announcement would otherwise replace that of the result.
const DELAY_MILLISECONDS: u32 = 1_000;

/// After a round, asks the browser to keep the saves. Where they may be deleted all the same, it
/// warns of that after each round until it is answered.
#[component]
pub fn BackupReminder() -> Html {
    let rules = use_game().game.round().rules();
    let reminder = use_store(Reminder::default);
    use_effect_with((rules, reminder.dispatch.clone()), |(rules, dispatch)| {
        let rules = *rules;
        let dispatch = dispatch.clone();
        spawn_local(async move {
            let is_kept = eviction::persist().await;
            TimeoutFuture::new(DELAY_MILLISECONDS).await;
            if !is_kept && eviction::deletes_after_a_week() {
                dispatch.emit(Action::AtRisk(rules));
            }
        });
    });
    html! {
        if reminder.is_shown {
            <BackupNotice
                text={saves::AT_RISK}
                download_label="Save a backup"
                ondismiss={reminder.to_callback(Action::Dismiss)}
            />
        }
    }
}
