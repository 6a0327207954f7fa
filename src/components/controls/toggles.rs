use super::typography::Text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Toggle {
    pub label: AttrValue,
    pub is_pressed: bool,
    pub onclick: Callback<MouseEvent>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub toggles: Vec<Toggle>,
    /// Draws them as separate answers, not as one switch.
    #[prop_or_default]
    pub are_apart: bool,
    /// For the first of them.
    #[prop_or_default]
    pub first: NodeRef,
}

/// Buttons that stay pressed. `--toggle-padding` sets the least room beside their labels.
#[styled_component]
pub fn Toggles(props: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        border-radius: var(--radius-md);
        background: var(--surface-muted);
        button {
            flex: auto;
            min-width: var(--touch-size);
            min-height: var(--touch-size);
            padding: 0 var(--toggle-padding, var(--space-2));
            border: 2px solid transparent;
            border-radius: var(--radius-md);
            outline-offset: 0;
            color: var(--muted);
            font-size: var(--text-sm);
            font-weight: 700;
            line-height: 1.15;
        }
        button:hover {
            color: var(--ink);
        }
        button[aria-pressed="true"] {
            border-color: var(--primary);
            background: var(--surface);
            color: var(--primary);
        }
        &.apart {
            gap: var(--space-1);
            background: none;
        }
        &.apart [aria-pressed="false"] {
            background: var(--surface-muted);
            color: var(--ink);
        }
        @media (forced-colors: active) {
            button {
                border: 1px solid ButtonText;
            }
            button[aria-pressed="true"] {
                border: 4px double Highlight;
            }
        }
        "#
    );
    let class = classes!(style, props.are_apart.then_some("apart"));
    html! {
        <div {class} role="group" aria-label={&props.name}>
            for (place, toggle) in props.toggles.iter().enumerate() {
                <button
                    ref={if place == 0 { props.first.clone() } else { NodeRef::default() }}
                    type="button"
                    aria-pressed={toggle.is_pressed.to_string()}
                    onclick={&toggle.onclick}
                >
                    <Text text={&toggle.label} />
                </button>
            }
        </div>
    }
}
