//! The Fill and Empty buttons of one jug. Both are `--control-height` tall, in a column that is
//! `--column` wide.

use stylist::yew::{styled_component, use_style};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    /// The accessible name.
    pub name: AttrValue,
    /// Whether dropping the dragged jug would press this button.
    pub is_drop_target: bool,
    /// Whether a press would move no water.
    #[prop_or_default]
    pub is_inactive: bool,
    /// For the tap's nozzle, where its stream starts.
    #[prop_or_default]
    pub nozzle: NodeRef,
    pub onclick: Callback<MouseEvent>,
}

#[hook]
fn use_button_classes(props: &Props) -> Classes {
    let style = use_style!(
        r#"
        position: relative;
        flex: none;
        align-self: center;
        width: clamp(var(--touch-size), 88%, var(--control-height) * 1.9);
        height: var(--control-height);
        border: 1px solid transparent;
        border-radius: var(--radius-full);
        font-size: clamp(12px, var(--column) / 4.6, var(--control-height) * 0.38);
        font-weight: 700;
        overflow-wrap: normal;
        &.aimed {
            outline: 3px dashed var(--primary);
            outline-offset: 2px;
        }
        &:active {
            padding-top: 4px;
        }
        @media (hover: hover) {
            &:hover {
                text-decoration: underline;
            }
        }
        "#
    );
    classes!(
        style,
        props.is_drop_target.then_some("aimed"),
        props.is_inactive.then_some("inactive")
    )
}

/// A brass tap on the pipe, whose handle is the Fill button.
#[styled_component]
pub fn Tap(props: &Props) -> Html {
    let style = css!(
        r#"
        max-width: calc(var(--control-height) * 1.6);
        margin-bottom: auto;
        .handle {
            position: absolute;
            inset: 0;
            display: grid;
            place-items: center;
            border-radius: inherit;
            background: linear-gradient(#fff2, #fff0 60%) var(--tap);
            box-shadow: 0 3px var(--tap-edge);
            forced-color-adjust: none;
            color: var(--on-tap);
        }
        &:active .handle {
            translate: 0 2px;
            box-shadow: 0 1px var(--tap-edge);
        }
        /* The pipe's coupling. */
        &::before {
            position: absolute;
            inset: 22% -6px;
            border-radius: 4px;
            background: linear-gradient(var(--brass-light) 30%, var(--brass-dark) 0);
            content: "";
            pointer-events: none;
        }
        svg {
            position: absolute;
            top: calc(100% + var(--nozzle-height) - var(--control-height) * 0.8);
            left: 50%;
            height: 80%;
            translate: -50%;
            fill: var(--brass);
        }
        .highlight {
            fill: var(--brass-light);
        }
        .outlet {
            fill: var(--brass-dark);
        }
        "#
    );
    let button_classes = use_button_classes(props);
    let class = classes!("tap", button_classes, style);
    let content = html! {
        <>
            <svg ref={&props.nozzle} viewBox="-18 0 36 36" aria-hidden="true">
                <path d="M-11 0h22v22q0 5 4 8h-30q4-3 4-8z" />
                <path class="highlight" d="M-7 0h5v30h-5z" />
                <path class="outlet" d="M-14 29h28a3 3 0 0 1 0 7h-28a3 3 0 0 1 0-7z" />
            </svg>
            <span class="handle">{ "Fill" }</span>
        </>
    };
    render_button(props, class, content)
}

#[styled_component]
pub fn EmptyButton(props: &Props) -> Html {
    let style = css!(
        r#"
        background: var(--cream);
        box-shadow: 0 3px var(--shadow);
        color: var(--on-gold);
        &.inactive {
            background: var(--overlay-weak);
            box-shadow: none;
            color: inherit;
            font-weight: 500;
        }
        "#
    );
    let button_classes = use_button_classes(props);
    let class = classes!("drain", button_classes, style);
    render_button(props, class, "Empty".into())
}

/// It is not a tab stop, because the arrow keys fill and empty the selected jug.
fn render_button(props: &Props, class: Classes, content: Html) -> Html {
    html! {
        <button
            ref={&props.node}
            type="button"
            {class}
            tabindex="-1"
            aria-label={&props.name}
            onclick={&props.onclick}
        >
            { content }
        </button>
    }
}
