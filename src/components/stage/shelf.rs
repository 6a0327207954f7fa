use super::amount::Amount;
use super::places::use_places;
use super::scene::Scene;
use super::vessel::Vessel;
use crate::puzzle::{Jug, Position};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// The amounts to show until the water of the scene's move has landed.
    #[prop_or_default]
    pub landed: Option<Position>,
}

/// The jugs in a row, to look at only. Whatever shows them says the amounts in words too,
/// and may size them with `--jug-height`.
#[styled_component]
pub fn Shelf(&Props { scene, landed }: &Props) -> Html {
    let style = css!(
        r#"
        --tall: var(--jug-height, 92px);
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
        align-items: end;
        gap: var(--space-2) 0;
        padding: calc(var(--tall) / 2) max(var(--space-1), 50% - var(--jugs) * 4.375rem) var(--space-1);
        overflow: hidden;
        border-radius: var(--radius-md);
        background: linear-gradient(hsl(200 var(--sky-tone)), hsl(200 var(--horizon-tone)));
        text-align: center;
        & > div {
            display: grid;
            gap: var(--space-1);
            container-type: inline-size;
        }
        & > div > * {
            --wide: min(64cqi, var(--tall) * 0.62);
        }
        "#
    );
    let places = use_places();
    let jugs = scene.full.len() as Jug;
    // Jugs run on to a second row rather than shrink a long amount past reading.
    let least = (10 + 9 * scene.digits()).max(36);
    html! {
        <div
            ref={&places.stage}
            class={classes!("shelf", style)}
            style={format!("--jugs:{jugs};--least:{least}px")}
            aria-hidden="true"
        >
            for jug in 0..jugs {
                <div ref={&places.columns[usize::from(jug)]}>
                    <Vessel {scene} {jug} places={places.clone()} />
                    <Amount {scene} {jug} shown={landed.map(|landed| landed.of(jug))} />
                </div>
            }
        </div>
    }
}
