use super::binding::FormBinding;
use super::error::FormError;
use super::main_fields::MainFields;
use super::options::{MoreOptions, OptionInUse};
use super::riddle::RiddleField;
use super::state::{FormEdit, FormState};
use super::water_source::WaterSourceChoice;
use crate::components::controls::{Button, Variant};
use crate::platform::focus;
use crate::puzzle::{Field, InputError};
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: FormState,
    pub error: Option<InputError>,
    pub onedit: Callback<FormEdit>,
    /// Enter was pressed in one of its text boxes.
    pub onenter: Callback<()>,
    /// Whether, where there are two columns, it is a narrow column beside something else.
    #[prop_or_default]
    pub is_sidebar: bool,
    /// More options, of the page's own.
    #[prop_or_default]
    pub children: Html,
    /// Those of the page's options that are not at their defaults.
    #[prop_or_default]
    pub in_use: Vec<OptionInUse>,
}

#[styled_component]
pub fn PuzzleForm(props: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-3);
        & > * {
            flex: 1 1 100%;
        }
        & > details:not([open]),
        & > .in-use {
            flex: 0 1 auto;
        }
        & > button.button.paste {
            flex: 0 1 auto;
            margin-left: auto;
            padding-inline: 0;
        }
        "#
    );
    let form = &props.form;
    let binding = &Rc::new(FormBinding {
        form: form.clone(),
        error: props
            .error
            .clone()
            .filter(|error| !form.is_pending_step(error)),
        onedit: props.onedit.clone(),
    });
    let summary = use_node_ref();
    let riddle_node = use_node_ref();
    let is_riddle_open = use_state_eq(|| false);
    let ontoggle = use_callback(is_riddle_open.setter(), |is_open, setter| {
        setter.set(is_open)
    });
    let shows_riddle = *is_riddle_open || form.has_riddle();
    let onpaste = focus::use_deferred_focus(&riddle_node).reform({
        let ontoggle = ontoggle.clone();
        move |_| ontoggle.emit(true)
    });
    let oncustomize = {
        let summary = summary.clone();
        move |()| open_details(&summary).unwrap_or_default()
    };
    let onenter = props.onenter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && key.target_dyn_into::<HtmlInputElement>().is_some() {
            // `onenter` may focus a button, which the same key would then press.
            key.prevent_default();
            onenter.emit(());
        }
    };
    html! {
        <div class={style} onfocusin={focus::falling_back_to(&summary)} {onkeydown}>
            if shows_riddle {
                <RiddleField {binding} node={&riddle_node} ontoggle={&ontoggle} />
                <FormError {binding} fields={&[Field::Riddle][..]} />
            }
            // The key replaces the fields when one receives a riddle, so focus follows the text.
            <MainFields
                key={form.fields[Field::Riddle].as_str()}
                {binding}
                is_sidebar={props.is_sidebar}
                onfocusin={focus::falling_back_to(&riddle_node)}
            />
            <WaterSourceChoice {binding} {oncustomize} />
            <FormError {binding} fields={&[Field::Unit][..]} />
            <MoreOptions {binding} summary={&summary} in_use={props.in_use.clone()}>
                { props.children.clone() }
            </MoreOptions>
            if !shows_riddle {
                <Button
                    label="Paste a riddle"
                    variant={Variant::Text}
                    class="paste"
                    onclick={onpaste}
                />
            }
        </div>
    }
}

/// Opens the `<details>` element of `summary`, and focuses `summary`.
fn open_details(summary: &NodeRef) -> Option<()> {
    let summary = summary.cast::<HtmlElement>()?;
    summary.parent_element()?.set_attribute("open", "").ok()?;
    summary.focus().ok()
}
