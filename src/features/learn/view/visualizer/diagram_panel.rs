use super::search_views::{GraphView, GridView, TraceView, TreeView};
use crate::components::controls::{Card, Choice, Text, Toggle, Toggles};
use crate::components::stage::{Scene, Shelf};
use crate::features::learn::state::visualizer::{Action, Visualizer};
use crate::features::learn::text::{narration, searches, visualizer};
use crate::features::learn::view::diagram::{GraphLayout, Legend, Plot};
use crate::router::SearchView;
use crate::search::stepwise::{Algorithm, Problem, Space};
use crate::store::Store;
use crate::text::capitalised;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Three jugs have this many rules. More would leave no room for the jugs.
const MAX_LISTED_RULE_COUNT: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Store<Visualizer>,
}

/// The selected view of the search, beside the goal, the conventions and the current state's jugs.
#[styled_component]
pub fn DiagramPanel(Props { page }: &Props) -> Html {
    let style = css!(
        r#"
        --jug-height: 1.9rem;
        --amount-size: 1rem;
        --toggle-padding: var(--space-1);
        grid-template: "tabs tabs" auto "view aside" minmax(0, 1fr) "legend legend" auto / minmax(0, 1fr) auto;
        align-content: stretch;
        .tabs {
            display: flex;
            flex-wrap: wrap;
            grid-area: tabs;
            justify-content: space-between;
            gap: var(--space-1);
        }
        .tabs > :first-child {
            flex: 1 1 auto;
            max-width: 19rem;
        }
        .view {
            grid-area: view;
        }
        .legend {
            grid-area: legend;
            column-gap: min(var(--space-2), 1vw);
        }
        .aside {
            display: flex;
            flex-direction: column;
            grid-area: aside;
            gap: var(--space-1);
            width: min(max(var(--aside-width, 5.5rem), var(--jugs) * 2.5rem), 32vw);
            font-size: var(--text-xs);
            line-height: 1.2;
        }
        .aside > .shelf {
            flex: none;
            margin-top: auto;
            print-color-adjust: exact;
        }
        .conventions, .rule-order {
            color: var(--muted);
        }
        .rule-order {
            display: none;
            font-size: var(--text-xs);
        }
        &.trace {
            grid-template: "tabs" auto "view" minmax(0, 1fr) "aside" auto / minmax(0, 1fr);
        }
        &.trace .aside {
            flex-flow: row wrap;
            gap: 0 var(--space-3);
            width: auto;
        }
        @media (min-width: 44rem) and (min-height: 30.01rem) {
            --jug-height: 3.25rem;
            --aside-width: 7.5rem;
        }
        @media (min-width: 60rem) and (min-height: 40rem) {
            --jug-height: clamp(3.5rem, 12vh, 7rem);
            --amount-size: 1.35rem;
            --aside-width: 10.5rem;
            --toggle-padding: var(--space-3);
            .aside {
                font-size: var(--text-md);
            }
            .rule-order {
                display: block;
            }
        }
        "#
    );
    let stepping = &page.stepping;
    let machine = &stepping.machine;
    let space = &machine.space;
    let options = list_views(space);
    let is_available = |view: &SearchView| options.iter().any(|(option, _)| option == view);
    let view = page
        .view
        .filter(is_available)
        .unwrap_or(if space.problem == Problem::Maze {
            SearchView::Grid
        } else {
            SearchView::Tree
        });
    let is_trace = view == SearchView::Trace;
    let predict = Toggle {
        label: "Predict".into(),
        is_pressed: stepping.is_predicting,
        onclick: page.to_callback(Action::SetPredicting(!stepping.is_predicting)),
    };
    let position = space[machine.tree[machine.get_path_end()].state].position;
    let scene = space
        .problem
        .puzzle()
        .map(|puzzle| Scene::new(puzzle, position, None, position));
    let can_replace = matches!(
        machine.search.algorithm,
        Algorithm::UniformCost | Algorithm::AStar
    ) && machine.search.has_seen_set();
    html! {
        <Card class={classes!("printed", style, is_trace.then_some("trace"))}>
            <div class="tabs unprinted">
                <Choice<SearchView>
                    name="View"
                    has_caption=false
                    {options}
                    chosen={view}
                    onchoose={page.dispatch.reform(Action::SetView)}
                />
                <Toggles name="Mode" are_apart=true toggles={vec![predict]} />
            </div>
            <div class="view">
                { match view {
                    SearchView::Tree => html! { <TreeView {machine} run={&stepping.run} /> },
                    SearchView::Graph => html! { <GraphView {machine} /> },
                    SearchView::Grid => html! { <GridView {machine} /> },
                    SearchView::Trace => html! { <TraceView run={&stepping.run} step={stepping.playback.at} /> },
                } }
            </div>
            <div class="aside" style={format!("--jugs:{}", position.len())}>
                <b><Text text={visualizer::format_goal(&space.problem)} /></b>
                <Text
                    class="conventions"
                    text={capitalised(searches::format_conventions(machine.search))}
                />
                if space.move_order.len() <= MAX_LISTED_RULE_COUNT {
                    <Text class="rule-order" text={narration::format_rule_order(space)} />
                }
                if let Some(scene) = scene && !is_trace {
                    <Shelf {scene} />
                }
            </div>
            if !is_trace {
                <Legend
                    class="legend"
                    has_unreached={view == SearchView::Graph}
                    has_replaced={view == SearchView::Tree && can_replace}
                    has_goal={view != SearchView::Grid}
                    has_dots={view == SearchView::Grid}
                    has_walls={view == SearchView::Grid && space.problem == Problem::Maze}
                    is_recursive={machine.search.is_recursive()}
                />
            }
        </Card>
    }
}

/// Returns the views that can draw `space`, with their labels.
fn list_views(space: &Space) -> Vec<(SearchView, &'static str)> {
    let has_graph =
        space.state_count() <= GraphLayout::MAX_STATE_COUNT && space.problem != Problem::Maze;
    let mut views = vec![(SearchView::Tree, "Tree")];
    views.extend(has_graph.then_some((SearchView::Graph, "Graph")));
    views.extend(Plot::supports(&space.problem).then_some((SearchView::Grid, "Grid")));
    views.push((SearchView::Trace, "Trace"));
    views
}
