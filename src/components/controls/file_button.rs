use super::button::{Variant, use_button_classes};
use super::typography::Text;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub accept: AttrValue,
    pub onfile: Callback<File>,
}

#[component]
pub fn FileButton(
    Props {
        label,
        accept,
        onfile,
    }: &Props,
) -> Html {
    let class = use_button_classes(Variant::Tinted);
    let onfile = onfile.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            onfile.emit(file);
        }
        // Otherwise choosing the same file again would not count as a change.
        input.set_value("");
    };
    html! {
        <label {class}>
            <Text text={label} />
            <input class="unseen" type="file" {accept} {onchange} />
        </label>
    }
}
