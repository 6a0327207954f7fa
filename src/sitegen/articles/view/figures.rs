//! The lesson's drawings as pictures that do not move, each with its caption.

use crate::components::controls::Note;
use crate::features::learn::text::figures;
use crate::features::learn::{
    Demonstration, Legend, NodeLinkDiagram, Overlay, Part, Plot, Size, StaticGrid,
    build_depth_chart, build_lesson_layout,
};
use crate::search::stepwise::{Run, Space, StateId};
use crate::sitegen::articles::text::lesson;
use crate::text::{paragraph, unbroken};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Enough for a search with no memory to go round a few times.
const LOOPED_POSITIONS: usize = 9;

/// # Panics
/// If the part runs no search.
fn run_of(part: Part) -> Run {
    let shown = Demonstration::of(part).expect("the part runs a search");
    Run::new(Rc::new(shown.space), shown.search)
}

#[derive(PartialEq, Properties)]
pub struct StaticGraphProps {
    pub part: Part,
}

/// The graph as a part's search leaves it, or before any.
#[component]
pub fn StaticGraph(&StaticGraphProps { part }: &StaticGraphProps) -> Html {
    let layout = build_lesson_layout();
    let (overlay, caption) = match part {
        Part::Graph => (
            Overlay::from_trail(&layout.space, &[StateId::START]),
            lesson::GRAPH_CAPTION.into(),
        ),
        Part::Loop => {
            let run = run_of(part);
            let machine = run.replay_to(run.get_stop(LOOPED_POSITIONS));
            (
                Overlay::from_search(&machine, machine.get_current_node().state),
                lesson::LOOP_CAPTION.into(),
            )
        }
        Part::Shortest => {
            let end = run_of(part).end;
            let goal = end.current.expect("the search ends at a goal");
            let caption = paragraph([
                lesson::PARENTS_CAPTION.into(),
                figures::describe_depth(&end, goal),
            ]);
            (Overlay::from_parents(&end, end.tree[goal].state), caption)
        }
        _ => {
            let end = run_of(part).end;
            (
                Overlay::from_search(&end, end.get_current_node().state),
                lesson::describe_path(&end),
            )
        }
    };
    let legend = html! {
        if part != Part::Graph {
            <Legend class="legend" has_unreached=true has_goal=true />
        }
    };
    html! {
        <Captioned {caption} {legend}>
            <div translate="no">
                <NodeLinkDiagram
                    diagram={Rc::new(layout.build_diagram(&overlay))}
                    name={figures::GRAPH_NAME}
                />
            </div>
        </Captioned>
    }
}

#[component]
pub fn StaticDepthChart() -> Html {
    let end = run_of(Part::Complexity).end;
    let diagram = build_depth_chart(&end, &[], Size::new(280, 210));
    let caption = lesson::describe_depth_chart(&end);
    html! {
        <Captioned {caption} legend={html! { <Legend class="legend" has_dots=true /> }}>
            <NodeLinkDiagram diagram={Rc::new(diagram)} name={figures::DEPTH_CHART_NAME} />
        </Captioned>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReachedGridProps {
    /// The space of a two-jug puzzle.
    pub space: Rc<Space>,
    pub caption: &'static str,
}

/// Every state of two jugs, on the grid of all their pairs of amounts.
#[component]
pub fn ReachedGrid(ReachedGridProps { space, caption }: &ReachedGridProps) -> Html {
    let plot = Rc::new(Plot::from_space(space));
    html! {
        <Captioned caption={*caption}>
            <StaticGrid name="A grid of states" {plot} />
        </Captioned>
    }
}

#[derive(PartialEq, Properties)]
pub struct CaptionedProps {
    pub caption: AttrValue,
    #[prop_or_default]
    pub legend: Html,
    pub children: Html,
}

/// A reader view cannot draw a figure that depends on the page's styles. It omits an `<aside>`, and
/// so omits the caption together with the figure.
#[styled_component]
pub fn Captioned(
    CaptionedProps {
        caption,
        legend,
        children,
    }: &CaptionedProps,
) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-2);
        padding: var(--space-3) max(1px, 50% - 13rem);
        border: 1px solid var(--line);
        border-radius: var(--radius-lg);
        background: var(--surface);
        line-height: 1.4;
        break-inside: avoid;
        figcaption {
            display: grid;
            gap: var(--space-2);
            padding-inline: var(--space-3);
        }
        @media print {
            grid-template-columns: 16rem 1fr;
            align-items: center;
            column-gap: var(--space-5);
            padding: var(--space-2) var(--space-3);
        }
        "#
    );
    html! {
        <aside role="none">
            <figure {class}>
                { children.clone() }
                <figcaption>
                    { legend.clone() }
                    <Note text={unbroken(caption)} />
                </figcaption>
            </figure>
        </aside>
    }
}
