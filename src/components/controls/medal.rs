use stylist::yew::styled_component;
use yew::prelude::*;

/// A decorative gold medal, 1em tall.
#[styled_component]
pub fn Medal() -> Html {
    let class = css!(
        r#"
        flex: none;
        width: 1em;
        height: 1em;
        fill: var(--gold);
        stroke: var(--gold-edge);
        stroke-width: 2;
        stroke-linejoin: round;
        .ribbon {
            fill: var(--tap);
            stroke: none;
        }
        .drop {
            fill: var(--cream);
        }
        "#
    );
    html! {
        <svg class={classes!("medal", class)} viewBox="0 0 64 64" aria-hidden="true">
            <path class="ribbon" d="M18 36L8 58l11-2 6 8 7-18 7 18 6-8 11 2-10-22z" />
            <circle cx="32" cy="25" r="24" />
            <circle cx="32" cy="25" r="18" />
            <path class="drop" d="M32 12c-3 6-8 9-8 15a8 8 0 0 0 16 0c0-6-5-9-8-15z" />
        </svg>
    }
}
