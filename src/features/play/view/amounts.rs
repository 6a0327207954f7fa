use crate::puzzle::{Position, Puzzle};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub state: Position,
}

/// A decorative miniature of each jug, with its amount.
#[styled_component]
pub fn AmountGauges(Props { puzzle, state }: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
        font-size: var(--text-xs);
        font-weight: 700;
        line-height: 1.2;
        span {
            display: grid;
            justify-items: center;
            min-width: 18px;
        }
        i {
            width: 16px;
            height: 20px;
            border: 1.5px solid var(--glass-edge);
            border-radius: 1px 1px 5px 5px;
            background: linear-gradient(to top, var(--water) var(--level), transparent 0);
            forced-color-adjust: none;
        }
        "#
    );
    let get_percentage =
        |jug| 100 * u64::from(state.of(jug)) / u64::from(puzzle.full().of(jug).max(1));
    html! {
        <div {class} aria-hidden="true" translate="no">
            for jug in puzzle.jugs() {
                <span>
                    <i style={format!("--level:{}%", get_percentage(jug))} />
                    { puzzle.measure().write(state.of(jug)) }
                </span>
            }
        </div>
    }
}
