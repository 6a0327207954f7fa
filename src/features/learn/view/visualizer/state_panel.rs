use crate::components::controls::{Card, Text};
use crate::features::learn::text::narration;
use crate::features::learn::view::frontier::Frontier;
use crate::features::learn::view::seen_set::SeenSet;
use crate::search::stepwise::Machine;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
    pub marks_next: bool,
}

/// The current state, the frontier and the seen set. Its height is the same at every step.
#[styled_component]
pub fn StatePanel(
    Props {
        machine,
        marks_next,
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        --card-gap: 2px;
        --seen-height: 3.2em;
        .current {
            display: flex;
            flex-wrap: wrap;
            align-items: baseline;
            gap: 0 var(--space-2);
            line-height: 1.2;
        }
        .counters {
            margin-left: auto;
        }
        .frontier {
            height: 3.4rem;
        }
        h2 {
            font-size: var(--text-xs);
        }
        @media (min-width: 60rem) and (min-height: 40rem) {
            .frontier {
                height: calc(2rem + 3 * var(--entry-text));
            }
            .frontier .entry {
                padding: 0.05em 0.3em;
                border-radius: 0.2em;
            }
            .frontier h2, h2 {
                font-size: var(--text-sm);
            }
        }
        "#
    );
    html! {
        <Card {class}>
            <p class="current">
                <span class="caption">{ "Current" }</span>
                <b data-testid="current" translate="no">{ narration::get_current_name(machine) }</b>
                <Text class="note counters" text={narration::format_counters(machine)} />
            </p>
            <Frontier class="frontier" {machine} marks_next={*marks_next} is_wrapped=true />
            <SeenSet {machine} />
        </Card>
    }
}
