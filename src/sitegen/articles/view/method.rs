use super::topic::{ArticleTopic, owned};
use super::worked::{Posed, Worked};
use crate::components::controls::{Link, Row, Variant};
use crate::puzzle::Puzzle;
use crate::router::Route;
use crate::sitegen::articles::text::method;
use crate::text::Section;
use yew::prelude::*;

#[component]
pub fn MethodText() -> Html {
    html! {
        <>
            <p>{ method::OPENING }</p>
            <Row class="unprinted">
                <Link
                    label="Solve your own puzzle"
                    variant={Variant::Primary}
                    to={Route::Solve(Box::default())}
                />
            </Row>
            <MethodTopic section={&method::DIVISOR} example="jugs=6,9&target=4" />
            <MethodTopic section={&method::ROUTINE} example="jugs=5,7&target=4" />
            <MethodTopic section={&method::BACKWARDS} />
            <MethodTopic
                section={&method::SEARCH}
                example="jugs=8,7,6&start=8,2,0&tap=no&target=5"
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    section: &'static Section,
    /// A puzzle, as an address gives it.
    #[prop_or_default]
    example: Option<&'static str>,
}

#[component]
fn MethodTopic(&Props { section, example }: &Props) -> Html {
    let read = |query: &str| query.parse::<Puzzle>().expect("an example is a puzzle");
    html! {
        <ArticleTopic heading={section.heading} paragraphs={owned(section.paragraphs)}>
            if let Some(puzzle) = example.map(read) {
                <Posed puzzle={puzzle.clone()} />
                <Worked {puzzle} />
            }
        </ArticleTopic>
    }
}
