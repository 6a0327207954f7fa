use super::context::{GameContext, use_game};
use super::reminder::BackupReminder;
use crate::components::controls::{IconButton, Link, NoticeBar, Symbol, Tone, Variant};
use crate::features::play::state::{Action, GameNotice};
use crate::features::play::text::coach::{self, Pointer};
use crate::features::play::text::{round, saves};
use crate::storage::Preference;
use crate::store::AppNotice;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Shows the one notice that has the highest priority, above the jugs. Its height depends only on
/// the puzzle and the screen, so no notice moves a jug or a button.
#[styled_component]
pub fn NoticeArea() -> Html {
    let style = css!(
        r#"
        position: relative;
        z-index: 1;
        display: grid;
        min-height: 3.25rem;
        margin-inline: calc(var(--space-2) * -1);
        /* Reserves the height of the puzzle's own advice, which is shown for most of a round. */
        &::before {
            justify-self: center;
            max-width: 48rem;
            padding: 4px 1px;
            font-size: var(--text-sm);
            line-height: 1.15;
            visibility: hidden;
            content: attr(data-advice);
        }
        /* A notice that does not fit extends over the counters, and then scrolls. */
        & > div {
            position: absolute;
            inset: auto 0 0;
            display: grid;
            place-items: center;
            min-height: 100%;
            max-height: calc(100% + 3.5rem);
            overflow-y: auto;
        }
        & > div:empty {
            min-height: 0;
        }
        .for-touch {
            display: none;
        }
        @media (pointer: coarse) {
            .for-touch {
                display: block;
            }
            .for-mouse {
                display: none;
            }
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            &::before {
                font-size: var(--text-md);
            }
        }
        "#
    );
    let context = use_game();
    let game = &context.game;
    let AppNotice(app_notice) = use_context().unwrap_or_default();
    let notice = game.find_notice(app_notice.is_some());
    // The live region announces the others.
    let is_alert = matches!(notice, Some(GameNotice::App | GameNotice::LoadError(_)));
    let content = notice.map(|notice| render_notice(notice, &context, app_notice));
    let (alert, other) = if is_alert {
        (content, None)
    } else {
        (None, content)
    };
    let advice = (!game.board.shows_result())
        .then(|| round::get_advice(game.round(), game.round().puzzle().start()));
    html! {
        <div class={classes!("notice-area", style)} data-advice={advice}>
            <div role="alert">{ alert }</div>
            <div>{ other }</div>
        </div>
    }
}

fn render_notice(notice: GameNotice, context: &GameContext, app_notice: Option<Html>) -> Html {
    match notice {
        GameNotice::Feedback(text) => {
            let is_stuck = context.game.round().is_stuck();
            html! { <NoticeBar {text} tone={if is_stuck { Tone::Danger } else { Tone::Neutral }} /> }
        }
        GameNotice::App => app_notice.unwrap_or_default(),
        GameNotice::LoadError(error) => html! {
            <NoticeBar
                text={saves::unreadable(error)}
                tone={Tone::Warning}
                ondismiss={context.to_callback(|| Action::DismissLoadError)}
            />
        },
        GameNotice::BackupReminder => html! { <BackupReminder /> },
        GameNotice::Link { text, label, to } => html! {
            <NoticeBar {text}>
                <Link {label} variant={Variant::Text} {to} />
            </NoticeBar>
        },
        // The build renders the first tip, so the styles choose its wording.
        GameNotice::Tip(coaching) => html! {
            <div class="coach">
                for (pointer, class) in [(Pointer::Touch, "for-touch"), (Pointer::Mouse, "for-mouse")] {
                    <div {class}>
                        <NoticeBar
                            text={coach::get_instruction(context.game.round(), coaching, pointer)}
                            tone={Tone::Tip}
                        >
                            <IconButton
                                symbol={Symbol::Close}
                                name="Hide tips"
                                onclick={context.to_callback(|| Action::Prefer(Preference::Coach(false)))}
                            />
                        </NoticeBar>
                    </div>
                }
            </div>
        },
        GameNotice::Advice(text) => html! { <NoticeBar {text} tone={Tone::Plain} /> },
    }
}
