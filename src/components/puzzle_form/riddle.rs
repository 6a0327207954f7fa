//! A pasted riddle, and the buttons that copy its amounts into the form.

use super::binding::FormBinding;
use super::text::AmountChoice;
use crate::components::controls::{Button, Row, Text, Variant};
use crate::puzzle::Field;
use crate::text::input;
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    pub node: NodeRef,
    /// Receives whether the field should stay on screen while it is empty.
    pub ontoggle: Callback<bool>,
}

#[styled_component]
pub fn RiddleField(props: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        grid-template-columns: 1fr auto;
        align-items: center;
        margin-top: calc(-1 * var(--space-2));
        --button-text: var(--text-sm);
        textarea {
            grid-column: 1 / -1;
            min-height: 4.5em;
            max-height: 10em;
            border-radius: var(--radius-md);
            font-family: inherit;
            line-height: 1.3;
            field-sizing: content;
        }
        "#
    );
    let Props {
        binding,
        node,
        ontoggle,
    } = props;
    let ontext = binding.bind_text(Field::Riddle);
    let oninput = ontext.reform({
        let ontoggle = ontoggle.clone();
        move |event: InputEvent| {
            ontoggle.emit(true);
            event.target_unchecked_into::<HtmlTextAreaElement>().value()
        }
    });
    let onremove = ontext.reform({
        let ontoggle = ontoggle.clone();
        move |_| {
            ontoggle.emit(false);
            String::new()
        }
    });
    let error_id = binding.get_error_id(Field::Riddle);
    html! {
        <div {class}>
            <label class="caption" for="riddle"><Text text={input::label(Field::Riddle)} /></label>
            <Button label="Remove" name="Remove the riddle" variant={Variant::Text} onclick={onremove} />
            <textarea
                ref={node}
                id="riddle"
                rows="4"
                dir="auto"
                value={binding.form.fields[Field::Riddle].clone()}
                {oninput}
                aria-invalid={error_id.is_some().to_string()}
                aria-describedby={error_id}
                spellcheck="false"
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AmountButtonsProps {
    pub caption: AttrValue,
    pub choices: Vec<AmountChoice>,
    pub test_id: &'static str,
    /// Receives the text of the choice.
    pub onchoose: Callback<String>,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

#[styled_component]
pub fn AmountButtons(props: &AmountButtonsProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-1);
        padding-block: var(--space-2) var(--space-1);
        --button-padding: var(--space-3);
        "#
    );
    html! {
        <div {class} role="group" aria-label={&props.caption}>
            <Text text={&props.caption} class="caption" />
            <Row>
                for AmountChoice { label, text } in props.choices.iter().cloned() {
                    <Button
                        {label}
                        test_id={props.test_id}
                        repeats=true
                        onclick={props.onchoose.reform(move |_| text.clone())}
                    />
                }
                { props.children.clone() }
            </Row>
        </div>
    }
}
