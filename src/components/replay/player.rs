use super::playback::{Cue, Playback};
use super::slider::Slider;
use super::state::{Replay, ReplayAction};
use super::table::MoveTable;
use crate::components::controls::{Button, Row, Text};
use crate::components::stage::{Scene, Shelf};
use crate::puzzle::Puzzle;
use crate::search::Walk;
use crate::store::{Store, use_store};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// A replay that starts afresh whenever it is given another route.
#[hook]
pub fn use_replay(puzzle: &Puzzle, walk: &Rc<Walk>) -> Store<Replay> {
    let replay = use_store(|| Replay::new(puzzle.clone(), walk.clone()));
    use_effect_with((puzzle.clone(), walk.clone()), {
        let dispatch = replay.dispatch.clone();
        move |(puzzle, walk)| dispatch.emit(ReplayAction::Show(puzzle.clone(), walk.clone()))
    });
    replay
}

#[derive(PartialEq, Properties)]
pub struct MovePlayerProps {
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
    #[prop_or_default]
    pub with_table: bool,
}

/// A player with a replay of its own.
#[component]
pub fn MovePlayer(props: &MovePlayerProps) -> Html {
    let replay = use_replay(&props.puzzle, &props.walk);
    html! {
        <>
            <Player replay={&replay} />
            if props.with_table {
                <MoveTable
                    puzzle={replay.puzzle.clone()}
                    walk={&replay.walk}
                    chosen={replay.playback.at}
                    onchoose={replay.dispatch.reform(ReplayAction::Choose)}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub replay: Store<Replay>,
}

/// The jugs, and the controls that take them along a route.
#[styled_component]
pub fn Player(PlayerProps { replay }: &PlayerProps) -> Html {
    let style = css!(
        r#"
        display: grid;
        gap: var(--space-2);
        .replay-caption {
            min-height: 2.6em;
            font-size: var(--text-sm);
            font-weight: 700;
            line-height: 1.3;
            text-align: center;
        }
        "#
    );
    let Playback { at, is_playing, .. } = replay.playback;
    let scene = Scene::new(
        &replay.puzzle,
        replay.get_previous_position(),
        replay.move_to_animate(),
        replay.position(),
    );
    let go = |made| replay.to_callback(ReplayAction::Cue(Cue::Go(made)));
    html! {
        <div class={classes!("unprinted", style)}>
            <Shelf {scene} landed={replay.landed()} />
            <p class="replay-caption">
                <Text text={replay.caption()} />
            </p>
            <Slider
                name="Moves made"
                class="replay-slider"
                playback={replay.playback}
                oncue={replay.dispatch.reform(ReplayAction::Cue)}
            />
            <Row is_filled=true>
                <Button label="Back" repeats=true onclick={go(at.saturating_sub(1))} />
                <Button
                    label={if is_playing { "Pause" } else { "Play" }}
                    onclick={replay.to_callback(ReplayAction::Cue(Cue::PlayOrPause))}
                />
                <Button label="Step" repeats=true onclick={go(at + 1)} />
            </Row>
        </div>
    }
}
