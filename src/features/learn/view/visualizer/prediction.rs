use crate::components::controls::{Button, Card, Note, Row, Text, Toggle, Toggles};
use crate::features::learn::model::QuestionKind;
use crate::features::learn::state::visualizer::{Action, Visualizer};
use crate::features::learn::text::{narration, prediction, searches};
use crate::platform::screen;
use crate::search::stepwise::StateId;
use crate::store::Store;
use crate::text::unbroken;
use gloo::utils::document;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Store<Visualizer>,
}

/// The question about the next step, or the feedback on the last answer.
#[styled_component]
pub fn PredictionCard(Props { page }: &Props) -> Html {
    let style = css!(
        r#"
        --toggle-padding: var(--space-1);
        .card {
            --card-border: 2px solid var(--primary);
            font-size: var(--text-sm);
            line-height: 1.25;
        }
        .caption {
            font-size: var(--text-xs);
        }
        .answers > :first-child {
            flex: auto;
        }
        "#
    );
    let stepping = &page.stepping;
    let machine = &stepping.machine;
    let card = use_node_ref();
    use_effect_with((card.clone(), stepping.feedback.clone()), |(card, _)| {
        // An embed that has just loaded must not scroll the page that contains it.
        if document().has_focus() == Ok(true) {
            screen::bring_into_view(card);
        }
    });
    let build_toggle = |&state: &StateId| Toggle {
        label: machine.space.get_name(state).to_owned().into(),
        is_pressed: stepping.picked.contains(&state),
        onclick: page.to_callback(Action::ToggleOption(state)),
    };
    if machine.is_finished() && stepping.feedback.is_none() {
        return Html::default();
    }
    html! {
        <div ref={card} class={classes!("question", style)}>
            <Card>
                <Text class="caption" text={searches::format_title(machine.search)} />
                if let Some(feedback) = &stepping.feedback {
                    <b class="mark"><Text text={unbroken(feedback)} /></b>
                    if stepping.question.is_some() {
                        <Button
                            label="Next question"
                            node={&page.focus_ref}
                            onclick={page.to_callback(Action::NextQuestion)}
                        />
                    }
                } else if let Some(question) = &stepping.question {
                    <b><Text text={unbroken(&prediction::format_question(machine, question))} /></b>
                    if machine.search.is_recursive() {
                        <Note text={narration::format_rule_order(&machine.space)} />
                    }
                    <Row class="answers">
                        <Toggles
                            name="Your answer"
                            are_apart=true
                            toggles={Vec::from_iter(question.options.iter().map(build_toggle))}
                            first={&page.focus_ref}
                        />
                        if question.kind == QuestionKind::AddedSuccessors {
                            <Button label="Check" onclick={page.to_callback(Action::CheckAnswer)} />
                        }
                    </Row>
                } else {
                    <Note text={prediction::FINISH_EXPANSION} />
                }
            </Card>
        </div>
    }
}
