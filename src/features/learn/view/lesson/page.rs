//! The guided lesson: one idea at a time, each beside a figure.

use super::figure::Figure;
use super::navigation::{Contents, PartLinks, PatternLinks};
use super::quiz::QuizCard;
use crate::components::controls::{Blocks, Heading, Page};
use crate::features::learn::model::Part;
use crate::features::learn::state::quizzing::{Action, Quizzing};
use crate::features::learn::text::parts;
use crate::platform::screen;
use crate::router::{LessonParams, Route};
use crate::store::use_store;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub params: LessonParams,
}

/// Its key must change with the part. The question precedes the figure and the explanation, since
/// both show its answer.
#[styled_component]
pub fn LessonPage(&Props { params }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        align-items: start;
        gap: var(--space-3) var(--space-5);
        & > div, .prose > div, .figure > div {
            display: grid;
            gap: var(--space-3);
        }
        .progress {
            display: flex;
            flex-wrap: wrap;
            justify-content: space-between;
            column-gap: var(--space-3);
        }
        .progress a {
            margin-block: calc(-1 * var(--space-2));
            padding-block: var(--space-2);
        }
        .heading {
            font-size: var(--text-lg);
        }
        .introduction > ul {
            padding-left: 1.5em;
        }
        .prompt {
            color: var(--muted);
        }
        &.embedded {
            padding: var(--space-2);
            font-size: var(--text-sm);
        }
        @media (min-width: 44rem) {
            grid-template: "introduction figure" auto
                "explanation figure" 1fr
                / minmax(15rem, 1fr) 2.15fr;
            padding-top: var(--space-2);
            .heading {
                font-size: var(--text-xl);
            }
            & > .introduction {
                grid-area: introduction;
            }
            & > .figure {
                grid-area: figure;
            }
            & > .explanation {
                grid-area: explanation;
            }
            &.embedded {
                grid-template: "introduction figure" minmax(0, 1fr) / minmax(14rem, 1fr) 2.4fr;
                gap: var(--space-3);
                height: var(--screen-height);
            }
            &.embedded > .figure {
                --screen-height: calc(100vh - 5rem);
            }
            &.embedded .code pre {
                height: 8.5rem;
                min-height: 0;
            }
            &.embedded > div {
                align-content: start;
                max-height: 100%;
                overflow: auto;
                scrollbar-width: thin;
            }
        }
        "#
    );
    let part = Part::from_params(params);
    let text = parts::get_text(part);
    let quizzing = use_store(|| Quizzing::new(part));
    let answer_index = quizzing.answer_index;
    let figure = use_node_ref();
    use_effect_with(figure.clone(), move |figure| {
        // An embed must not scroll the page that contains it.
        if params.is_embedded {
            return;
        }
        if params.links_to_code() && screen::has_one_column() {
            screen::go_to(figure);
        } else if params.links_to_code() {
            screen::scroll_to_top();
        }
    });
    let full_page = Route::Lesson(LessonParams {
        is_embedded: false,
        ..params
    });
    let introduction = html! {
        <div class="introduction">
            <div>
                <p class="progress caption">
                    <span>{ parts::format_progress(part) }</span>
                    if params.is_embedded {
                        <a href={full_page.href()}>{ "Open the full page" }</a>
                    } else if part == Part::Puzzle {
                        <a href={Part::get_python_route().href()}>{ "Skip to the Python code" }</a>
                    }
                </p>
                <Heading text={text.heading} class="heading" />
            </div>
            <Blocks blocks={text.introduction} />
            if part == Part::Pattern {
                <PatternLinks />
            }
            if let Some(quiz) = quizzing.quiz {
                <QuizCard {quiz} {answer_index} onpick={quizzing.dispatch.reform(Action::Pick)} />
            }
        </div>
    };
    let prompt = text
        .prompt
        .map(|prompt| html! { <p class="prompt">{ prompt }</p> });
    let figure = html! {
        <div class="figure">
            if !params.is_embedded {
                { prompt.clone() }
            }
            <div ref={figure}><Figure {params} {answer_index} /></div>
        </div>
    };
    let explanation = html! {
        <div class="explanation">
            <Blocks blocks={text.explanation} />
            if !params.is_embedded {
                <PartLinks {part} />
                <Contents {part} />
            }
        </div>
    };
    if params.is_embedded {
        return html! {
            <div class={classes!(class, "embedded")}>
                <div class="prose">{ introduction }{ prompt }{ explanation }</div>
                { figure }
            </div>
        };
    }
    html! {
        <Page is_compact=true>
            <div {class}>{ introduction }{ figure }{ explanation }</div>
        </Page>
    }
}
