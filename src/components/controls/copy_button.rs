use super::button::{Button, Variant};
use crate::store::{copy_and_notify, use_notify};
use crate::text::app;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Called only when the button is pressed, since the text may be long.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub variant: Variant,
    #[prop_or_default]
    pub name: Option<AttrValue>,
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let notify = use_notify();
    let text = props.text.clone();
    let onclick = move |_| copy_and_notify(text.emit(()), app::COPIED.into(), &notify);
    html! {
        <Button label={&props.label} variant={props.variant} name={props.name.clone()} {onclick} />
    }
}
