use crate::components::controls::{Dropdown, DropdownContent};
use crate::features::learn::state::setup::Action;
use crate::features::learn::text::{searches, visualizer};
use crate::search::stepwise::Algorithm;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub algorithm: Algorithm,
    pub dispatch: Callback<Action>,
}

#[styled_component]
pub fn AlgorithmMenu(
    Props {
        algorithm,
        dispatch,
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        div.popover {
            gap: 0;
            padding: var(--space-2);
        }
        .option {
            display: grid;
            min-height: var(--touch-size);
            padding: var(--space-1) var(--space-3);
            border: 2px solid transparent;
            border-radius: var(--radius-md);
            outline-offset: -3px;
            text-align: left;
        }
        .option:hover {
            background: var(--surface-muted);
        }
        .option[aria-current] {
            border-color: var(--primary);
            background: var(--primary-tint);
        }
        @media (forced-colors: active) {
            .option:not([aria-current]) {
                border-color: Canvas;
            }
        }
        "#
    );
    let selected = *algorithm;
    let dispatch = dispatch.clone();
    let render = move |close: Callback<()>| {
        let onchoose = dispatch.reform(move |algorithm| {
            close.emit(());
            Action::ChooseAlgorithm(algorithm)
        });
        html! {
            for algorithm in Algorithm::ALL {
                <button
                    type="button"
                    class="option"
                    aria-current={(algorithm == selected).then_some("true")}
                    onclick={onchoose.reform(move |_| algorithm)}
                >
                    <b>{ searches::format_algorithm(algorithm) }</b>
                    <span class="note">{ visualizer::describe_algorithm(algorithm) }</span>
                </button>
            }
        }
    };
    let label = searches::format_algorithm(selected);
    let name = format!("Algorithm: {label}");
    let content = DropdownContent::Panel(render.into());
    html! { <Dropdown {name} {label} is_field=true has_arrow_keys=true {class} {content} /> }
}
