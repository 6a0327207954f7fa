use super::elements::{Diagram, Size};
use super::node_link::NodeLinkDiagram;
use crate::platform::element_size::use_size_in_rem;
use crate::platform::screen;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

const UNITS_PER_REM: f32 = 16.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    /// Lays out the diagram for a viewport.
    pub build: Callback<Size, Diagram>,
}

/// A diagram that fills its box, whose height is `--figure`. If it cannot fit at a legible scale,
/// the box scrolls to follow its focus.
#[styled_component]
pub fn Canvas(Props { name, build }: &Props) -> Html {
    let style = css!(
        r#"
        height: var(--figure, 100%);
        contain: strict;
        & > div {
            height: 100%;
            overflow: hidden;
            outline-offset: -3px;
        }
        & > [data-scrolls] {
            overflow: auto;
            scrollbar-width: thin;
        }
        svg {
            display: block;
            margin-inline: auto;
        }
        @media print {
            height: auto;
            contain: none;
            & > div, & > [data-scrolls] {
                overflow: visible;
            }
            svg {
                max-width: 100%;
                max-height: 200mm;
            }
        }
        "#
    );
    let canvas = use_node_ref();
    let scroller = use_node_ref();
    // The margin absorbs rounding errors.
    let to_units = |rem: f32| (rem * UNITS_PER_REM) as i32 - 2;
    let viewport = use_size_in_rem(&canvas)
        .map(|(width, height)| Size::new(to_units(width), to_units(height)));
    let diagram = viewport.map(|viewport| Rc::new(build.emit(viewport)));
    let overflowing = diagram
        .as_ref()
        .zip(viewport)
        .and_then(|(diagram, viewport)| {
            let visible = viewport.unscale(diagram.scale);
            (diagram.size.width > visible.width || diagram.size.height > visible.height)
                .then_some(diagram)
        });
    let is_scrollable = overflowing.is_some();
    let focus = overflowing.and_then(|diagram| Some((diagram.focus?, diagram.size)));
    use_effect_with((focus, viewport), {
        let scroller = scroller.clone();
        move |&(focus, _)| {
            if let Some(((x, y), size)) = focus {
                screen::reveal_point(
                    &scroller,
                    x as f32 / size.width as f32,
                    y as f32 / size.height as f32,
                );
            }
        }
    });
    let render_diagram = |diagram: Rc<Diagram>| {
        let width = (diagram.size.width as f32 * diagram.scale).round() as i32;
        let style = format!("width:calc({width}rem / 16)");
        html! { <NodeLinkDiagram {diagram} {name} {style} /> }
    };
    html! {
        <div ref={canvas} class={classes!("canvas", style)} translate="no">
            <div
                ref={scroller}
                tabindex={is_scrollable.then_some("0")}
                role={is_scrollable.then_some("group")}
                aria-label={is_scrollable.then_some("Diagram")}
                data-scrolls={is_scrollable.then_some("")}
            >
                { for diagram.map(render_diagram) }
            </div>
        </div>
    }
}
