use super::scene::Scene;
use crate::puzzle::{Jug, Litres};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub jug: Jug,
    /// An amount to draw in place of the true one, until the water catches up.
    #[prop_or_default]
    pub shown: Option<Litres>,
}

/// `3/5`. It shrinks to fit its column, which must be a container, and so never breaks inside a
/// number. `--amount-size` sets its largest font size.
#[styled_component]
pub fn Amount(&Props { scene, jug, shown }: &Props) -> Html {
    let style = css!(
        r#"
        --largest: var(--amount-size, 1.35rem);
        --figure: clamp(var(--min-text), 175cqi / var(--digits), var(--largest));
        color: var(--ink);
        font-size: max(var(--min-text), min(var(--figure), var(--largest) * 0.62));
        font-weight: 500;
        line-height: 1.15;
        font-variant-numeric: tabular-nums;
        overflow-wrap: normal;
        b {
            font-size: var(--figure);
            font-weight: 800;
        }
        .slash {
            margin-inline: 0.2em;
        }
        &.two-lines {
            --figure: clamp(var(--min-text), 140cqi / var(--digits), var(--largest));
            --largest: 17px;
            line-height: 1;
        }
        &.long {
            --largest: 13px;
        }
        /* The font is sized for two lines, so even a short amount must not share its line. */
        &.two-lines b {
            display: inline-block;
            width: 100%;
        }
        &.two-lines .slash {
            margin: 0;
        }
        b[data-shown] {
            font-size: 0;
        }
        b[data-shown]::before {
            content: attr(data-shown);
            font-size: var(--figure);
        }
        "#
    );
    let digits = scene.digits();
    let has_two_lines = digits > 3;
    let room = if has_two_lines {
        digits + 1
    } else {
        2 * digits + 1
    };
    let amount = scene.position.of(jug);
    let stand_in = match shown {
        Some(shown) if shown != amount => Some(scene.measure.write(shown)),
        _ => None,
    };
    let class = classes!(
        style,
        has_two_lines.then_some("two-lines"),
        (digits > 6).then_some("long")
    );
    html! {
        <span
            {class}
            style={format!("--digits:{room}")}
            translate="no"
        >
            <b data-shown={stand_in}>{ scene.measure.write(amount) }</b>
            <wbr />
            <span class="slash">{ "/" }</span>
            { scene.measure.write(scene.full.of(jug)) }
        </span>
    }
}
