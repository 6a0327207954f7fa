use super::toggles::{Toggle, Toggles};
use super::typography::Text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub name: AttrValue,
    /// Each value, with its label.
    pub options: Vec<(T, &'static str)>,
    pub chosen: T,
    pub onchoose: Callback<T>,
    /// Otherwise the name is for screen readers only.
    #[prop_or(true)]
    pub has_caption: bool,
    /// For the first option's button.
    #[prop_or_default]
    pub first: NodeRef,
}

/// One of a few values.
#[styled_component]
pub fn Choice<T: Copy + PartialEq + 'static>(props: &Props<T>) -> Html {
    let class = css!(
        r#"
        display: grid;
        align-content: start;
        gap: var(--space-1);
        "#
    );
    let toggle = |&(value, label): &(T, &'static str)| Toggle {
        label: label.into(),
        is_pressed: value == props.chosen,
        onclick: props.onchoose.reform(move |_| value),
    };
    let toggles: Vec<Toggle> = props.options.iter().map(toggle).collect();
    html! {
        <div {class}>
            if props.has_caption {
                <Text text={&props.name} class="caption" />
            }
            <Toggles name={&props.name} {toggles} first={&props.first} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OnOffProps {
    pub name: AttrValue,
    pub is_on: bool,
    pub onswitch: Callback<bool>,
}

#[component]
pub fn OnOff(props: &OnOffProps) -> Html {
    html! {
        <Choice<bool>
            name={&props.name}
            options={vec![(true, "On"), (false, "Off")]}
            chosen={props.is_on}
            onchoose={&props.onswitch}
        />
    }
}
