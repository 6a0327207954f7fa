use super::motion::MovingParts;
use stylist::yew::styled_component;
use yew::prelude::*;

// Coordinates are percentages of the jug's box. The tip of the spout is the box's top left corner,
// which `tipping.rs` treats as the lip.
const BODY_PATH: &str =
    "M13 15C14 32 0 52 0 87C0 96 7 100 20 100H80C93 100 100 96 100 87C100 52 86 32 87 15";
const COLLAR_PATH: &str = "M13 15L0 0H90L87 15";
const HANDLE_PATH: &str = "M87 20C124 10 127 56 97 66";
const HIGHLIGHT_PATH: &str = "M22 42Q14 60 14 80";
const BASE_PATH: &str = "M2 94Q50 97 98 94Q94 100 80 100H20Q6 100 2 94";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub parts: MovingParts,
    /// The water level, in thousandths of the jug's height.
    pub share: u32,
    /// Drawn over the water.
    pub children: Html,
}

/// A curved glass jug and its water. `Vessel` sets its size as `--w` and `--h`, and its stroke
/// width as `--wall`. `--rim` colours its outline.
#[styled_component]
pub fn Glass(props: &Props) -> Html {
    let class = css!(
        r#"
        position: absolute;
        inset: 0;
        /* These points approximate BODY_PATH. */
        .inside {
            --body-points:
                13% 15%, 12.4% 23.8%, 10.1% 33.4%, 6.9% 44.2%, 3.6% 56.6%, 1% 70.7%,
                0% 87%, 1.3% 92.8%, 5.1% 96.9%, 11.4% 99.2%, 20% 100%, 80% 100%,
                88.6% 99.2%, 94.9% 96.9%, 98.7% 92.8%, 100% 87%, 99% 70.7%, 96.4% 56.6%,
                93.1% 44.2%, 89.9% 33.4%, 87.6% 23.8%, 87% 15%;
            position: absolute;
            inset: 0;
            overflow: hidden;
            clip-path: polygon(0 0, var(--body-points), 90% 0);
            background: linear-gradient(90deg, var(--glass), transparent 130%),
                linear-gradient(90deg, transparent 50%, var(--glass) 120%);
        }
        /* Makes a tipped jug opaque, because it passes in front of other things. */
        .backing {
            position: absolute;
            inset: 0;
            background: var(--glass-solid);
            opacity: 0;
        }
        /* It is large enough to cover the jug at any rotation. */
        .water {
            --size: calc(var(--w) + var(--h));
            position: absolute;
            inset: 50% auto auto calc(50% - var(--size) / 2);
            width: var(--size);
            height: var(--size);
            transform-origin: top;
            transform: translateY(calc(var(--h) * (0.5 - var(--share) / 1000)));
            background:
                radial-gradient(circle at 56% 14%, #fff6 var(--wall), #fff0 0),
                radial-gradient(circle at 50% 27%, #fff6 calc(var(--wall) * 0.8), #fff0 0),
                radial-gradient(circle at 54% 41%, #fff6 calc(var(--wall) * 1.3), #fff0 0),
                radial-gradient(ellipse 26% 7px at 40% 0, var(--foam) 96%, #fff0),
                linear-gradient(var(--foam) 3px, var(--water) 3px, var(--water-deep) var(--h));
        }
        .trim {
            position: absolute;
            inset: 0;
        }
        svg {
            position: absolute;
            inset: 0;
            width: 100%;
            height: 100%;
            overflow: visible;
            fill: none;
            stroke: var(--rim, var(--glass-edge));
            stroke-width: var(--wall);
            stroke-linecap: round;
            stroke-linejoin: round;
        }
        path {
            vector-effect: non-scaling-stroke;
        }
        .base {
            fill: var(--overlay-weak);
            stroke: none;
        }
        .handle, .handle-core {
            stroke-linecap: butt;
        }
        .handle {
            stroke-width: calc(var(--w) * 0.06 + 2 * var(--wall));
        }
        .handle-core {
            stroke: var(--glass-solid);
            stroke-width: calc(var(--w) * 0.06);
        }
        .highlight {
            stroke: var(--glass-highlight);
            stroke-width: calc(var(--w) * 0.06);
        }
        /* In a PDF, transparent gradients turn dark, and the water is not clipped at a page break.
           */
        @media print {
            .inside {
                contain: strict;
                background: none;
            }
            .water {
                background: var(--water);
            }
        }
        "#
    );
    let parts = &props.parts;
    html! {
        <span ref={&parts.body} {class}>
            <span style={format!("--share:{}", props.share)}>
                <span ref={&parts.inside} class="inside">
                    <i ref={&parts.backing} class="backing" />
                    <i ref={&parts.water} class="water" />
                    { props.children.clone() }
                </span>
            </span>
            <span ref={&parts.trim} class="trim">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="handle" d={HANDLE_PATH} />
                    <path class="handle-core" d={HANDLE_PATH} />
                    <path d={COLLAR_PATH} />
                </svg>
            </span>
            <svg class="wall" viewBox="0 0 100 100" preserveAspectRatio="none">
                <path class="highlight" d={HIGHLIGHT_PATH} />
                <path class="base" d={BASE_PATH} />
                <path d={BODY_PATH} />
            </svg>
        </span>
    }
}

/// Returns the `clip-path` of the jug's interior. `turn` is 0 with the spout on the left, and 1
/// with it on the right.
pub fn format_clip_path(turn: f32) -> String {
    let offset = (10.0 * turn) as u8;
    format!("polygon({offset}% 0,var(--body-points),{}% 0)", 90 + offset)
}
