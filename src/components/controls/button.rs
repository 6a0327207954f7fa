//! Buttons, and links styled as buttons. `--button-padding` sets their inline padding, and
//! `--button-text` their font size.

use super::icon::{Icon, Symbol};
use super::typography::Text;
use crate::platform::repeats;
use crate::router::Route;
use stylist::yew::use_style;
use yew::prelude::*;

/// A screen has at most one `Primary` button.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Tinted,
    Primary,
    Text,
}

#[hook]
pub(super) fn use_button_classes(variant: Variant) -> Classes {
    let style = use_style!(
        r#"
        display: inline-flex;
        align-items: center;
        justify-content: center;
        gap: 0.3em;
        min-width: var(--touch-size);
        min-height: var(--touch-size);
        padding: 0 var(--button-padding, var(--space-4));
        /* Forced colours make this border visible. */
        border: 1px solid transparent;
        border-radius: var(--radius-md);
        background: var(--primary-tint);
        color: var(--primary);
        font-size: var(--button-text, var(--text-md));
        font-weight: 700;
        line-height: 1.15;
        text-align: center;
        text-decoration: none;
        cursor: pointer;
        transition: translate 0.08s;
        &:active {
            translate: 0 2px;
        }
        &:has(:focus-visible) {
            outline: 3px solid var(--primary);
            outline-offset: 2px;
        }
        &.primary {
            background: var(--primary);
            box-shadow: 0 3px var(--primary-edge);
            color: var(--on-primary);
            forced-color-adjust: none;
        }
        &.primary:active {
            box-shadow: 0 1px var(--primary-edge);
        }
        &.text {
            padding-inline: var(--button-padding, var(--space-3));
            background: none;
        }
        @media (hover: hover) {
            &:hover {
                filter: saturate(1.4);
            }
            &.text:hover {
                background: var(--primary-tint);
            }
        }
        @media (max-width: 22rem) {
            font-size: var(--text-sm);
        }
        "#
    );
    let modifier = match variant {
        Variant::Tinted => None,
        Variant::Primary => Some("primary"),
        Variant::Text => Some("text"),
    };
    classes!("button", style, modifier)
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub variant: Variant,
    #[prop_or_default]
    pub class: Classes,
    /// A fuller name for screen readers. It must contain the label's words.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Whether a held Enter presses it again and again.
    #[prop_or_default]
    pub repeats: bool,
    /// Whether it hands something out of the app, of which a double click should give one copy.
    #[prop_or_default]
    pub sends_out: bool,
    /// Set for a button that shows and hides content.
    #[prop_or_default]
    pub is_expanded: Option<bool>,
    /// An icon before the label.
    #[prop_or_default]
    pub symbol: Option<Symbol>,
    #[prop_or_default]
    pub onblur: Option<Callback<FocusEvent>>,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let style = use_button_classes(props.variant);
    let sends_out = props.sends_out;
    let onpress = props.onclick.clone();
    let onclick = move |click: MouseEvent| {
        if !(sends_out && repeats::is_repeated_click(&click)) {
            onpress.emit(click);
        }
    };
    html! {
        <button
            ref={&props.node}
            type="button"
            class={classes!(style, props.class.clone())}
            {onclick}
            onblur={props.onblur.clone()}
            aria-label={props.name.clone()}
            aria-expanded={props.is_expanded.map(|is_expanded| is_expanded.to_string())}
            data-repeats={props.repeats.then_some("")}
            data-testid={props.test_id}
        >
            if let Some(symbol) = props.symbol {
                <Icon {symbol} />
            }
            <Text text={&props.label} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct NewBoardButtonProps {
    #[prop_or_default]
    pub variant: Variant,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn NewBoardButton(NewBoardButtonProps { variant, onclick }: &NewBoardButtonProps) -> Html {
    html! { <Button label="New board" variant={*variant} test_id="new-board" {onclick} /> }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub to: Route,
    pub label: AttrValue,
    #[prop_or_default]
    pub variant: Variant,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Link(
    LinkProps {
        to,
        label,
        variant,
        node,
    }: &LinkProps,
) -> Html {
    let class = use_button_classes(*variant);
    html! {
        <a ref={node} {class} href={to.href()}>
            <Text text={label} />
        </a>
    }
}
