//! The game's board, alone or beside the graph.

use super::frame::{Arrangement, FigureFrame};
use super::graph::StateGraph;
use crate::components::board::{Board, BoardContext};
use crate::components::controls::{Button, Card, Note, Text, Variant};
use crate::components::scenery::format_sky_style;
use crate::features::learn::model::usual_puzzle;
use crate::features::learn::state::manual_play::{Action, ManualPlay};
use crate::features::learn::text::figures;
use crate::features::learn::view::diagram::Overlay;
use crate::game::journey::Scenery;
use crate::store::{Store, use_store};
use crate::text::unbroken;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[styled_component]
pub fn JugsFigure() -> Html {
    let class = css!(
        r#"
        --card-gap: var(--space-2);
        --card-padding: clamp(6px, 1.2vw, 1rem);
        grid-template-rows: auto clamp(16.5rem, var(--screen-height) - 24rem, 28rem);
        text-align: center;
        .task {
            font-size: clamp(var(--text-xs), 2vw, 1rem);
        }
        .trail {
            min-height: 2.9em;
        }
        "#
    );
    let hand = use_store(|| ManualPlay::new(false));
    let trail = if hand.board.round().has_poured() {
        unbroken(&figures::format_trail(&hand.space, &hand.trail()))
    } else {
        figures::HOW_TO_POUR.into()
    };
    html! {
        <Card class={classes!("figure-frame", class)}>
            <Text class="task caption" text={figures::format_caption(&usual_puzzle())} />
            <HandBoard hand={&hand} />
            <HandNews hand={&hand}>
                <Note class="trail" text={trail} />
            </HandNews>
        </Card>
    }
}

#[component]
pub fn GraphFigure() -> Html {
    let hand = use_store(|| ManualPlay::new(true));
    let drawing = html! {
        <StateGraph
            overlay={Rc::new(Overlay::from_trail(&hand.space, &hand.trail()))}
            onpress={hand.dispatch.reform(Action::Press)}
        />
    };
    html! {
        <FigureFrame
            puzzle={usual_puzzle()}
            {drawing}
            jugs={html! { <HandBoard hand={&hand} is_compact=true /> }}
            aside={html! { <HandNews hand={&hand} /> }}
            arrangement={Arrangement::Board}
        />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    hand: Store<ManualPlay>,
    #[prop_or_default]
    is_compact: bool,
    #[prop_or_default]
    children: Html,
}

#[styled_component]
fn HandBoard(
    Props {
        hand, is_compact, ..
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        display: flex;
        padding-top: 6px;
        overflow: hidden;
        border-radius: var(--radius-md);
        "#
    );
    let ongesture = use_callback(hand.dispatch.clone(), |gesture, dispatch| {
        dispatch.emit(Action::Gesture(gesture))
    });
    let context = BoardContext {
        state: hand.board.clone(),
        ongesture,
        onkeygesture: use_callback((), |(), ()| {}),
        selected_jug_ref: hand.focus_ref.clone(),
        jug_test_id: None,
    };
    html! {
        <div {class} style={format_sky_style(Scenery::default())}>
            <ContextProvider<BoardContext> {context}>
                <Board is_compact={*is_compact} />
            </ContextProvider<BoardContext>>
        </div>
    }
}

/// What has just happened, and the way to start again. It keeps its height, so that the jugs do.
#[styled_component]
fn HandNews(Props { hand, children, .. }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        align-content: space-between;
        justify-items: center;
        container-type: inline-size;
        text-align: center;
        .sentence {
            display: grid;
            align-content: center;
            min-height: 6.5em;
            font-size: var(--text-sm);
            font-weight: 700;
            line-height: 1.3;
        }
        @container (min-width: 17rem) {
            .sentence {
                min-height: 3.9em;
            }
        }
        "#
    );
    let is_won = hand.board.shows_result();
    html! {
        <div {class}>
            <p class="sentence"><Text text={unbroken(&hand.sentence())} /></p>
            { children.clone() }
            <Button
                label="Start again"
                variant={if is_won { Variant::Tinted } else { Variant::Text }}
                onclick={hand.to_callback(Action::StartAgain)}
            />
        </div>
    }
}
