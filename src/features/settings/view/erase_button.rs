use crate::components::controls::{Button, Row, Variant, use_dialog_style};
use crate::features::settings::text;
use stylist::yew::styled_component;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onerase: Callback<()>,
}

/// Asks for confirmation in a `<dialog>`, because sandboxed frames and some in-app browsers block
/// `confirm()`. Cancel comes first, so it has the initial focus.
#[styled_component]
pub fn EraseButton(Props { onerase }: &Props) -> Html {
    let class = use_dialog_style();
    // Erase is at the far right, where a second tap on the opening button cannot reach it.
    let row_class = css!("justify-content: space-between;");
    let erase_class = css!(
        r#"
        --primary: var(--danger);
        --primary-edge: transparent;
        "#
    );
    let opener_class = css!(
        r#"
        --primary: var(--danger);
        --primary-tint: var(--danger-tint);
        @media (min-width: 60rem) {
            margin-left: auto;
        }
        "#
    );
    let dialog = use_node_ref();
    let create_callback = |operation: fn(&HtmlDialogElement)| {
        let dialog = dialog.clone();
        Callback::from(move |_: MouseEvent| {
            if let Some(dialog) = dialog.cast() {
                operation(&dialog);
            }
        })
    };
    let onopen = create_callback(|dialog| _ = dialog.show_modal());
    let onclose = create_callback(HtmlDialogElement::close);
    // The dialog closes first, since the live region is inert while it is open.
    let onconfirm = onerase.reform({
        let onclose = onclose.clone();
        move |click| onclose.emit(click)
    });
    html! {
        <>
            <Button label="Erase everything" class={opener_class} onclick={onopen} />
            <dialog
                ref={dialog}
                {class}
                role="alertdialog"
                aria-labelledby="erase-question"
                aria-describedby="erase-consequence"
            >
                <h2 id="erase-question">{ text::ERASE_QUESTION }</h2>
                <p id="erase-consequence">{ text::ERASE_CONSEQUENCE }</p>
                <Row class={row_class}>
                    <Button label="Cancel" onclick={onclose} />
                    <Button
                        label="Erase"
                        variant={Variant::Primary}
                        class={erase_class}
                        onclick={onconfirm}
                    />
                </Row>
            </dialog>
        </>
    }
}
