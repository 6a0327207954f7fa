use super::motion::MovingParts;
use super::outline::{BODY_PATH, format_clip_path};
use stylist::yew::styled_component;
use yew::prelude::*;

// Coordinates are percentages of the jug's box. The tip of the spout is the box's top left corner,
// which `tipping.rs` treats as the lip.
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
    // stylist rebuilds a style that has an interpolation on every render, so this one is separate.
    let clip = css!("clip-path: ${path};", path = format_clip_path(0.0));
    let class = css!(
        r#"
        position: absolute;
        inset: 0;
        .inside {
            position: absolute;
            inset: 0;
            overflow: hidden;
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
                <span ref={&parts.inside} class={classes!("inside", clip)}>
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
                <path d={BODY_PATH.as_str()} />
            </svg>
        </span>
    }
}
