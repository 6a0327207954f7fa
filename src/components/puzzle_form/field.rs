use super::binding::FormBinding;
use crate::components::controls::{Note, Text};
use crate::puzzle::Field;
use crate::text::input;
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    pub field: Field,
    pub note: AttrValue,
    #[prop_or_default]
    pub onfocusin: Option<Callback<FocusEvent>>,
    #[prop_or_default]
    pub class: Classes,
}

/// One of a puzzle's text fields, with its note beneath.
#[styled_component]
pub fn PuzzleField(props: &Props) -> Html {
    let style = css!(
        r#"
        display: grid;
        align-content: start;
        gap: var(--space-1);
        input {
            width: 100%;
            min-height: var(--touch-size);
            padding: 0 var(--space-2);
            border: 1px solid var(--outline);
            border-radius: var(--radius-md);
            background: var(--surface);
            font-size: var(--text-md);
        }
        input[aria-invalid="true"] {
            border: 2px solid var(--danger);
        }
        @media (min-width: 35rem) {
            input {
                padding-inline: var(--space-3);
                font-size: var(--text-lg);
            }
        }
        "#
    );
    let field = props.field;
    let note_id = format!("{}-note", field.name());
    let error_id = props.binding.get_error_id(field);
    let oninput = props
        .binding
        .bind_text(field)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <div class={classes!(style, props.class.clone())} onfocusin={props.onfocusin.clone()}>
            <label class="caption" for={field.name()}>
                <Text text={input::label(field)} />
            </label>
            <input
                id={field.name()}
                type="text"
                value={props.binding.form.fields[field].clone()}
                {oninput}
                aria-invalid={error_id.is_some().to_string()}
                aria-describedby={error_id.map_or(note_id.clone(), String::from)}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
            <div id={note_id}>
                <Note text={&props.note} />
            </div>
        </div>
    }
}
