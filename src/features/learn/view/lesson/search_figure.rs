use super::frame::{Arrangement, FigureFrame};
use super::graph::StateGraph;

use crate::components::controls::Text;
use crate::components::stage::{Scene, Shelf};
use crate::features::learn::model::Part;
use crate::features::learn::state::lesson_search::{Action, LessonSearch};
use crate::features::learn::text::{figures, narration};
use crate::features::learn::view::code::CodePanel;
use crate::features::learn::view::conclusion::Conclusion;
use crate::features::learn::view::controls::{Controls, StepDescription};
use crate::features::learn::view::diagram::{Canvas, Legend, Overlay, build_depth_chart};
use crate::features::learn::view::frontier::Frontier;
use crate::features::learn::view::seen_set::SeenSet;
use crate::router::LessonParams;
use crate::store::use_store;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its part must be one that runs a search.
    pub params: LessonParams,
    /// The reader's answer to the part's question, which the search then acts out.
    pub answer_index: Option<usize>,
}

#[styled_component]
pub fn SearchFigure(
    &Props {
        params,
        answer_index,
    }: &Props,
) -> Html {
    let chart_style = css!(
        r#"
        --figure: clamp(13.5rem, min(52cqi, var(--screen-height) - 28rem), 26rem);
        "#
    );
    let code_layout = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        gap: var(--space-2);
        .code {
            --card-padding: clamp(6px, 1.2vw, 1rem);
            --card-gap: var(--space-1);
            --figure: clamp(11rem, var(--screen-height) - var(--other-rows, 24rem), 30rem);
            flex: 3 1 24rem;
        }
        .frontier {
            height: 3.1rem;
        }
        .seen-set {
            --seen-height: 4.9rem;
        }
        .seen-set h2 {
            font-size: var(--text-xs);
        }
        .figure-frame {
            flex: 2 1 19.5rem;
        }
        @media (min-width: 44rem) {
            .code {
                --other-rows: 30rem;
            }
        }
        "#
    );
    let part = Part::from_params(params);
    let search = use_store(|| LessonSearch::new(params));
    use_effect_with(answer_index, {
        let dispatch = search.dispatch.clone();
        move |answer_index| {
            if answer_index.is_some() {
                dispatch.emit(Action::ShowAnswer);
            }
        }
    });
    let stepping = &search.stepping;
    let machine = &stepping.machine;
    let space = &machine.space;
    let Some(puzzle) = space.problem.puzzle() else {
        return Html::default();
    };
    let dispatch = search.dispatch.reform(Action::Step);

    let onpress = search.dispatch.reform(Action::Press);
    let render_graph = |overlay| html! { <StateGraph overlay={Rc::new(overlay)} {onpress} /> };
    let drawing = match part {
        Part::Complexity => {
            let machine = machine.clone();
            let final_counts = stepping.run.end.tree.count_nodes_by_depth();
            let build = move |viewport| build_depth_chart(&machine, &final_counts, viewport);
            html! { <div class={chart_style}><Canvas name={figures::DEPTH_CHART_NAME} {build} /></div>
            }
        }
        Part::Shortest => render_graph(Overlay::from_parents(machine, search.shown())),
        _ => render_graph(Overlay::from_search(machine, search.shown())),
    };
    let position = search.position();
    let (before, mv) = search.move_to_animate().unzip();
    let jugs = html! {
        <ShownJugs
            scene={Scene::new(puzzle, before.unwrap_or(position), mv, position)}
            current={narration::get_current_name(machine).to_owned()}
            pressed={search.pressed.map(|state| space.get_name(state).to_owned())}
        />
    };
    let arrangement = match part {
        Part::Complexity => Arrangement::LongQueue,
        _ if machine.search.algorithm.uses_stack() => Arrangement::Stack,
        _ => Arrangement::Queue,
    };
    let aside = match part {
        Part::Code => html! { <div class="seen-set"><SeenSet {machine} /></div> },
        _ => html! { <Frontier {machine} /> },
    };
    let description = AttrValue::from(search.sentence());
    // The code panel shows the description itself, directly below the highlighted line.
    let controls = html! {
        <Controls
            class="controls"
            playback={stepping.playback}
            description={(part != Part::Code).then(|| description.clone())}
            dispatch={&dispatch}
        />
    };
    let has_graph = part != Part::Complexity;
    let render_frame = |controls: Html| {
        html! {
            <FigureFrame puzzle={puzzle.clone()} {drawing} {jugs} {aside} {arrangement}>
                { controls }
                <Legend
                    class="legend"
                    has_unreached={has_graph}
                    has_goal={has_graph}
                    has_dots={!has_graph}
                />
                <Conclusion {machine} />
            </FigureFrame>
        }
    };
    if part != Part::Code {
        return render_frame(controls);
    }
    let status = html! {
        <>
            <Frontier class="frontier" {machine} />
            <StepDescription text={description} />
        </>
    };
    html! {
        <div class={code_layout}>
            <CodePanel class="code" {machine} language={stepping.language} {status} {dispatch}>
                { controls }
            </CodePanel>
            { render_frame(Html::default()) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ShownJugsProps {
    scene: Scene,
    /// The names of the current state, and of any selected state that is shown instead.
    current: AttrValue,
    pressed: Option<AttrValue>,
}

#[styled_component]
fn ShownJugs(props: &ShownJugsProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        grid-template-rows: auto minmax(0, 1fr);
        p {
            overflow: hidden;
            font-size: min(var(--text-xs), 5cqi);
            white-space: nowrap;
        }
        "#
    );
    let (caption, name, test_id) = match &props.pressed {
        Some(pressed) => ("Selected ", pressed, None),
        None => ("Current ", &props.current, Some("current")),
    };
    html! {
        <div {class}>
            <p class="caption">
                <Text text={caption} />
                <b data-testid={test_id} translate="no">{ name }</b>
            </p>
            <Shelf scene={props.scene} />
        </div>
    }
}
