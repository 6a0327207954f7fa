use super::state::FormState;
use super::suggestion::Suggestion;
use super::suggestion_buttons::SuggestionButtons;
use super::text::SUGGESTION_NOTE;
use crate::components::controls::{InputMessage, Note, Variant};
use crate::puzzle::{InputError, ParseError};
use crate::text::input;
use stylist::yew::styled_component;
use yew::prelude::*;

/// The id of the message, for the refused field's `aria-describedby`.
pub const ERROR_ID: &str = "form-error";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: FormState,
    pub error: InputError,
    pub onaccept: Callback<Suggestion>,
}

/// The error's message, and a button for each reading of the refused text.
#[styled_component]
pub fn FormError(props: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-2);
        padding-bottom: var(--space-2);
        "#
    );
    let interpretations = props.form.find_interpretations(&props.error);
    let suggestions = Vec::from_iter(interpretations.into_iter().map(Suggestion::Reinterpret));
    // Where there are several readings, none is the default.
    let variant = if suggestions.len() == 1 {
        Variant::Primary
    } else {
        Variant::Tinted
    };
    let has_note = props.error.cause == ParseError::Sentence && !suggestions.is_empty();
    html! {
        <div {class}>
            <div id={ERROR_ID}>
                <InputMessage text={input::error(&props.error)} />
            </div>
            <SuggestionButtons {suggestions} {variant} onaccept={&props.onaccept} />
            if has_note {
                <Note text={SUGGESTION_NOTE} />
            }
        </div>
    }
}
