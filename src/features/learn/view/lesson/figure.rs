use super::bugs::BugCard;
use super::euclid::EuclidCard;
use super::manual_play::{GraphFigure, JugsFigure};
use super::riddle::RiddleCard;
use super::search_figure::SearchFigure;
use crate::components::controls::{Card, CopyButton, Note, Row};
use crate::features::learn::model::{Listing, Part, build_border_space, usual_puzzle};
use crate::features::learn::text::figures;
use crate::features::learn::view::code::{CodeBlock, KeyLines};
use crate::features::learn::view::diagram::{Plot, StaticGrid};
use crate::router::LessonParams;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub params: LessonParams,
    /// The index of the reader's answer to the part's question.
    pub answer_index: Option<usize>,
}

/// The interactive content of a part.
#[component]
pub fn Figure(
    &Props {
        params,
        answer_index,
    }: &Props,
) -> Html {
    match Part::from_params(params) {
        Part::Puzzle => html! { <JugsFigure /> },
        Part::Graph => html! { <GraphFigure /> },
        Part::Loop | Part::SeenSet | Part::Queue | Part::Shortest => {
            html! { <SearchFigure {params} {answer_index} /> }
        }
        Part::Code => html! {
            <>
                <SearchFigure {params} {answer_index} />
                <Card title="The key lines in Python"><KeyLines /></Card>
            </>
        },
        Part::Complexity => html! {
            <>
                <SearchFigure {params} {answer_index} />
                <BorderGridCard />
            </>
        },
        Part::GcdTest => html! {
            <>
                <EuclidCard />
                <GcdProgramCard />
            </>
        },
        Part::Pattern => html! {
            <>
                <RiddleCard />
                <BugCard />
            </>
        },
    }
}

#[component]
fn BorderGridCard() -> Html {
    let plot = use_memo((), |()| Plot::from_space(&build_border_space()));
    html! {
        <Card title="The reachable states of two jugs">
            <StaticGrid name={figures::BORDER_GRID_NAME} {plot} />
            <Note text={figures::BORDER_GRID_CAPTION} />
        </Card>
    }
}

#[component]
fn GcdProgramCard() -> Html {
    let title = "The GCD test in Python";
    let listing = Rc::new(Listing::for_gcd_test(&usual_puzzle()));
    let source = listing.to_source();
    html! {
        <Card {title}>
            <CodeBlock {listing} name={title} />
            <Row>
                <CopyButton label="Copy the code" text={move |()| source.clone()} />
            </Row>
        </Card>
    }
}
