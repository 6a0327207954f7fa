//! The lesson's links to its other parts, and to the visualizer.

use crate::components::controls::{Link, Row, Variant};
use crate::features::learn::model::Part;
use crate::features::learn::text::parts;
use crate::router::Route;
use crate::search::Objective;
use crate::search::stepwise::Problem;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub part: Part,
}

#[component]
pub fn PartLinks(&Props { part }: &Props) -> Html {
    html! {
        <>
            if let Some(next) = part.next() {
                <Link label={parts::format_next_link(next)} to={next.to_route()} />
            }
            <Row is_filled=true>
                if let Some(previous) = part.previous() {
                    <Link label="Previous part" variant={Variant::Text} to={previous.to_route()} />
                }
                <Link
                    label="Open the search visualizer"
                    variant={if part.next().is_none() { Variant::Tinted } else { Variant::Text }}
                    to={part.to_visualizer_route()}
                />
            </Row>
        </>
    }
}

/// Opens the two problems that have no jugs.
#[component]
pub fn PatternLinks() -> Html {
    let get_route = |problem| Route::from_problem(&problem, Objective::MoveCount);
    html! {
        <Row class="unprinted" is_filled=true>
            <Link label="Search a maze" to={get_route(Problem::Maze)} />
            <Link label="Search a combination lock" to={get_route(Problem::Lock)} />
        </Row>
    }
}

#[styled_component]
pub fn Contents(props: &Props) -> Html {
    let class = css!(
        r#"
        padding-left: 2em;
        list-style: decimal;
        a {
            display: block;
            padding: var(--space-2) 0;
        }
        [aria-current] {
            color: var(--ink);
            font-weight: 700;
            text-decoration: none;
        }
        "#
    );
    html! {
        <details>
            <summary>{ "All parts" }</summary>
            <ol {class}>
                for part in Part::ALL {
                    <li>
                        <a
                            href={part.to_route().href()}
                            aria-current={(part == props.part).then_some("step")}
                        >
                            { parts::get_text(part).heading }
                        </a>
                    </li>
                }
            </ol>
        </details>
    }
}
