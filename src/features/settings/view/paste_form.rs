use crate::components::controls::{Button, Variant};
use stylist::yew::styled_component;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ontext: Callback<String>,
}

/// A collapsed field for a backup's text.
#[styled_component]
pub fn PasteForm(Props { ontext }: &Props) -> Html {
    let class = css!(
        r#"
        label {
            display: grid;
            gap: var(--space-1);
            margin-bottom: var(--space-3);
        }
        "#
    );
    let field = use_node_ref();
    let onclick = {
        let field = field.clone();
        let ontext = ontext.clone();
        move |_| {
            if let Some(field) = field.cast::<HtmlTextAreaElement>() {
                ontext.emit(field.value());
            }
        }
    };
    html! {
        <details {class}>
            <summary>{ "Paste a backup" }</summary>
            <label>
                <span class="caption">{ "Backup text" }</span>
                <textarea ref={field} rows="4" spellcheck="false" autocapitalize="off" />
            </label>
            <Button label="Import backup" variant={Variant::Primary} sends_out=true {onclick} />
        </details>
    }
}
