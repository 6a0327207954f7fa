use super::context::use_board;
use super::keys::{Scope, handle_keydown};
use super::plate::Plate;
use super::text::status;
use crate::components::controls::{Icon, Symbol, Unseen};
use crate::components::stage::{Places, Scene, Vessel};
use crate::game::Gesture;
use crate::puzzle;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub jug: puzzle::Jug,
    pub scene: Scene,
    pub places: Places,
    /// For the part that a drag carries.
    pub hand: NodeRef,
    /// Whether letting go of the jug being dragged would pour it into this one.
    pub is_aimed_at: bool,
    pub ongrab: Callback<(puzzle::Jug, PointerEvent)>,
}

/// The button that picks a jug up, or pours into it.
#[styled_component]
pub fn Jug(props: &Props) -> Html {
    let style = css!(
        r#"
        position: relative;
        display: grid;
        flex: none;
        align-content: end;
        min-height: var(--touch-size);
        padding-top: 8px;
        border-radius: var(--radius-md);
        outline-offset: -1px;
        font-weight: 700;
        touch-action: pan-y pinch-zoom;
        cursor: grab;
        pointer-events: none;
        /* The hit area: the jug and its handle at rest, even in mid-pour, and the plate. */
        &::before {
            --jug-width: calc(var(--wide) * var(--width-percent) / 100);
            position: absolute;
            inset: 8px 0 0;
            width: max(var(--touch-size), var(--jug-width) * 1.3);
            translate: calc(var(--jug-width) * 0.1);
            margin: auto;
            content: "";
            pointer-events: auto;
        }
        &[aria-pressed="true"]::before {
            z-index: 1;
            top: -8px;
        }
        &.idle {
            touch-action: manipulation;
            cursor: default;
        }
        &[aria-pressed="true"] {
            --rim: var(--primary);
        }
        &.aimed {
            --rim: var(--primary);
            background: var(--glass);
            outline: 3px dashed var(--primary);
        }
        &.on-target {
            --rim: var(--success);
        }
        /* A glow with faint rays, behind a winning jug. */
        .glow {
            --size: calc(var(--wide) * var(--width-percent) * 0.025);
            position: absolute;
            z-index: -1;
            top: calc((100% - var(--plate)) * 0.3 - var(--size) / 2);
            left: calc(50% - var(--size) / 2);
            width: var(--size);
            height: var(--size);
            background: repeating-conic-gradient(var(--glow) 0 12deg, transparent 0 30deg)
                var(--glow);
            -webkit-mask: radial-gradient(closest-side, #000 40%, transparent);
            mask: radial-gradient(closest-side, #000 40%, transparent);
        }
        .check {
            position: absolute;
            inset: -32px 0 auto;
            display: grid;
            place-items: center;
            width: 32px;
            height: 32px;
            margin: auto;
            border-radius: 50%;
            background: var(--success);
            color: var(--surface);
            font-size: 22px;
            --icon-stroke: 3.5;
            forced-color-adjust: none;
        }
        "#
    );
    let &Props { jug, scene, .. } = props;
    let context = use_board();
    let session = &context.state.session;
    let round = &session.round;
    let is_chosen = session.selected == jug;
    let is_held = session.held == Some(jug);
    let has_tick = context.state.shows_tick(jug);
    let wanted = round.puzzle().goal().get_marked_amount(jug);
    let width_percent = (100.0 * scene.proportions(jug).width).ceil() as u32;
    let onkeydown = {
        let context = context.clone();
        move |event| _ = handle_keydown(Scope::Jug, &event, &context)
    };
    let class = classes!(
        "jug",
        style,
        context.state.shows_result().then_some("idle"),
        props.is_aimed_at.then_some("aimed"),
        has_tick.then_some("on-target"),
    );
    html! {
        <button
            ref={if is_chosen { context.selected_jug_ref.clone() } else { NodeRef::default() }}
            type="button"
            {class}
            style={format!("--width-percent:{width_percent}")}
            tabindex={if is_chosen { "0" } else { "-1" }}
            aria-pressed={is_held.to_string()}
            data-testid={context.jug_test_id}
            onclick={context.to_callback(Gesture::Touch(Some(jug)))}
            onfocus={context.to_callback(Gesture::Choose(jug))}
            {onkeydown}
            onpointerdown={props.ongrab.reform(move |event| (jug, event))}
        >
            <Vessel
                {scene}
                {jug}
                places={props.places.clone()}
                hand={&props.hand}
                {wanted}
                is_lifted={is_held}
            />
            <Plate
                {scene}
                {jug}
                landed={context.state.get_displayed_position()}
                {wanted}
                {is_held}
                {has_tick}
            />
            if has_tick && context.state.shows_result() {
                <span class="glow" />
                <span class="check" aria-hidden="true">
                    <Icon symbol={Symbol::Check} />
                    <Unseen text=" ✓" />
                </span>
            }
            <Unseen text={format!(" {}", status::jug(round, jug))} />
        </button>
    }
}
