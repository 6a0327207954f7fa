use super::install::use_install;
use super::text;
use crate::components::controls::{Button, Note};
use crate::platform::keyboard;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the app can run offline, once that is known.
    pub is_ready: Option<bool>,
}

#[styled_component]
pub fn Footer(Props { is_ready }: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0 var(--space-4);
        padding: var(--space-5) var(--space-4);
        text-align: center;
        @media (pointer: coarse), (display-mode: standalone) {
            .bookmark {
                display: none;
            }
        }
        "#
    );
    let install = use_install();
    // The build renders this too, where there is no keyboard to ask.
    let is_mac = use_state_eq(|| false);
    use_effect_with(is_mac.setter(), |is_mac| is_mac.set(keyboard::is_mac()));
    html! {
        <footer {class}>
            if let Some(is_ready) = *is_ready {
                <Note text={if is_ready { text::READY_OFFLINE } else { text::NOT_OFFLINE }} />
            }
            if let Some(onclick) = install {
                <Button label="Install" {onclick} />
            } else {
                <Note text={text::bookmark(*is_mac)} class="bookmark" />
            }
        </footer>
    }
}
