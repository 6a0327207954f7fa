use super::context::use_board;
use super::text::ruler;
use crate::game::{AnalyzedPuzzle, Mark};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// A longer ruler wraps onto further rows.
pub const MAX_RULER_LENGTH_PER_ROW: u64 = 18;

/// In a narrow container, a longer ruler staggers its labels.
const MAX_UNSTAGGERED_LENGTH: u64 = 13;

#[component]
pub fn Ruler() -> Html {
    let state = use_board().state;
    let round = state.round();
    html! {
        if round.has_ruler() {
            <Scale analyzed_puzzle={round.analyzed_puzzle()} is_hidden={!round.shows_ruler()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    analyzed_puzzle: Rc<AnalyzedPuzzle>,
    /// It keeps its height, so that the jugs do not move.
    is_hidden: bool,
}

/// It does not subscribe to the board, so a move does not render it again.
#[styled_component]
fn Scale(
    Props {
        analyzed_puzzle,
        is_hidden,
    }: &Props,
) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        container-type: inline-size;
        color: var(--muted);
        font-size: clamp(var(--text-xs), 52vw / var(--length), var(--text-sm));
        line-height: 1.4;
        &.hidden {
            visibility: hidden;
        }
        &.wraps {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(calc(var(--digits) * 0.6em + 1.6em),
                1fr));
        }
        & > span {
            display: flex;
            flex: 1 1 0;
            justify-content: center;
            min-width: max-content;
            padding: 8px 1px 0;
            background: linear-gradient(var(--diagram-line) 0 0) top / 2px 6px no-repeat;
        }
        b {
            white-space: nowrap;
            letter-spacing: -0.04em;
        }
        [data-possible="false"] b {
            font-weight: 400;
            text-decoration: line-through;
        }
        .starred b {
            display: flex;
            flex-direction: row-reverse;
            padding-inline: 0.3em;
            border: 1px solid transparent;
            border-radius: var(--radius-sm);
            background: var(--gold);
            color: var(--on-gold);
            line-height: 1.3;
        }
        i {
            font-style: normal;
        }
        /* The labels would touch, so every other one is lowered. */
        @container (min-width: 16rem) and (max-width: 19.5rem) {
            &.long > span {
                min-width: 0;
                padding-top: 5px;
                background-size: 2px 4px;
            }
            &.long > span:nth-child(even) {
                padding-top: 18px;
                background-size: 2px 17px;
            }
            &.long b {
                flex: none;
                align-self: start;
                line-height: 1.1;
            }
        }
        "#
    );
    let AnalyzedPuzzle { puzzle, ruler, .. } = &**analyzed_puzzle;
    let measure = puzzle.measure();
    let layout = if measure.decimals > 0 || ruler.length > MAX_RULER_LENGTH_PER_ROW {
        Some("wraps")
    } else {
        (ruler.length > MAX_UNSTAGGERED_LENGTH).then_some("long")
    };
    let digits = ruler
        .marks()
        .map(|mark| measure.write(mark.litres).len())
        .fold(1, usize::max);
    let goal = puzzle.goal();
    let is_target = |litres| {
        goal.target() == Some(litres)
            || puzzle
                .jugs()
                .any(|jug| goal.get_required_amount(jug) == Some(litres))
    };
    html! {
        <div
            class={classes!("scale", style, layout, is_hidden.then_some("hidden"))}
            style={format!("--digits:{digits};--length:{}", ruler.length.max(1))}
            role="img"
            aria-label={format!("Ruler. {}", ruler::spoken(analyzed_puzzle))}
            title={ruler::reason(analyzed_puzzle)}
            translate="no"
        >
            for Mark { litres, is_possible } in ruler.marks() {
                <span
                    class={is_target(litres).then_some("starred")}
                    data-testid="ruler-mark"
                    data-possible={is_possible.to_string()}
                >
                    <b>
                        { measure.write(litres) }
                        if is_target(litres) {
                            <i>{ "★" }</i>
                        }
                    </b>
                </span>
            }
        </div>
    }
}
