use crate::components::controls::{Button, Row, Text, Variant};
use crate::components::replay::{Cue, Playback, Slider};
use crate::features::learn::state::stepping::Action;
use crate::platform::listeners::use_shortcuts;
use crate::text::unbroken;
use stylist::yew::styled_component;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub playback: Playback,
    /// Describes the last step.
    #[prop_or_default]
    pub description: Option<AttrValue>,
    /// Shown with the slider.
    #[prop_or_default]
    pub progress: Option<AttrValue>,
    pub dispatch: Callback<Action>,
    pub class: Classes,
}

/// They are one row in a container that is wide enough.
#[styled_component]
pub fn Controls(props: &Props) -> Html {
    let style = css!(
        r#"
        --button-padding: 0px;
        display: grid;
        gap: var(--space-1);
        .buttons {
            gap: var(--space-1);
        }
        .control {
            flex: 1 0 3.9rem;
            outline-offset: 1px;
        }
        .slider {
            display: block;
            height: 1.75rem;
        }
        @container (min-width: 46rem) {
            grid-template-columns: 19rem 3fr 1fr;
            align-items: center;
            gap: var(--space-4);
            padding-block: var(--space-1);
        }
        "#
    );
    let Props {
        playback, dispatch, ..
    } = props;
    use_step_keys(dispatch.clone());
    let last = playback.last;
    let oncue = dispatch.reform(Action::Cue);
    let class = classes!(style, props.class.clone());
    html! {
        <div {class}>
            <Row class="buttons">
                <Button
                    label="‹ Back"
                    name="Back to the previous state"
                    class="control"
                    repeats=true
                    test_id="previous-state"
                    onclick={dispatch.reform(|_| Action::PreviousState)}
                />
                <Button
                    label="Step ›"
                    name="Step to the next state"
                    variant={Variant::Primary}
                    class="control"
                    repeats=true
                    test_id="next-state"
                    onclick={dispatch.reform(|_| Action::NextState)}
                />
                <Button
                    label={if playback.is_playing { "Pause" } else { "Play" }}
                    class="control"
                    onclick={oncue.reform(|_| Cue::PlayOrPause)}
                />
                <Button
                    label="To end"
                    class="control"
                    test_id="to-end"
                    onclick={oncue.reform(move |_| Cue::Go(last))}
                />
            </Row>
            if let Some(text) = &props.description {
                <StepDescription {text} />
            }
            <div class="progress">
                if let Some(text) = &props.progress {
                    <Text {text} class="note" />
                }
                <Slider name="Lines run" class="slider" playback={*playback} {oncue} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepDescriptionProps {
    pub text: AttrValue,
}

/// Its height is fixed, so that the controls beside it never move. Longer text scrolls.
#[styled_component]
pub fn StepDescription(StepDescriptionProps { text }: &StepDescriptionProps) -> Html {
    let style = css!(
        r#"
        display: grid;
        align-content: safe center;
        height: 3.9em;
        overflow: auto;
        font-size: var(--text-sm);
        font-weight: 700;
        line-height: 1.3;
        "#
    );
    html! {
        <p
            class={classes!("step-description", style)}
            tabindex="0"
            role="group"
            aria-label="Last step"
            data-scrolls=""
        >
            <Text text={unbroken(text)} />
        </p>
    }
}

#[hook]
fn use_step_keys(dispatch: Callback<Action>) {
    use_shortcuts(Callback::from(
        move |(key, event): (String, KeyboardEvent)| {
            if let Some(action) = action_for(&key, &event) {
                event.prevent_default();
                dispatch.emit(action);
            }
        },
    ));
}

fn action_for(key: &str, event: &KeyboardEvent) -> Option<Action> {
    // A box that scrolls keeps its own arrow keys.
    let target = event.target_dyn_into::<Element>();
    if target.is_some_and(|target| target.has_attribute("data-scrolls")) {
        return None;
    }
    match (key, event.shift_key()) {
        ("ArrowRight", false) => Some(Action::NextState),
        ("ArrowLeft", false) => Some(Action::PreviousState),
        ("ArrowRight", true) => Some(Action::NextLine),
        ("ArrowLeft", true) => Some(Action::PreviousLine),
        ("p", _) => Some(Action::Cue(Cue::PlayOrPause)),
        _ => None,
    }
}
