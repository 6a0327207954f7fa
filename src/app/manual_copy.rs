use super::text;
use crate::components::controls::{Button, use_dialog_style};
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub onclose: Callback<Event>,
}

/// Shows text that the clipboard refused. It is a dialog, so that the page does not move.
#[component]
pub fn ManualCopyDialog(props: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    let close = {
        let dialog = dialog.clone();
        move |_| {
            if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    };
    let select = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    let class = use_dialog_style();
    html! {
        <dialog
            ref={dialog}
            {class}
            aria-labelledby="manual-copy-reason"
            onclose={&props.onclose}
        >
            <p id="manual-copy-reason">{ text::COPY_BY_HAND }</p>
            <textarea
                aria-label="Text to copy"
                readonly=true
                rows="4"
                value={&props.text}
                onfocus={select}
            />
            <Button label="Done" onclick={close} />
        </dialog>
    }
}
