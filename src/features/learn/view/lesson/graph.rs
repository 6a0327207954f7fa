//! The lesson's graph: a drawing, with a button over each state.

use super::graph_layout::{SIZE, build_lesson_layout, list_ring_states};
use crate::features::learn::text::figures;
use crate::features::learn::view::diagram::{NodeLinkDiagram, Overlay};
use crate::platform::{events, focus, keyboard};
use crate::search::stepwise::StateId;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub overlay: Rc<Overlay>,
    /// With a state.
    pub onpress: Callback<StateId>,
}

/// A toolbar, as the jugs are: it is one stop for Tab, and the arrow keys go round it.
#[styled_component]
pub fn StateGraph(props: &Props) -> Html {
    let style = css!(
        r#"
        position: relative;
        button {
            position: absolute;
            width: max(16%, var(--touch-size));
            height: max(14%, var(--touch-size));
            border-radius: var(--radius-md);
            outline-offset: 0;
            translate: -50% -50%;
        }
        @media (hover: hover) {
            button:hover {
                box-shadow: 0 0 0 2px var(--outline);
            }
        }
        svg {
            display: block;
        }
        "#
    );
    let overlay = &props.overlay;
    let layout = use_memo((), |()| build_lesson_layout());
    let space = &layout.space;
    let ring = use_memo((), |()| list_ring_states(space));
    let buttons = use_memo((), |()| {
        Vec::from_iter(ring.iter().map(|_| NodeRef::default()))
    });
    let chosen = use_state_eq(|| 0);
    let button = |(index, &state): (usize, &StateId)| {
        let middle = layout.nodes[state.index()].middle;
        let left = (100.0 * middle.x / SIZE.width as f32).round() as i32;
        let top = (100.0 * middle.y / SIZE.height as f32).round() as i32;
        let name = space.get_name(state);
        let goal = if space.is_goal(state) { ", a goal" } else { "" };
        html! {
            <button
                ref={&buttons[index]}
                type="button"
                style={format!("left:{left}%;top:{top}%")}
                tabindex={if index == *chosen { "0" } else { "-1" }}
                aria-label={format!("{name}{goal}{}", overlay.node_marks[state.index()].description)}
                aria-current={(state == overlay.selected).then_some("true")}
                onfocus={chosen.setter().to_callback().reform(move |_| index)}
                onkeydown={on_arrow(&buttons, index)}
                onclick={props.onpress.reform(move |_| state)}
            />
        }
    };
    html! {
        <div
            class={classes!("state-graph", style)}
            role="toolbar"
            aria-label={figures::GRAPH_NAME}
            translate="no"
        >
            <NodeLinkDiagram diagram={Rc::new(layout.build_diagram(overlay))} />
            { for ring.iter().enumerate().map(button) }
        </div>
    }
}

fn on_arrow(buttons: &Rc<Vec<NodeRef>>, index: usize) -> Callback<KeyboardEvent> {
    let buttons = buttons.clone();
    Callback::from(move |event: KeyboardEvent| {
        let onward = match keyboard::shortcut(&event).as_deref() {
            Some("ArrowRight" | "ArrowDown") => 1,
            Some("ArrowLeft" | "ArrowUp") => buttons.len() - 1,
            _ => return,
        };
        events::swallow(&event);
        focus::move_to(&buttons[(index + onward) % buttons.len()]);
    })
}
