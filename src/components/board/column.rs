use super::context::use_board;
use super::drag::Dragging;
use super::fill_and_empty::{EmptyButton, Tap};
use super::jug::Jug;
use super::zones::Zones;
use crate::components::stage::Scene;
use crate::game::Gesture;
use crate::puzzle::{self, Move};
use crate::text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub jug: puzzle::Jug,
    pub scene: Scene,
    /// Its width, as a percentage of the largest jug's column.
    pub span: u32,
    pub zones: Zones,
    pub dragging: Dragging,
}

/// A jug, with its tap above it and its Empty button below. The board sets `--spans` to the sum of
/// all spans, and reserves `--headroom` above the tallest jug and `--counter-height` below it.
#[styled_component]
pub fn JugColumn(props: &Props) -> Html {
    let style = css!(
        r#"
        --available: calc(100cqh - var(--counter-height));
        --widest: min(100cqw * 100 / var(--spans), var(--available) * 0.74 + 20px, 26rem);
        --column: calc(var(--widest) * var(--span) / 100);
        --wide: min(var(--widest) * 0.68, (var(--available) - var(--headroom)) * 0.64);
        --tall: min(var(--available) - var(--headroom), var(--wide) * max(2.25, var(--jug-count)
            * 0.66));
        position: relative;
        display: flex;
        flex-direction: column;
        justify-content: end;
        width: var(--column);
        min-width: min(100cqw / var(--jug-count), 4.5rem);
        padding-bottom: 8px;
        /* The grate, where the water of an emptied jug lands. */
        &.with-drain::before {
            position: absolute;
            bottom: calc(var(--counter-height) - 11px);
            left: -4px;
            width: clamp(20px, var(--wide) * 0.24, 40px);
            height: 8px;
            border: 1px solid var(--counter-edge);
            border-radius: 50%;
            background: repeating-linear-gradient(90deg, var(--counter-edge) 0 2px, transparent
                0 4px);
            content: "";
        }
        "#
    );
    let &Props {
        jug, scene, span, ..
    } = props;
    let Props {
        zones, dragging, ..
    } = props;
    let context = use_board();
    let puzzle = context.state.round().puzzle();
    let index = usize::from(jug);
    let is_playing = !context.state.shows_result();
    let get_name = |mv| text::capitalised(text::puzzle::action(puzzle, mv));
    let dependencies = (jug, context.ongesture.clone());
    let onfill = use_callback(dependencies.clone(), |_, (jug, ongesture)| {
        ongesture.emit(Gesture::Make(Move::Fill(*jug)));
    });
    let onempty = use_callback(dependencies, |_, (jug, ongesture)| {
        ongesture.emit(Gesture::Make(Move::Empty(*jug)));
    });
    let class = classes!(style, puzzle.has_drain().then_some("with-drain"));
    html! {
        <div ref={&zones.places.columns[index]} {class} style={format!("--span:{span}")}>
            if is_playing && puzzle.has_tap() {
                <Tap
                    name={get_name(Move::Fill(jug))}
                    node={&zones.taps[index]}
                    nozzle={&zones.places.nozzles[index]}
                    is_drop_target={dragging.aim == Some(Move::Fill(jug))}
                    onclick={onfill}
                />
            }
            <Jug
                {jug}
                {scene}
                places={zones.places.clone()}
                hand={&dragging.hands[index]}
                is_aimed_at={matches!(dragging.aim, Some(Move::Pour(_, to)) if to == jug)}
                ongrab={&dragging.ongrab}
            />
            if is_playing && puzzle.has_drain() {
                <EmptyButton
                    name={get_name(Move::Empty(jug))}
                    node={&zones.drains[index]}
                    is_drop_target={dragging.aim == Some(Move::Empty(jug))}
                    is_inactive={context.state.get_displayed_position().of(jug) == 0}
                    onclick={onempty}
                />
            }
        </div>
    }
}
