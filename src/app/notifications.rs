use super::save_warning::SaveWarning;
use super::state::{Action, Shell};
use super::text;
use crate::components::controls::{Banner, Button, Text, Variant};
use crate::components::css;
use crate::platform::listeners::use_window_event;
use crate::platform::{offline, screen};
use crate::store::Store;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Store<Shell>,
    pub has_update: bool,
}

#[component]
pub fn NoticeBoard(Props { shell, has_update }: &Props) -> Html {
    let style = css!(
        r#"
        .banners {
            display: grid;
            gap: var(--space-2);
            padding: var(--space-2) var(--gutter);
        }
        .banners:empty {
            padding: 0;
        }
        textarea {
            order: 1;
        }
        .toast {
            position: fixed;
            z-index: 9;
            top: calc(var(--header-height) + 4px);
            inset-inline: 0;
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
        "#
    );
    let node = use_node_ref();
    use_room(&node, *has_update, shell.shows_save_warning);
    let update = |_| spawn_local(offline::take_update());
    let select = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <div ref={&node} class={classes!("unprinted", style)}>
            <div class="banners" role="alert">
                if *has_update {
                    <Banner text={text::update(!shell.has_unsaved_rounds)}>
                        <Button label="Update" variant={Variant::Primary} onclick={update} />
                    </Banner>
                }
                if shell.shows_save_warning {
                    <SaveWarning ondismiss={shell.to_callback(Action::DismissWarning)} />
                }
            </div>
            // Outside the alert, which would read a whole backup aloud.
            if let Some(text) = &shell.to_copy {
                <div class="banners">
                    <Banner text={text::COPY_BY_HAND}>
                        <textarea
                            ref={&shell.focus_ref}
                            aria-label="Text to copy"
                            aria-description={text::COPY_BY_HAND}
                            readonly=true
                            rows="4"
                            value={text.clone()}
                            onfocus={select}
                        />
                        <Button label="Done" onclick={shell.to_callback(Action::DismissText)} />
                    </Banner>
                </div>
            }
            if let Some(sentence) = &shell.toast {
                <p class="toast"><Text text={sentence.clone()} /></p>
            }
        </div>
    }
}

/// Has the board give up the room that the banners take, so that its buttons stay on the screen.
#[hook]
fn use_room(banners: &NodeRef, has_update: bool, has_warning: bool) {
    let measure = Callback::from({
        let banners = banners.clone();
        move |()| {
            if has_update || has_warning {
                screen::begin_page_under(&banners);
            } else {
                screen::begin_page_under_header();
            }
        }
    });
    use_window_event("resize", measure.reform(|_| ()));
    use_effect_with((has_update, has_warning), move |_| measure.emit(()));
}
