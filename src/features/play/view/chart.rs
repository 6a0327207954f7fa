use crate::components::controls::{Point, SvgText};
use crate::features::play::text::review;
use crate::game::Round;
use stylist::yew::styled_component;
use yew::prelude::*;

/// With more points than this there is no room for their values.
const LABELLED: usize = 20;

/// The area that the points are plotted in. Zero is at the bottom.
const LEFT: i32 = 12;
const WIDTH: i32 = 296;
const BOTTOM: i32 = 80;
const HEIGHT: i32 = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: Round,
    /// How many moves come before those shown.
    pub first: usize,
}

/// "Shortest from here" after each move. A move that wasted something is a diamond, not a dot.
#[styled_component]
pub fn Chart(Props { round, first }: &Props) -> Html {
    let class = css!(
        r#"
        width: 100%;
        max-height: 8rem;
        fill: var(--primary);
        font-size: 14px;
        text-anchor: middle;
        polyline {
            fill: none;
            stroke: var(--outline);
            stroke-width: 1.5;
        }
        .zero {
            stroke: var(--success);
            stroke-dasharray: 2 4;
        }
        .value {
            fill: var(--muted);
        }
        .wasted {
            fill: var(--danger);
        }
        "#
    );
    let values: Vec<u32> = (*first..=round.steps().len())
        .map(|made| round.get_distance_after(made).unwrap_or(0))
        .collect();
    let points = plot(&values);
    let line: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let is_wasted = |index| index > 0 && round.cost(first + index - 1) > 0;
    html! {
        <svg {class} viewBox="0 0 320 90" role="img" aria-label={review::chart(&values)}>
            <path class="zero" d={format!("M0 {BOTTOM}H320")} />
            <polyline points={line} />
            for (index, &(x, y)) in points.iter().enumerate() {
                if is_wasted(index) {
                    <path class="wasted" d={format!("M{x} {y}m0-6 6 6-6 6-6-6z")} />
                } else {
                    <circle cx={x.to_string()} cy={y.to_string()} r="3.5" />
                }
                if values.len() <= LABELLED {
                    <SvgText class="value" text={values[index].to_string()} at={(x, y - 9)} />
                }
            }
        </svg>
    }
}

fn plot(values: &[u32]) -> Vec<Point> {
    let highest = values.iter().copied().fold(1, u32::max) as i32;
    let gaps = values.len() as i32 - 1;
    let mut points = Vec::new();
    for (index, &value) in (0..).zip(values) {
        let x = LEFT + WIDTH * index / gaps;
        let y = BOTTOM - HEIGHT * value as i32 / highest;
        points.push((x, y));
    }
    points
}
