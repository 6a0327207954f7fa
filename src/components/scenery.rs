//! The sky and the landscape behind a board or a chapter of the map.

use crate::game::journey::Scenery;
use stylist::yew::styled_component;
use yew::prelude::*;

/// With tiles of 200 units or more, this many fill the `viewBox`.
const TILE_COUNT: usize = 12;
const HILLS_TILE: &str = "q75-30 150 0t150 0";

/// Each star is a zero-length line with a round cap.
const SMALL_STARS_PATH: &str = "M2 70h0M9 8h0M15 52h0M21 24h0M28 78h0M37 12h0M44 46h0M53 20h0\
    M61 66h0M69 6h0M74 40h0M83 72h0M88 14h0M97 50h0";
const LARGE_STARS_PATH: &str = "M13 16h0M31 38h0M57 4h0M79 22h0M93 33h0";

/// Returns an inline style that sets an element's background to the sky of `scenery`.
pub fn format_sky_style(scenery: Scenery) -> String {
    format!(
        "background-image:linear-gradient(hsl({} var(--sky-tone)),hsl({} var(--horizon-tone)) 75%)",
        format_hue(scenery.sky_hue, scenery),
        format_hue(scenery.horizon_hue, scenery)
    )
}

/// Returns a CSS expression for `day_hue` in the light theme, and the night hue in the dark one.
fn format_hue(day_hue: u16, scenery: Scenery) -> String {
    format!(
        "calc({day_hue} + ({} - {day_hue}) * var(--night))",
        scenery.night_hue
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scenery: Scenery,
}

/// Clouds or a night sky, the scenery's silhouette and a row of hills. It fills the nearest
/// positioned ancestor, except for `--landscape-bottom` at the bottom.
#[styled_component]
pub fn Landscape(&Props { scenery }: &Props) -> Html {
    let class = css!(
        r#"
        position: absolute;
        inset: 0 0 var(--landscape-bottom, 0px);
        overflow: hidden;
        pointer-events: none;
        svg {
            position: absolute;
        }
        .land {
            bottom: -1px;
            width: 100%;
            height: min(64%, 62vw, 22rem);
            overflow: visible;
        }
        .night-stars {
            top: 18%;
            width: 100%;
            height: 42%;
            overflow: visible;
            stroke: var(--starlight);
            stroke-linecap: round;
            opacity: 0.7;
        }
        .night-stars path {
            vector-effect: non-scaling-stroke;
        }
        .moon {
            top: 30%;
            left: 4%;
            width: clamp(26px, 3.4vw, 56px);
            fill: var(--starlight);
            opacity: 0.85;
        }
        .far {
            fill: hsl(var(--land-hue) var(--far-tone));
        }
        .near {
            fill: hsl(var(--land-hue) var(--near-tone));
        }
        .cloud {
            top: 38%;
            left: 3%;
            width: clamp(64px, 7vw, 130px);
            fill: var(--cloud);
        }
        .cloud + .cloud {
            top: 28%;
            left: 84%;
            scale: 0.7;
        }
        @media print, (forced-colors: active) {
            display: none;
        }
        "#
    );
    let format_skyline = |y: u8, tile: &str| format!("M0 {y}{}V200H0z", tile.repeat(TILE_COUNT));
    html! {
        <div
            {class}
            style={format!("--land-hue:{}", format_hue(scenery.land_hue, scenery))}
            aria-hidden="true"
        >
            for _ in 0..2 {
                <svg class="cloud" viewBox="-12 -42 72 42">
                    <path d="M0 0a12 12 0 0 1 4-23a17 17 0 0 1 32-4a14 14 0 0 1 8 27z" />
                </svg>
            }
            <svg class="night-stars" viewBox="0 0 100 100" preserveAspectRatio="none">
                <path d={SMALL_STARS_PATH} stroke-width="1.5" />
                <path d={LARGE_STARS_PATH} stroke-width="3" />
            </svg>
            <svg class="moon" viewBox="0 0 24 24">
                <path d="M10 1a11 11 0 1 0 13 14A10 10 0 0 1 10 1z" />
            </svg>
            <svg class="land" viewBox="0 0 2400 200" preserveAspectRatio="xMidYMax slice">
                <path class="far" d={format_skyline(124, scenery.silhouette)} />
                <path class="near" d={format_skyline(164, HILLS_TILE)} />
            </svg>
        </div>
    }
}
