//! The lesson's questions in its article.

use crate::features::learn::text::parts;
use crate::features::learn::text::quiz::Quiz;
use crate::features::learn::{Demonstration, Part};
use crate::text::unbroken;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Omits the questions that are about one step of an interactive figure.
fn get_quiz(part: Part) -> Option<Quiz> {
    Quiz::for_part(part).filter(|_| Demonstration::answers_after(part).is_none())
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub part: Part,
}

/// On screen, a disclosure holds the answer. In print, [`AnswerKey`] does.
#[styled_component]
pub fn Question(&QuestionProps { part }: &QuestionProps) -> Html {
    let style = css!(
        r#"
        padding-left: var(--space-3);
        border-left: 3px solid var(--primary);
        break-inside: avoid;
        "#
    );
    let Some(quiz) = get_quiz(part) else {
        return Html::default();
    };
    html! {
        <div class={classes!("question", style)}>
            <p><b>{ "Question: " }</b>{ unbroken(quiz.question) }</p>
            <ul>
                for answer in quiz.answers {
                    <li>{ unbroken(answer.label) }</li>
                }
            </ul>
            <details class="unprinted">
                <summary>{ "Show the answer" }</summary>
                <Answer {quiz} />
            </details>
        </div>
    }
}

/// Every answer, on a printed page of its own. `hidden` keeps it out of reader views too.
#[styled_component]
pub fn AnswerKey() -> Html {
    let class = css!(
        r#"
        break-before: page;
        h3 {
            margin-top: var(--space-3);
        }
        @media print {
            &[hidden] {
                display: block !important;
            }
        }
        "#
    );
    html! {
        <section {class} hidden=true>
            <h2>{ "Answers to the questions" }</h2>
            for part in Part::ALL {
                if let Some(quiz) = get_quiz(part) {
                    <h3>{ parts::get_text(part).heading }</h3>
                    <Answer {quiz} />
                }
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct AnswerProps {
    quiz: Quiz,
}

#[component]
fn Answer(AnswerProps { quiz }: &AnswerProps) -> Html {
    let answer = quiz.get_correct_answer();
    html! {
        <p>
            <b>{ format!("Answer: {}. ", unbroken(answer.label)) }</b>
            { unbroken(answer.explanation) }
        </p>
    }
}
