use crate::components::controls::{Note, Text};
use crate::puzzle::Field;
use crate::text::input;
use stylist::yew::styled_component;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
    pub value: AttrValue,
    pub note: AttrValue,
    /// The id of the element that describes this field's error, if it has one.
    pub error_id: Option<&'static str>,
    pub onedit: Callback<(Field, String)>,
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
    let oninput = props.onedit.reform(move |event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        (field, input.value())
    });
    html! {
        <div class={classes!(style, props.class.clone())}>
            <label class="caption" for={field.name()}>
                <Text text={input::label(field)} />
            </label>
            <input
                id={field.name()}
                type="text"
                value={&props.value}
                {oninput}
                aria-invalid={props.error_id.is_some().to_string()}
                aria-describedby={props.error_id.map_or(note_id.clone(), String::from)}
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
