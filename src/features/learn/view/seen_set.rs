use crate::components::controls::Text;
use crate::features::learn::text::narration;
use crate::search::stepwise::Machine;
use crate::text::unbroken;
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::Element;
use yew::prelude::*;

/// A larger seen set is truncated to its newest entries.
const MAX_LISTED_COUNT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
}

/// Scrolls to its newest entry.
#[styled_component]
pub fn SeenSet(Props { machine }: &Props) -> Html {
    let class = css!(
        r#"
        height: var(--seen-height, 3.3em);
        padding: 2px var(--space-2);
        contain: strict;
        overflow: auto;
        border: 1px solid transparent;
        border-radius: var(--space-2);
        background: var(--surface-muted);
        font-size: var(--entry-text, var(--text-sm));
        font-weight: 700;
        line-height: 1.45;
        @media (min-width: 60rem) {
            height: var(--seen-height, 4.75em);
        }
        "#
    );
    let newest = &machine.seen[machine.seen.len().saturating_sub(MAX_LISTED_COUNT)..];
    let names: Vec<String> = newest
        .iter()
        .map(|&state| unbroken(machine.space.get_name(state)))
        .collect();
    let list = use_node_ref();
    use_effect_with(names.last().cloned(), {
        let list = list.clone();
        move |_| {
            if let Some(list) = list.cast::<Element>() {
                list.set_scroll_top(list.scroll_height());
            }
        }
    });
    html! {
        <>
            <h2 class="caption">
                <Text text={narration::format_seen_heading(machine, MAX_LISTED_COUNT)} />
            </h2>
            if machine.search.has_seen_set() {
                <p
                    ref={list}
                    {class}
                    tabindex="0"
                    role="group"
                    aria-label="Seen set"
                    data-scrolls=""
                    translate="no"
                >
                    { names.join(" ") }
                </p>
            }
        </>
    }
}
