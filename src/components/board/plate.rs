//! The part of the counter that a jug stands on, with its figures.

use crate::components::stage::{Amount, Scene};
use crate::puzzle::{Jug, Position};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub jug: Jug,
    /// The amounts before any water that is still in the air.
    pub landed: Position,
    /// The amount that the goal asks of this jug in particular.
    pub wanted: Option<u64>,
    pub is_held: bool,
    pub has_tick: bool,
}

/// It is `--plate` tall. Any sign has the colour of the jug's `--rim`.
#[styled_component]
pub fn Plate(props: &Props) -> Html {
    let style = css!(
        r#"
        position: relative;
        display: grid;
        place-items: center;
        align-content: start;
        gap: 1px;
        height: var(--plate);
        padding-top: calc(var(--figures) - var(--amount-size) - 7px);
        container-type: inline-size;
        .figures {
            display: flex;
            align-items: center;
            gap: 3px;
            pointer-events: auto;
        }
        .figures > * {
            flex: none;
            max-width: 100cqi;
        }
        .sign {
            width: 18px;
            border-radius: 50%;
            background: var(--rim);
            color: var(--surface);
            font-size: 12px;
            line-height: 18px;
            forced-color-adjust: none;
        }
        "#
    );
    let &Props { scene, jug, .. } = props;
    html! {
        <span class={style} aria-hidden="true" translate="no">
            <span class="figures">
                <Amount {scene} {jug} shown={props.landed.of(jug)} />
                if props.is_held {
                    <span class="sign">{ "◆" }</span>
                }
            </span>
            if let Some(wanted) = props.wanted {
                <WantedTag amount={scene.measure.write(wanted)} is_met={props.has_tick} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct WantedTagProps {
    amount: AttrValue,
    is_met: bool,
}

/// It stands under the jug and not on it, where it would hide a small one.
#[styled_component]
fn WantedTag(WantedTagProps { amount, is_met }: &WantedTagProps) -> Html {
    let style = css!(
        r#"
        padding: 0 7px;
        border: 1px solid var(--on-gold);
        border-radius: 1em;
        background: var(--gold);
        color: var(--on-gold);
        font-size: 14px;
        font-weight: 800;
        font-style: normal;
        line-height: 18px;
        white-space: nowrap;
        &::after {
            content: "★ " attr(data-amount);
        }
        &.met {
            border-color: var(--success);
            background: var(--success);
            color: var(--surface);
            forced-color-adjust: none;
        }
        &.met::after {
            content: "✓ " attr(data-amount);
        }
        /* A short screen has no row for it, so it overlaps the edge of the counter. */
        @media (max-height: 40rem) {
            position: absolute;
            top: -7px;
            z-index: 3;
        }
        "#
    );
    let class = classes!("wanted", style, is_met.then_some("met"));
    html! { <i {class} data-amount={amount} /> }
}
