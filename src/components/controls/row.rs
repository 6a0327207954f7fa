use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
    #[prop_or_default]
    pub class: Classes,
    /// Whether the buttons grow to take its whole width.
    #[prop_or_default]
    pub is_filled: bool,
}

/// Buttons side by side.
#[styled_component]
pub fn Row(props: &Props) -> Html {
    let style = css!(
        r#"
        :where(&) {
            display: flex;
            flex-wrap: wrap;
            gap: var(--space-2);
        }
        &.filled > * {
            flex: 1 1 auto;
        }
        "#
    );
    let class = classes!(
        style,
        props.is_filled.then_some("filled"),
        props.class.clone()
    );
    html! { <div {class}>{ props.children.clone() }</div> }
}
