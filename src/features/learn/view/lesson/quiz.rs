use super::feedback::Feedback;
use crate::components::controls::{Card, Text, Toggle, Toggles};
use crate::features::learn::text::quiz::{Quiz, QuizAnswer};
use crate::text::unbroken;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quiz: Quiz,
    /// The index of the reader's answer.
    pub answer_index: Option<usize>,
    pub onpick: Callback<usize>,
}

#[styled_component]
pub fn QuizCard(
    Props {
        quiz,
        answer_index,
        onpick,
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        --toggle-padding: var(--space-1);
        --card-gap: var(--space-2);
        --card-padding: var(--space-3);
        h2 {
            color: var(--primary);
            font-size: var(--text-sm);
        }
        "#
    );
    let build_toggle = |(index, answer): (usize, &QuizAnswer)| Toggle {
        label: unbroken(answer.label).into(),
        is_pressed: *answer_index == Some(index),
        onclick: onpick.reform(move |_| index),
    };
    let toggles: Vec<Toggle> = quiz.answers.iter().enumerate().map(build_toggle).collect();
    html! {
        <Card title="Predict" class={classes!("quiz", class)}>
            <p><Text text={unbroken(quiz.question)} /></p>
            <Toggles name={quiz.question} are_apart=true {toggles} />
            if let Some(index) = *answer_index {
                <Feedback
                    text={quiz.format_feedback(index)}
                    is_right={quiz.answers[index].is_correct}
                />
            }
        </Card>
    }
}
