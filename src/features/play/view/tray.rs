//! The ruler and the buttons below the board, during a round.

use super::context::use_game;
use super::difficulty::DifficultyMenu;
use super::give_up::GiveUp;
use crate::components::board::{Claims, KeyList, Ruler};
use crate::components::controls::{Button, NewBoardButton, Symbol, Variant};
use crate::features::play::state::{Action, SidePanel};
use crate::game::{Difficulty, Gesture, Rules};
use crate::text::short_date;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_ruler: bool,
    pub onopenpanel: Callback<SidePanel>,
}

/// Selects what [`TrayContent`] needs from the game, so that most moves do not render it again.
#[component]
pub fn Tray(
    Props {
        has_ruler,
        onopenpanel,
    }: &Props,
) -> Html {
    let context = use_game();
    let game = &context.game;
    let round = game.round();
    html! {
        <TrayContent
            rules={round.rules()}
            difficulty={game.get_difficulty()}
            can_undo={game.board.session.can_undo()}
            can_redo={game.board.session.can_redo()}
            hint_costs_star={round.hint_costs_star()}
            shows_keys={game.shows_keys}
            has_letters={game.preferences.shortcuts}
            has_ruler={*has_ruler}
            {onopenpanel}
            dispatch={&context.dispatch}
        />
    }
}

#[derive(PartialEq, Properties)]
struct ContentProps {
    rules: Rules,
    difficulty: Difficulty,
    can_undo: bool,
    can_redo: bool,
    hint_costs_star: bool,
    shows_keys: bool,
    has_letters: bool,
    has_ruler: bool,
    onopenpanel: Callback<SidePanel>,
    dispatch: Callback<Action>,
}

#[styled_component]
fn TrayContent(props: &ContentProps) -> Html {
    let style = css!(
        r#"
        --button-padding: min(0.875rem, 3vw);
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 4px 0;
        padding: 6px var(--gutter);
        background: var(--surface);
        .middle {
            position: relative;
            display: grid;
            flex-basis: 100%;
        }
        .middle > details {
            --dropdown-width: 100%;
            position: static;
            justify-self: center;
        }
        /* With large text the list would not fit above its button. */
        @media (max-width: 22rem) {
            .group > details {
                position: static;
            }
        }
        .group {
            display: flex;
            flex-wrap: wrap;
            gap: min(4px, 4vw - 12px);
        }
        .group .text {
            --button-padding: min(0.75rem, 4vw - 9px);
        }
        .end {
            justify-content: end;
            margin-left: auto;
        }
        .button.inactive {
            color: var(--muted);
            font-weight: 400;
        }
        /* Redo keeps its space, because a new row of buttons would resize the jugs. */
        .reserved {
            display: flex;
            visibility: hidden;
        }
        @media (max-width: 35rem) {
            &.compact {
                --button-text: var(--text-sm);
            }
            &.compact .group {
                gap: 0;
            }
            &.compact .group .text {
                --button-padding: clamp(2px, 4vw - 10px, 0.75rem);
            }
        }
        .costly::after {
            color: var(--gold-ink);
            font-size: var(--text-sm);
            content: "−1★";
        }
        .read {
            position: absolute;
            bottom: calc(100% + 8px);
            left: 8px;
        }
        .button.read:not(:focus) {
            clip-path: inset(50%);
            pointer-events: none;
        }
        .keys {
            contain: inline-size;
            flex-basis: 100%;
            grid-column: 1 / -1;
            padding-block: var(--space-2) var(--space-1);
            border-top: 1px solid var(--line);
        }
        .button.keys-toggle {
            display: none;
        }
        .button.keys-toggle[aria-expanded="true"],
        .button.keys-toggle:focus {
            display: inline-flex;
        }
        @media (min-width: 35rem) and (min-height: 30.01rem) and (pointer: fine) {
            .button.keys-toggle {
                display: inline-flex;
            }
        }
        @media (max-height: 30rem) {
            --button-padding: 8px;
            --button-text: var(--text-sm);
            .group {
                gap: 0;
            }
            .group .text {
                --button-padding: 3px;
            }
        }
        @media (min-width: 60rem) and (min-height: 30.01rem) {
            display: grid;
            grid-template-columns: minmax(max-content, 1fr) minmax(0, 39rem) minmax(max-content,
                1fr);
            gap: var(--space-2) var(--space-4);
            padding-block: 10px;
            .middle {
                grid-area: 1 / 2;
            }
            .group {
                grid-row: 1;
                gap: var(--space-2);
            }
        }
        "#
    );
    let ContentProps {
        rules, dispatch, ..
    } = props;
    let create_callback = |gesture| dispatch.reform(move |_| Action::Gesture(gesture));
    let variant = Variant::Text;
    let redo_button = html! {
        <Button label="Redo" repeats=true {variant} onclick={create_callback(Gesture::Redo)} />
    };
    let is_compact = rules.allows_undo && !rules.has_par;
    html! {
        <div class={classes!(style, is_compact.then_some("compact"))}>
            <Button label="Read the board" class="read" onclick={create_callback(Gesture::Read)} />
            <div class="middle">
                if rules.hides_answer {
                    <Claims />
                } else if props.has_ruler {
                    <Ruler />
                }
            </div>
            <div class="group">
                if !rules.has_par {
                    <NewBoardButton {variant} onclick={dispatch.reform(|_| Action::NewBoard)} />
                }
                if rules.is_random {
                    <DifficultyMenu selected={props.difficulty} {dispatch} />
                } else if let Some(day) = rules.day {
                    <Button
                        label={short_date(day)}
                        name={format!("Calendar, {}", short_date(day))}
                        symbol={Symbol::Calendar}
                        {variant}
                        onclick={props.onopenpanel.reform(|_| SidePanel::Calendar)}
                    />
                }
                if rules.allows_undo {
                    <Button label="Restart" {variant} onclick={create_callback(Gesture::Restart)} />
                    <Button
                        label="Undo"
                        class={classes!((!props.can_undo).then_some("inactive"))}
                        {variant}
                        repeats=true
                        test_id="undo"
                        onclick={create_callback(Gesture::Undo)}
                    />
                }
                if props.can_redo {
                    { redo_button }
                } else if rules.allows_undo {
                    <span class="reserved">{ redo_button }</span>
                }
            </div>
            <div class="group end">
                <Button
                    label="Keyboard help"
                    class="keys-toggle"
                    is_expanded={props.shows_keys}
                    {variant}
                    onclick={dispatch.reform(|_| Action::ToggleKeys)}
                />
                if rules.allows_hints {
                    <Button
                        label="Hint"
                        name="Hint"
                        class={classes!(props.hint_costs_star.then_some("costly"))}
                        test_id="hint"
                        onclick={create_callback(Gesture::Hint)}
                    />
                }
                if rules.is_counted {
                    <GiveUp />
                }
            </div>
            if props.shows_keys {
                <div class="keys">
                    <KeyList rules={*rules} has_letters={props.has_letters} is_inline=true />
                </div>
            }
        </div>
    }
}
