use super::backdrop::Backdrop;
use super::column::JugColumn;
use super::confetti::Confetti;
use super::context::use_board;
use super::drag::use_drag;
use super::keys::{Scope, handle_keydown};
use super::zones::use_zones;
use crate::components::stage::Scene;
use crate::game::Gesture;
use crate::platform::events::closest;
use crate::platform::{focus, screen};
use crate::puzzle::Jug;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The number of confetti bursts for a win.
    #[prop_or(1)]
    pub confetti_burst_count: u8,
    /// Keeps the controls at their smallest, for a board in a small box.
    #[prop_or_default]
    pub is_compact: bool,
}

/// A toolbar, because that is the role in which screen readers pass arrow keys on to the page.
#[styled_component]
pub fn Board(props: &Props) -> Html {
    let style = css!(
        r#"
        --control-height: 44px;
        --nozzle-height: calc(var(--control-height) * 0.72);
        --amount-size: 30px;
        --headroom: 48px;
        --figures: calc(var(--amount-size) + 26px);
        --plate: var(--figures);
        --below: 8px;
        --counter-height: calc(var(--plate) + var(--below));
        position: relative;
        flex: 1;
        user-select: none;
        -webkit-user-select: none;
        &.with-tap {
            --headroom: calc(var(--control-height) + var(--nozzle-height) + 14px);
        }
        &.with-marks {
            --plate: calc(var(--figures) + 22px);
        }
        &.with-drain {
            --below: calc(var(--control-height) + 8px);
        }
        /* The bounds of a tipped jug, which may swing above the pipe. */
        .stage {
            position: absolute;
            inset: -44px 0 0;
            pointer-events: none;
        }
        .columns {
            position: absolute;
            inset: 0;
            display: flex;
            justify-content: center;
            padding: 0 12px 0 4px;
            overflow-x: clip;
            container-type: size;
            isolation: isolate;
        }
        @media (max-height: 40rem) {
            --nozzle-height: 18px;
            --amount-size: 24px;
            --figures: 46px;
            &.with-marks {
                --plate: var(--figures);
            }
        }
        &.compact {
            --control-height: 44px;
            --nozzle-height: 16px;
            --amount-size: 22px;
            --figures: 42px;
        }
        @media (max-width: 22rem) {
            --amount-size: 24px;
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            --control-height: 52px;
            --amount-size: 36px;
        }
        "#
    );
    let context = use_board();
    let round = context.state.round();
    let puzzle = round.puzzle();
    let zones = use_zones();
    let request_focus = focus::use_deferred_focus(&context.selected_jug_ref);
    let dragging = use_drag(round, &zones, &context.ongesture, &request_focus);

    let mv = context.state.session.move_just_made();
    let scene = Scene::new(puzzle, round.get_previous_position(), mv, round.position());
    let spans: u32 = puzzle.jugs().map(|jug| span(&scene, jug)).sum();
    let has_marks = puzzle
        .jugs()
        .any(|jug| puzzle.goal().get_marked_amount(jug).is_some());
    let is_jug_lifted = context.state.session.held.is_some();

    let onclick = {
        let ongesture = context.ongesture.clone();
        let request_focus = request_focus.clone();
        move |click: MouseEvent| {
            if is_jug_lifted && closest(&click, "button").is_none() {
                ongesture.emit(Gesture::PutBack);
            }
            // After a mouse click, Enter must act on the jug. A screen reader keeps its position.
            if screen::is_by_mouse(&click) {
                request_focus.emit(());
            }
        }
    };
    let onkeydown = {
        let context = context.clone();
        move |event| {
            if handle_keydown(Scope::Board, &event, &context) {
                request_focus.emit(());
            }
        }
    };
    let is_playing = !context.state.shows_result();
    let has_pipe = is_playing && puzzle.has_tap();
    let class = classes!(
        "board",
        style,
        has_pipe.then_some("with-tap"),
        (is_playing && puzzle.has_drain()).then_some("with-drain"),
        has_marks.then_some("with-marks"),
        props.is_compact.then_some("compact"),
    );
    html! {
        <div
            {class}
            role="toolbar"
            aria-label="Jugs"
            data-repeats=""
            {onclick}
            {onkeydown}
        >
            <Backdrop scenery={round.rules().get_scenery()} {has_pipe} />
            <div ref={&zones.places.stage} class="stage" />
            <div
                class="columns"
                style={format!("--spans:{spans};--jug-count:{}", puzzle.jugs().len())}
            >
                for jug in puzzle.jugs() {
                    <JugColumn
                        key={jug}
                        {jug}
                        {scene}
                        span={span(&scene, jug)}
                        zones={zones.clone()}
                        dragging={dragging.clone()}
                    />
                }
                if context.state.is_celebrating() {
                    <Confetti
                        key={props.confetti_burst_count}
                        bursts={props.confetti_burst_count}
                    />
                }
            </div>
        </div>
    }
}

/// A column's width, as a percentage of the largest jug's column. It follows its jug's width, as
/// far as leaves it wide enough to touch.
fn span(scene: &Scene, jug: Jug) -> u32 {
    let width = scene.proportions(jug).width;
    let least = 0.2 * scene.full.len().max(3) as f32;
    (100.0 * width.max(least)) as u32
}
