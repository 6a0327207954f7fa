use super::binding::FormBinding;
use super::error::FormError;
use super::field::PuzzleField;
use super::riddle::AmountButtons;
use super::state::FormEdit;
use super::text;
use crate::components::controls::{Button, Note};
use crate::puzzle::{Field, GoalKind};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    pub is_sidebar: bool,
    pub onfocusin: Callback<FocusEvent>,
}

/// The jugs and the target. For a riddle, each follows the buttons of its step.
#[styled_component]
pub fn MainFields(props: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-3);
        & > * {
            flex: 1 1 100%;
        }
        /* An error follows its field in the DOM, and spans the row under both fields. */
        & > .half {
            flex-basis: 8rem;
            order: -1;
        }
        & > .step-field {
            grid-template-columns: auto 1fr;
            align-items: center;
        }
        .step-field > label {
            min-width: 3.5em;
        }
        .step-field > div {
            grid-column: 1 / -1;
        }
        &:has(.step-field) {
            padding-bottom: var(--space-2);
        }
        @media (min-width: 44rem) {
            &.sidebar > .half {
                flex-basis: 100%;
                order: 0;
            }
        }
        "#
    );
    let Props {
        binding, onfocusin, ..
    } = props;
    let FormBinding { form, onedit, .. } = &**binding;
    let riddle = form.fields[Field::Riddle].clone();
    let choices_or_note = use_memo(riddle, |riddle| text::list_amount_choices(riddle));
    let choices = choices_or_note.as_deref().unwrap_or_default();
    let has_riddle = form.has_riddle();
    let class = if has_riddle { "step-field" } else { "half" };
    let [jugs_caption, target_caption] = text::list_step_captions(!choices.is_empty());
    let jugs_note = if choices.is_empty() {
        text::JUGS_NOTE
    } else {
        text::RIDDLE_JUGS_NOTE
    };
    let target_note = match form.fields.goal() {
        Some(GoalKind::Exact) => text::EXACT_NOTE,
        Some(GoalKind::Total | GoalKind::Jug) => text::SINGLE_TARGET_NOTE,
        _ if has_riddle => text::RIDDLE_TARGET_NOTE,
        _ => text::TARGET_NOTE,
    };
    html! {
        <div class={classes!(style, props.is_sidebar.then_some("sidebar"))}>
            if has_riddle {
                if let (Err(note), None) = (&*choices_or_note, binding.find_error(&[Field::Riddle])) {
                    <Note text={note.clone()} />
                }
                <AmountButtons
                    caption={jugs_caption}
                    choices={choices.to_vec()}
                    test_id="riddle-jug"
                    onchoose={onedit.reform(FormEdit::AddJug)}
                />
            }
            <PuzzleField {binding} field={Field::Jugs} {class} note={jugs_note} onfocusin={onfocusin.clone()} />
            <FormError {binding} fields={&[Field::Jugs][..]} />
            if has_riddle {
                <AmountButtons
                    caption={target_caption}
                    choices={choices.to_vec()}
                    test_id="riddle-target"
                    onchoose={binding.bind_text(Field::Target)}
                >
                    <Button
                        label="Split"
                        test_id="riddle-target"
                        repeats=true
                        onclick={onedit.reform(|_| FormEdit::Split)}
                    />
                </AmountButtons>
            }
            <PuzzleField {binding} field={Field::Target} {class} note={target_note} onfocusin={onfocusin.clone()} />
            <FormError {binding} fields={&[Field::Target][..]} />
        </div>
    }
}
