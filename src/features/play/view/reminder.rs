use super::context::use_game;
use crate::components::backup::{ExportButton, ExportDestination, Exporter};
use crate::components::controls::{IconButton, Symbol, Text};
use crate::components::css;
use crate::features::play::state::reminder::{Action, Reminder};
use crate::features::play::text::saves;
use crate::platform::{eviction, screen};
use crate::store::use_store;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The jugs shrink to make room for the warning, so it waits for the last pour to end.
const DELAY_MILLISECONDS: u32 = 1_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The result card, which the warning must not push out of view.
    pub result: NodeRef,
}

/// After a round, asks the browser to keep the saves. Where they may be deleted all the same, it
/// warns of that after each round until it is answered.
#[component]
pub fn BackupReminder(Props { result }: &Props) -> Html {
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
            <ReminderBar {result} ondismiss={reminder.to_callback(Action::Dismiss)} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReminderBarProps {
    result: NodeRef,
    ondismiss: Callback<MouseEvent>,
}

/// It keeps to one row where it can, so that the result below it stays on a phone's first screen.
#[component]
fn ReminderBar(props: &ReminderBarProps) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: var(--space-1) 0 var(--space-1) var(--space-3);
        border: 1px solid var(--gold-ink);
        border-radius: var(--radius-md);
        background: var(--gold-tint);
        font-size: var(--text-sm);
        line-height: 1.25;
        margin: 0 var(--space-2) var(--space-2);
        --button-text: var(--text-sm);
        --button-padding: var(--space-2);
        p {
            flex: 1 1 9rem;
            padding-right: var(--space-1);
        }
        .answers {
            display: flex;
            max-width: max(8.5rem, 40%);
        }
        "#
    );
    let exporter = use_store(Exporter::default);
    // The download may have been dropped, so only Dismiss answers the reminder.
    let (text, label, destination) = if exporter.has_started_download {
        (saves::CONFIRM_DOWNLOAD, None, ExportDestination::Clipboard)
    } else {
        (
            saves::AT_RISK,
            Some("Save a backup"),
            ExportDestination::File,
        )
    };
    let node = use_node_ref();
    use_effect_with((node.clone(), props.result.clone()), |(node, result)| {
        screen::bring_into_view(result);
        screen::bring_into_view(node);
    });
    html! {
        <div ref={&node} class={classes!("reminder", style)}>
            <p><Text {text} /></p>
            <div class="answers">
                <ExportButton {exporter} {label} {destination} />
                <IconButton symbol={Symbol::Close} name="Dismiss" onclick={&props.ondismiss} />
            </div>
        </div>
    }
}
