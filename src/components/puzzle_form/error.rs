use super::binding::{ERROR_ID, FormBinding};
use super::state::FormEdit;
use super::suggestion_buttons::SuggestionButtons;
use crate::components::controls::{InputMessage, Variant};
use crate::puzzle::Field;
use crate::text::input;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    /// Nothing is rendered unless the error is in one of these.
    pub fields: &'static [Field],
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
    let Props { binding, fields } = props;
    let Some(error) = binding.find_error(fields) else {
        return Html::default();
    };
    let suggestions = binding.form.list_suggestions(error);
    // Where there are several readings, none is the default.
    let variant = if suggestions.len() == 1 {
        Variant::Primary
    } else {
        Variant::Tinted
    };
    html! {
        <div {class}>
            <div id={ERROR_ID}>
                <InputMessage text={input::error(error)} />
            </div>
            <SuggestionButtons {suggestions} {variant} onaccept={binding.onedit.reform(FormEdit::Accept)} />
        </div>
    }
}
