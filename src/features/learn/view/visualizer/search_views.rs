//! The four views of the visualizer's main panel.

use crate::components::controls::Note;
use crate::features::learn::text::{narration, trace};
use crate::features::learn::view::diagram::{
    Canvas, GraphLayout, Overlay, Plot, Size, build_depth_chart, build_grid, build_ring_layout,
    build_tree,
};
use crate::features::learn::view::trace_table::TraceTable;
use crate::search::stepwise::{Machine, Run};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// A larger tree is drawn as dots, because the panel could show too little of it.
const MAX_NAMED_NODE_COUNT: usize = 64;

#[derive(PartialEq, Properties)]
pub struct TreeViewProps {
    pub machine: Rc<Machine>,
    pub run: Rc<Run>,
}

#[component]
pub fn TreeView(TreeViewProps { machine, run }: &TreeViewProps) -> Html {
    let final_counts = use_memo(run.clone(), |run| run.end.tree.count_nodes_by_depth());
    let machine = machine.clone();
    let build = move |viewport| {
        if machine.tree.node_count() <= MAX_NAMED_NODE_COUNT {
            build_tree(&machine, viewport)
        } else {
            build_depth_chart(&machine, &final_counts, viewport)
        }
    };
    html! { <Canvas name={narration::GRAPH_NAME} {build} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
}

#[component]
pub fn GraphView(Props { machine }: &Props) -> Html {
    // Routing the arrows is slow, so the layout is kept until the space or the viewport changes.
    let cache = use_mut_ref(|| None::<(Size, GraphLayout)>);
    let machine = machine.clone();
    let build = move |viewport| {
        let mut cache = cache.borrow_mut();
        cache.take_if(|(size, layout)| *size != viewport || layout.space != machine.space);
        let (_, layout) = cache
            .get_or_insert_with(|| (viewport, build_ring_layout(machine.space.clone(), viewport)));
        layout.build_diagram(&Overlay::from_search(
            &machine,
            machine.get_current_node().state,
        ))
    };
    html! { <Canvas name={narration::GRAPH_NAME} {build} /> }
}

#[component]
pub fn GridView(Props { machine }: &Props) -> Html {
    let plot = Plot::from_machine(machine);
    let build = move |viewport| build_grid(&plot, viewport);
    html! { <Canvas name={narration::GRAPH_NAME} {build} /> }
}

#[derive(PartialEq, Properties)]
pub struct TraceViewProps {
    pub run: Rc<Run>,
    pub step: usize,
}

/// The rows of the trace that are complete at `step`.
#[styled_component]
pub fn TraceView(TraceViewProps { run, step }: &TraceViewProps) -> Html {
    let class = css!(
        r#"
        --table-height: 100%;
        display: grid;
        grid-template-rows: minmax(0, 1fr) auto;
        height: var(--figure);
        contain: strict;
        @media print {
            display: block;
            height: auto;
            contain: none;
        }
        "#
    );
    let all_rows = use_memo(run.clone(), |run| Vec::from_iter(trace::iter_rows(run)));
    let stop_count = run.count_stops(*step);
    let rows = all_rows[..stop_count.min(all_rows.len())].to_vec();
    let is_truncated = stop_count > trace::MAX_STEP_COUNT + 1;
    html! {
        <div {class}>
            <TraceTable search={run.end.search} marked={rows.len() - 1} {rows} />
            if is_truncated {
                <Note text={trace::describe_truncation(&run.end)} />
            }
        </div>
    }
}
