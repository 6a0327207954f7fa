use super::feedback::Feedback;
use crate::components::controls::{Card, Choice, Text, Toggle, Toggles};
use crate::features::learn::model::{Bug, CandidateLine};
use crate::features::learn::state::bug_hunt::{Action, BugHunt};
use crate::features::learn::text::exercises;
use crate::features::learn::view::code::CodeBlock;
use crate::store::use_store;
use stylist::yew::styled_component;
use yew::prelude::*;

#[styled_component]
pub fn BugCard() -> Html {
    let class = css!(
        r#"
        pre {
            max-height: min(36rem, 60vh);
        }
        .candidates button {
            width: 100%;
            font-family: var(--mono);
            font-size: var(--text-xs);
            text-align: left;
        }
        "#
    );
    let hunt = use_store(|| BugHunt::new(Bug::PopsNewest));
    let program = &hunt.program;
    let toggles = CandidateLine::ALL.map(|candidate| Toggle {
        label: exercises::format_candidate(program, candidate).into(),
        is_pressed: hunt.answer == Some(candidate),
        onclick: hunt.to_callback(Action::Answer(candidate)),
    });
    html! {
        <Card title="Practice: find the bug" {class}>
            <Choice<Bug>
                name="Program"
                has_caption=false
                options={vec![
                    (Bug::PopsNewest, "Program 1"),
                    (Bug::TestsOneJug, "Program 2"),
                    (Bug::EmptiesBoth, "Program 3"),
                ]}
                chosen={hunt.bug}
                onchoose={hunt.dispatch.reform(Action::Show)}
            />
            <b><Text text={hunt.question.clone()} /></b>
            <CodeBlock
                listing={&program.listing}
                name="The faulty program"
                highlighted={program.candidate_indices.to_vec()}
                has_line_numbers=true
            />
            <div class="candidates" translate="no">
                <Toggles name="Which line is wrong?" are_apart=true toggles={toggles.to_vec()} />
            </div>
            if let Some(text) = hunt.format_feedback() {
                <Feedback {text} is_right={hunt.answer == Some(hunt.bug.get_faulty_line())} />
            }
        </Card>
    }
}
