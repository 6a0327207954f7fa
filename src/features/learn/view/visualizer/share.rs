use super::svg_download::SvgDownload;
use crate::components::controls::{Button, CopyButton, Dropdown, DropdownContent, Note, Row};
use crate::features::learn::text::{problems, searches, visualizer};
use crate::features::learn::view::diagram::{
    Diagram, GraphLayout, Size, build_labelled_graph, build_tree,
};
use crate::platform::history;
use crate::router::{Route, VisualizerParams};
use crate::search::stepwise::Run;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub params: VisualizerParams,
    pub run: Rc<Run>,
}

#[component]
pub fn ShareMenu(Props { params, run }: &Props) -> Html {
    let params = params.clone();
    let run = run.clone();
    let render = move |_| html! { <SharePanel params={params.clone()} run={&run} /> };
    let content = DropdownContent::Panel(render.into());
    html! { <Dropdown label="Share or embed" {content} /> }
}

#[component]
fn SharePanel(Props { params, run }: &Props) -> Html {
    let download = use_state(|| None);
    let link = history::get_absolute_url(&Route::Visualizer(params.clone()));
    let embed_route = Route::Visualizer(VisualizerParams {
        is_embedded: true,
        ..params.clone()
    });
    let iframe =
        visualizer::format_iframe(&history::get_absolute_url(&embed_route), run.end.search);
    let space = &run.end.space;
    let ondownload = download.setter().to_callback();
    let ontree = ondownload.reform({
        let run = run.clone();
        move |_| {
            let end = &run.end;
            let caption = [
                problems::describe_task(&end.space.problem),
                searches::format_title(end.search),
            ];
            let viewport = Size::new(Diagram::measure_caption(&caption), 0);
            Some((
                "search-tree.svg",
                Rc::new(build_tree(end, viewport).with_caption(&caption)),
            ))
        }
    });
    let ongraph = ondownload.reform({
        let space = space.clone();
        move |_| {
            let caption = [problems::describe_task(&space.problem)];
            Some((
                "state-graph.svg",
                Rc::new(build_labelled_graph(&space).with_caption(&caption)),
            ))
        }
    });
    html! {
        <>
            <Note text={visualizer::ABOUT_SHARING} />
            <textarea aria-label="Embed code" readonly=true rows="4" value={iframe.clone()} />
            <Row is_filled=true>
                <CopyButton label="Copy the link" text={move |()| link.clone()} />
                <CopyButton label="Copy the embed code" text={move |()| iframe.clone()} />
            </Row>
            <Note text={visualizer::ABOUT_DOWNLOADS} />
            <Row is_filled=true>
                <Button label="Download the tree" sends_out=true onclick={ontree} />
                if space.state_count() <= GraphLayout::MAX_STATE_COUNT {
                    <Button label="Download the state graph" sends_out=true onclick={ongraph} />
                } else {
                    <Note text={visualizer::describe_large_graph(space, GraphLayout::MAX_STATE_COUNT)} />
                }
            </Row>
            if let Some((file_name, diagram)) = (*download).clone() {
                <SvgDownload {file_name} {diagram} ondone={ondownload.reform(|()| None)} />
            }
        </>
    }
}
