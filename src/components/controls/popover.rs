use super::button::{Variant, use_button_classes};
use super::icon::{Icon, Symbol};
use super::typography::Text;
use crate::platform::focus;
use crate::platform::listeners::use_captured_event;
use stylist::yew::styled_component;
use web_sys::Node;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// The accessible name, if `label` is not enough. It must contain `label`.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Draws the button as a field that holds a value, and not as an action.
    #[prop_or_default]
    pub is_field: bool,
    #[prop_or_default]
    pub starts_open: bool,
    #[prop_or_default]
    pub class: Classes,
    /// Renders the panel while it is open. Its argument closes the panel.
    pub render: Callback<Callback<()>, Html>,
}

/// A button that opens a panel of controls. Unlike a `Dropdown`, the panel stays open while they
/// are used. It opens below the nearest positioned ancestor, and `--popover-width` sets its width.
#[styled_component]
pub fn Popover(props: &Props) -> Html {
    let style = css!(
        r#"
        display: grid;
        & > .button.field {
            --button-padding: min(var(--space-3), 1.5vw);
            justify-content: space-between;
            border-color: var(--outline);
            background: var(--surface);
            color: var(--ink);
            text-align: left;
        }
        & > .button[aria-expanded="true"] {
            background: var(--primary-tint);
        }
        & > .popover {
            position: absolute;
            z-index: 8;
            top: 100%;
            left: 0;
            display: grid;
            gap: var(--space-3);
            width: min(var(--popover-width, 26rem), 100%);
            max-height: max(10rem, var(--screen-height) - var(--header-height) - 8rem);
            padding: var(--space-4);
            overflow: auto;
            border: 1px solid var(--outline);
            border-radius: var(--radius-lg);
            background: var(--surface);
            box-shadow: 0 8px 28px var(--shadow);
        }
        "#
    );
    let button_style = use_button_classes(Variant::Text);
    let is_open = use_state_eq(|| props.starts_open);
    let root = use_node_ref();
    let button = use_node_ref();
    let close = use_callback(
        (is_open.setter(), button.clone()),
        |(), (is_open, button)| {
            is_open.set(false);
            focus::move_to(button);
        },
    );
    let close_if_outside = use_callback(
        (is_open.setter(), root.clone()),
        |event: Event, (is_open, root)| {
            let target = event.target_dyn_into::<Node>();
            if target.is_some()
                && root
                    .get()
                    .is_some_and(|root| !root.contains(target.as_ref()))
            {
                is_open.set(false);
            }
        },
    );
    use_captured_event("pointerdown", close_if_outside.clone());
    use_captured_event("focusin", close_if_outside);
    let onkeydown = is_open.then(|| {
        let close = close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                event.stop_propagation();
                close.emit(());
            }
        }
    });
    let onclick = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div ref={root} class={classes!(style, props.class.clone())} {onkeydown}>
            <button
                ref={button}
                type="button"
                class={classes!(button_style, props.is_field.then_some("field"))}
                aria-label={props.name.clone()}
                aria-expanded={is_open.to_string()}
                {onclick}
            >
                <Text text={&props.label} />
                if props.is_field {
                    <Icon symbol={Symbol::ChevronDown} />
                }
            </button>
            if *is_open {
                <div class="popover" role="group" aria-label={&props.label}>
                    { props.render.emit(close) }
                </div>
            }
        </div>
    }
}
