use super::button::{Variant, use_button_classes};
use super::icon::{Icon, Symbol};
use super::typography::Text;
use crate::platform::events::closest;
use crate::platform::focus;
use stylist::yew::styled_component;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// Below the button, aligned with its right edge.
    BelowEnd,
    /// Above the button, and centred on it.
    Above,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// The accessible name, if `label` is not enough. It must contain `label`.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub placement: Placement,
    #[prop_or(Variant::Text)]
    pub variant: Variant,
    #[prop_or_default]
    pub class: Classes,
    /// The items: plain links or buttons.
    pub children: Html,
}

/// A button that opens a list. Choosing an item, Esc, a press outside or moving focus out closes
/// it. It is a `<details>` element, so it also works in pages that do not run the program.
/// `--dropdown-width` limits the width of the list.
#[styled_component]
pub fn Dropdown(props: &Props) -> Html {
    let style = css!(
        r#"
        :where(&) {
            position: relative;
        }
        summary {
            display: flex;
        }
        summary::-webkit-details-marker {
            display: none;
        }
        /* A press outside the list hits this, and so toggles the summary. */
        &[open] summary::before {
            position: fixed;
            z-index: 7;
            inset: 0;
            content: "";
            cursor: default;
        }
        /* Either property would make the summary the containing block of its pseudo-element. */
        &[open] summary.button.button {
            translate: none;
            filter: none;
            transition: none;
        }
        .items {
            position: absolute;
            z-index: 8;
            display: grid;
            width: max-content;
            min-width: 176px;
            max-width: min(24rem, var(--dropdown-width, 100vw - 32px));
            padding: var(--space-2);
            border: 1px solid var(--line);
            border-radius: var(--radius-lg);
            background: var(--surface);
            box-shadow: 0 8px 28px var(--shadow);
        }
        .below {
            top: 100%;
            right: 0;
        }
        .above {
            bottom: calc(100% + 6px);
            left: 50%;
            translate: -50%;
        }
        .items > * {
            display: grid;
            align-content: center;
            min-height: var(--touch-size);
            padding: var(--space-1) var(--space-3);
            border-radius: var(--radius-md);
            outline-offset: -3px;
            color: var(--ink);
            font-weight: 700;
            line-height: 1.25;
            text-align: left;
            text-decoration: none;
        }
        .items > button {
            margin-block: 2px;
            background: var(--surface-muted);
        }
        .items > a:hover,
        .items > button:hover,
        .items > [aria-current] {
            background: var(--primary-tint);
        }
        .items > [aria-current] {
            border: 2px solid var(--primary);
        }
        small {
            color: var(--muted);
            font-size: var(--text-sm);
            font-weight: 400;
        }
        "#
    );
    let button_style = use_button_classes(props.variant);
    let summary = use_node_ref();
    let close = Callback::from({
        let summary = summary.clone();
        move |event: Event| {
            if close_details(&event).is_some() {
                focus::move_to(&summary);
            }
        }
    });
    let onescape = close.reform(KeyboardEvent::into);
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => onescape.emit(event),
        "ArrowDown" => _ = focus_adjacent_item(&event, 1),
        "ArrowUp" => _ = focus_adjacent_item(&event, -1),
        _ => {}
    };
    let placement = match props.placement {
        Placement::BelowEnd => "below",
        Placement::Above => "above",
    };
    html! {
        <details
            class={classes!(style, props.class.clone())}
            {onkeydown}
            onfocusout={close_if_focus_left}
        >
            <summary ref={summary} class={button_style} aria-label={props.name.clone()}>
                <Text text={&props.label} />
                <Icon symbol={Symbol::ChevronDown} />
            </summary>
            <div class={classes!("items", placement)} onclick={close.reform(MouseEvent::into)}>
                { props.children.clone() }
            </div>
        </details>
    }
}

/// Closes the dropdown that contains the target of `event`. Returns `None` if it was not open.
fn close_details(event: &Event) -> Option<()> {
    closest(event, "details[open]")?
        .remove_attribute("open")
        .ok()
}

/// Moves focus by `offset` items, wrapping around. From the summary it enters the list at one end.
fn focus_adjacent_item(event: &KeyboardEvent, offset: i32) -> Option<()> {
    let items = closest(event, "details[open]")?
        .query_selector_all("a, button")
        .ok()?;
    event.prevent_default();
    let item_count = items.length() as i32;
    let target = event.target_dyn_into::<Node>();
    let current = (0..item_count).find(|&index| items.item(index as u32) == target);
    let next = current
        .map_or(offset.min(0), |index| index + offset)
        .rem_euclid(item_count);
    items
        .item(next as u32)?
        .unchecked_into::<HtmlElement>()
        .focus()
        .ok()
}

/// Safari does not focus a pressed button or link, so an event with no related target is ignored.
fn close_if_focus_left(event: FocusEvent) {
    let focused = event.related_target().map(JsCast::unchecked_into::<Node>);
    let has_left = |details: Element| focused.is_some() && !details.contains(focused.as_ref());
    if closest(&event, "details").is_some_and(has_left) {
        close_details(&event);
    }
}
