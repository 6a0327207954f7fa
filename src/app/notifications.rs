use super::manual_copy::ManualCopyDialog;
use super::state::{Action, Shell};
use super::text;
use crate::components::backup::BackupNotice;
use crate::components::controls::{Button, NoticeBar, Text, Tone};
use crate::platform::listeners::use_window_event;
use crate::platform::{offline, screen};
use crate::store::{AppNotice, Store};
use stylist::yew::styled_component;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Returns the save warning, or else the offer of an update.
pub fn render_app_notice(shell: &Store<Shell>, has_update: bool) -> AppNotice {
    let notice = if shell.shows_save_warning {
        let ondismiss = shell.to_callback(Action::DismissWarning);
        Some(html! { <BackupNotice text={text::CANNOT_SAVE} {ondismiss} /> })
    } else if has_update && !shell.is_update_dismissed {
        Some(html! {
            <NoticeBar
                text={text::update(!shell.has_unsaved_rounds)}
                tone={Tone::Warning}
                ondismiss={shell.to_callback(Action::DismissUpdate)}
            >
                <Button label="Update" onclick={|_| spawn_local(offline::take_update())} />
            </NoticeBar>
        })
    } else {
        None
    };
    AppNotice(notice)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Store<Shell>,
    pub app_notice: AppNotice,
    /// Play shows `app_notice` in its own notice area.
    pub is_playing: bool,
}

#[styled_component]
pub fn Notifications(props: &Props) -> Html {
    let style = css!(
        r#"
        .banners {
            display: grid;
            grid-template-columns: minmax(0, 48rem);
            justify-content: center;
            padding: var(--space-2) var(--gutter);
        }
        .banners:empty {
            padding: 0;
        }
        .toast {
            position: fixed;
            z-index: 9;
            inset: calc(var(--header-height) + 4px) 0 auto;
            width: fit-content;
            max-width: min(32rem, 94vw);
            margin: auto;
            padding: var(--space-2) var(--space-4);
            border: 1px solid;
            border-radius: var(--radius-lg);
            background: var(--ink);
            color: var(--page);
            font-weight: 700;
            text-align: center;
            pointer-events: none;
            forced-color-adjust: none;
        }
        .toast.bottom-edge {
            inset-block: auto 4px;
        }
        "#
    );
    let shell = &props.shell;
    let banner = props.app_notice.0.clone().filter(|_| !props.is_playing);
    // A toast must not cover a notice, which is near the top of the screen.
    let is_toast_at_bottom = props.is_playing || banner.is_some();
    let node = use_node_ref();
    use_page_top(&node, banner.clone());
    html! {
        <div ref={&node} class={classes!("unprinted", style)}>
            <div class="banners" role="alert">{ banner }</div>
            if let Some(text) = shell.to_copy.clone() {
                <ManualCopyDialog {text} onclose={shell.to_callback(Action::DismissText)} />
            }
            if let Some(sentence) = &shell.toast {
                <p class={classes!("toast", is_toast_at_bottom.then_some("bottom-edge"))}>
                    <Text text={sentence.clone()} />
                </p>
            }
        </div>
    }
}

/// Shortens the visualizer by the height of the banner in `container`, so that its buttons stay on
/// the screen.
#[hook]
fn use_page_top(container: &NodeRef, banner: Option<Html>) {
    let has_banner = banner.is_some();
    let measure = Callback::from({
        let container = container.clone();
        move |()| {
            if has_banner {
                screen::begin_page_under(&container);
            } else {
                screen::begin_page_under_header();
            }
        }
    });
    use_window_event("resize", measure.reform(|_| ()));
    use_effect_with(banner, move |_| measure.emit(()));
}
