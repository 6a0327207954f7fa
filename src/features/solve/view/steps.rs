use crate::components::controls::{Button, Row, Text};
use crate::components::replay::{
    Cue, MoveTable, Playback, Player, Replay, ReplayAction, use_replay,
};
use crate::platform::screen;
use crate::puzzle::Puzzle;
use crate::search::Walk;
use crate::store::Store;
use crate::text::puzzle::describe_result;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// The table shows one page of a long route: the one that the replay is on.
pub const PAGE: usize = 25;
/// So many moves fit on a laptop's screen, under the verdict.
const SHORT: usize = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
}

/// A route's moves, and jugs that follow the one chosen. They stay on the screen for as long as the
/// moves do: beside them, or else at its foot, where Step stays under the finger as the page
/// scrolls.
#[styled_component]
pub fn Steps(Props { puzzle, walk }: &Props) -> Html {
    let style = css!(
        r#"
        --jug-height: 3.25rem;
        --button-padding: var(--space-1);
        .moves {
            display: grid;
            gap: var(--space-2);
            padding-bottom: var(--space-2);
        }
        .result {
            font-weight: 700;
        }
        .marked {
            scroll-margin-top: var(--touch-size);
        }
        .replay-caption,
        .replay-slider {
            display: none;
        }
        &.paged .replay-slider {
            display: block;
        }
        @media (max-height: 30rem) {
            --table-height: calc(0.55 * var(--screen-height));
        }
        @media screen and (max-width: 60rem) and (min-height: 30.01rem) {
            /* The two margins cancel out, and keep the jugs from rising over the first moves. */
            .moves {
                margin-bottom: -10rem;
            }
            .jugs {
                position: sticky;
                z-index: 1;
                bottom: 0;
                margin-top: 10rem;
                padding-block: var(--space-2);
                border-top: 1px solid var(--outline);
                background: var(--surface);
            }
            .marked {
                scroll-margin-bottom: var(--cover);
            }
            .replay-slider {
                height: 2rem;
            }
        }
        @media screen and (min-width: 60.01rem),
            screen and (min-width: 35rem) and (max-height: 30rem) {
            display: grid;
            grid-template-columns: 3fr minmax(11rem, 2fr);
            align-items: start;
            gap: var(--space-4);
        }
        @media (min-width: 60.01rem) and (min-height: 30.01rem) {
            --jug-height: 5rem;
            /* These moves scroll by themselves, so that Step stays under the mouse. */
            &.long {
                --table-height: max(20.5rem, var(--screen-height) - 27rem);
            }
            .replay-caption,
            .replay-slider {
                display: block;
            }
        }
        "#
    );
    let replay = use_replay(puzzle, walk);
    let moves = use_node_ref();
    let jugs = use_node_ref();
    use_following(replay.playback, &moves, &jugs);
    let Playback { at, last, .. } = replay.playback;
    let first = at.saturating_sub(1) / PAGE * PAGE;
    let is_paged = last > PAGE;
    let result = (first + PAGE >= last)
        .then(|| describe_result(&replay.puzzle, replay.walk.get_final_state(&replay.puzzle)));
    let class = classes!(
        style,
        (last > SHORT).then_some("long"),
        is_paged.then_some("paged unprinted"),
    );
    html! {
        <div {class}>
            <div ref={&moves} class="moves">
                <MoveTable
                    puzzle={replay.puzzle.clone()}
                    walk={&replay.walk}
                    shown={first..first + PAGE}
                    chosen={at}
                    onchoose={replay.dispatch.reform(ReplayAction::Choose)}
                />
                if let Some(text) = result {
                    <p class="result"><Text {text} /></p>
                }
                if is_paged {
                    <Pager replay={&replay} {first} />
                }
            </div>
            <div ref={&jugs} class="jugs unprinted">
                <Player replay={&replay} />
            </div>
        </div>
    }
}

/// Keeps the chosen move in view, but does not drag back a reader who has left it playing.
#[hook]
fn use_following(playback: Playback, moves: &NodeRef, jugs: &NodeRef) {
    let nodes = (moves.clone(), jugs.clone());
    use_effect_with(playback.at, move |_| {
        let (moves, jugs) = nodes;
        if !playback.is_playing || screen::is_in_view(&jugs) {
            screen::bring_marked_row_into_view(&moves, &jugs);
        }
    });
}

#[derive(PartialEq, Properties)]
struct PagerProps {
    replay: Store<Replay>,
    /// How many moves come before this page.
    first: usize,
}

#[component]
fn Pager(PagerProps { replay, first }: &PagerProps) -> Html {
    let go = |made| replay.to_callback(ReplayAction::Cue(Cue::Go(made)));
    html! {
        <Row is_filled=true>
            <Button
                label="Earlier"
                name="Earlier moves"
                repeats=true
                onclick={go(first.saturating_sub(PAGE) + 1)}
            />
            <Button label="Later" name="Later moves" repeats=true onclick={go(first + PAGE + 1)} />
            <Button label="Last move" onclick={go(replay.playback.last)} />
        </Row>
    }
}
