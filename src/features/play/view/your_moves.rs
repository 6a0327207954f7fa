use super::amounts::AmountGauges;
use super::chart::Chart;
use crate::components::controls::{Button, Text, Unseen, Variant};
use crate::features::play::text::review;
use crate::game::Round;
use crate::puzzle::{Puzzle, Step};
use crate::text::number;
use crate::text::puzzle::instruction;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Practice has no budget, so its review lists only the last so many moves.
const LISTED: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: Round,
    /// With how many moves to keep.
    pub onretry: Callback<usize>,
}

#[styled_component]
pub fn YourMoves(Props { round, onretry }: &Props) -> Html {
    let class = css!("font-size: var(--text-sm);");
    if round.steps().is_empty() {
        return html! { <Text text={review::NO_MOVES} /> };
    }
    let made = round.steps().len();
    let listed = made.saturating_sub(LISTED)..made;
    let has_waste = listed.clone().any(|index| round.cost(index) > 0);
    html! {
        <>
            if has_waste {
                <Text text="Shortest from here, after each move" class="caption" />
                <Chart round={round.clone()} first={listed.start} />
            }
            <ol {class}>
                for index in listed {
                    <ReviewedMove
                        {index}
                        puzzle={round.puzzle().clone()}
                        step={round.steps()[index]}
                        cost={round.cost(index)}
                        remark={review::remark(round, index)}
                        {onretry}
                    />
                }
            </ol>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ReviewedMoveProps {
    /// How many moves came before it.
    index: usize,
    puzzle: Puzzle,
    step: Step,
    /// How many moves it wasted.
    cost: u32,
    remark: AttrValue,
    onretry: Callback<usize>,
}

#[styled_component]
fn ReviewedMove(props: &ReviewedMoveProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        grid-template-columns: auto 1fr fit-content(45%);
        align-items: center;
        gap: 0 var(--space-3);
        padding: var(--space-2);
        border-top: 1px solid var(--line);
        &:not([data-cost="0"]) {
            background: var(--danger-tint);
        }
        .remark {
            grid-column: 2 / 4;
            padding-top: var(--space-1);
            color: var(--danger);
        }
        .remark::before {
            content: "◆ ";
            content: "◆ " / "";
        }
        .retry {
            grid-column: 1 / 4;
            justify-self: end;
        }
        "#
    );
    let &ReviewedMoveProps {
        index, step, cost, ..
    } = props;
    let puzzle = &props.puzzle;
    html! {
        <li {class} data-testid="review-move" data-cost={cost.to_string()}>
            <b translate="no">{ number(index as u64 + 1) }</b>
            <Text text={instruction(puzzle, step.mv)} />
            <Unseen text={format!(" {} ", puzzle.format_state(&step.position))} />
            <AmountGauges puzzle={puzzle.clone()} state={step.position} />
            if cost > 0 {
                <Text text={&props.remark} class="remark" />
                <Button
                    label="Retry from here"
                    name={review::retry_from(index)}
                    variant={Variant::Text}
                    class="retry"
                    onclick={props.onretry.reform(move |_| index)}
                />
            }
        </li>
    }
}
