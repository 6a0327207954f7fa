use crate::components::controls::{Card, Text};
use crate::features::play::text::review;
use crate::puzzle::Puzzle;
use crate::search::{MoveList, Sum};
use crate::text::puzzle;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// A shortest one.
    pub route: MoveList,
}

/// The target as whole jugs added and taken away, each tied to its moves.
#[styled_component]
pub fn SumBehind(Props { puzzle, route }: &Props) -> Html {
    let class = css!(
        r#"
        .sum {
            font-size: var(--text-lg);
            font-weight: 700;
        }
        dl {
            display: grid;
            grid-template-columns: auto 1fr;
            gap: var(--space-1) var(--space-3);
            font-size: var(--text-sm);
        }
        dt {
            font-weight: 700;
            white-space: nowrap;
        }
        "#
    );
    let sums = Sum::from_path(puzzle, route);
    let sum = match &sums[..] {
        [sum] if puzzle.goal().target().is_some() => sum,
        _ => return Html::default(),
    };
    html! {
        <Card {class} title="The solution as a sum">
            <p class="sum" translate="no">{ puzzle::sum(puzzle, sum) }</p>
            <dl>
                for (jug, times) in sum.terms() {
                    <dt translate="no">{ puzzle::term(puzzle, jug, times) }</dt>
                    <dd><Text text={review::term(puzzle, route, jug, times)} /></dd>
                }
            </dl>
        </Card>
    }
}
