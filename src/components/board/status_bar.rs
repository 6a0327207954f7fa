use super::context::use_board;
use super::text::status;
use crate::components::controls::Text;
use crate::text::number;
use std::cmp::Ordering;
use stylist::yew::styled_component;
use yew::prelude::*;

/// The goal and the counters. After the round only screen readers get the counters, because the
/// result panel shows the figures.
#[styled_component]
pub fn StatusBar() -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: center;
        gap: 4px var(--space-4);
        font-size: var(--text-sm);
        line-height: 1.2;
        font-variant-numeric: tabular-nums;
        text-align: center;
        .goal {
            flex-basis: 100%;
        }
        .counters:not(.unseen) {
            display: contents;
        }
        .counter {
            display: grid;
            align-content: start;
        }
        .counter.shortest {
            min-height: 2.2rem;
        }
        /* The height is reserved for the line that a hint adds. */
        .with-par .counter {
            min-height: 3.1em;
        }
        /* The width is reserved for the longest trend, so that the counters do not shift. */
        .counter.shortest {
            min-width: min(10.5em, 100%);
        }
        .counter b {
            font-size: var(--text-lg);
            font-weight: 800;
            line-height: 1;
        }
        .counter .main {
            font-size: var(--text-xl);
        }
        small {
            font-size: var(--text-xs);
            font-weight: 700;
        }
        .counter .par b {
            font-size: inherit;
        }
        .helped {
            color: var(--success);
        }
        .hindered {
            color: var(--danger);
        }
        @media (min-width: 60rem) and (min-height: 30.01rem) {
            display: grid;
            grid-template-columns: 1fr auto 1fr;
            align-items: center;
            gap: var(--space-5);
            font-size: var(--text-md);
            .goal {
                grid-area: 1 / 2;
            }
            .counter {
                grid-row: 1;
                justify-self: start;
                margin-inline: var(--space-4);
            }
            .counter:first-child {
                justify-self: end;
            }
            .counter.shortest {
                align-content: center;
                text-align: left;
            }
            .counter .main {
                font-size: 2.25rem;
            }
            small {
                font-size: var(--text-sm);
            }
        }
        @media (max-height: 40rem) {
            .counter .main {
                font-size: 1.5rem;
            }
        }
        /* On a short phone the counters are beside the goal, to leave their row for the notices. */
        @media (max-width: 35rem) and (max-height: 40rem), (max-height: 30rem) {
            align-items: center;
            gap: 0 var(--space-1);
            .goal {
                flex: 1 1 7.5rem;
                /* Two lines are no taller than the counters, whose width can change. */
                font-size: min(var(--text-lg), 7.5vw);
                line-height: 1.05;
            }
            .counters:not(.unseen) {
                display: grid;
                align-content: start;
                line-height: 1.1;
                text-align: left;
            }
            .counters.with-par:not(.unseen) {
                align-content: center;
                min-width: min(10.5em, 100%);
                min-height: 4.2rem;
            }
            .counters .counter {
                min-height: 0;
            }
            .counters:not(.with-par) .shortest {
                min-height: 1.9rem;
            }
            .counter b {
                font-size: var(--text-md);
            }
            .counter .main {
                font-size: var(--text-lg);
            }
        }
        "#
    );
    let state = use_board().state;
    let session = &state.session;
    let round = state.round();
    let rules = round.rules();
    let shows_result = state.shows_result();
    let format_distance = |is_known: bool, distance: Option<u32>| match distance {
        _ if !is_known => "?".to_owned(),
        Some(moves) => number(moves.into()),
        None => "none".into(),
    };
    let par = format_distance(
        !rules.hides_par || shows_result,
        round.analyzed_puzzle().get_fewest_moves(),
    );
    let shortest = format_distance(session.shows_shortest(), round.get_distance());

    // Before a level's first move, "Shortest from here" would repeat "Best possible". The winning
    // move reveals it in `session`, but must not change the layout while it is animated.
    let is_shortest_visible = if rules.has_par {
        round.was_helped() && !rules.hides_answer && !round.steps().is_empty()
    } else {
        !session.hides_shortest
    };
    let (count, label, test_id) = match round.get_moves_left() {
        Some(left) => (left, "left", Some("moves-left")),
        None => (round.steps().len() as u32, "made", None),
    };
    let counters_class = classes!(
        "counters",
        rules.has_par.then_some("with-par"),
        shows_result.then_some("unseen")
    );
    let best_possible = html! {
        <>
            <Text text="Best possible " />
            <b data-testid="par" translate="no">{ par }</b>
        </>
    };
    html! {
        <div {class}>
            <Goal sentence={status::GoalSentence::new(round)} />
            <div class={counters_class}>
                <div class="counter">
                    <p>
                        <b class="main" data-testid={test_id} translate="no">
                            { number(count.into()) }
                        </b>
                        <Text
                            text={format!(" {} {label}", if count == 1 { "move" } else { "moves" })}
                        />
                    </p>
                    if rules.has_par && is_shortest_visible {
                        <small class="par">{ best_possible.clone() }</small>
                    }
                </div>
                if rules.has_par && !is_shortest_visible {
                    <div class="counter">
                        <p>{ best_possible }</p>
                    </div>
                }
                <div class="counter shortest" hidden={!is_shortest_visible}>
                    <p>
                        <Text text="Shortest from here " />
                        <b data-testid="shortest" translate="no">{ shortest }</b>
                    </p>
                    if is_shortest_visible && let Some(trend) = session.trend {
                        <Trend {trend} />
                    }
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GoalProps {
    sentence: status::GoalSentence,
}

#[styled_component]
fn Goal(GoalProps { sentence }: &GoalProps) -> Html {
    let style = css!(
        r#"
        font-size: min(var(--text-xl), 7.5vw);
        font-weight: 800;
        letter-spacing: -0.02em;
        b {
            display: inline-block;
            min-width: 1.4em;
            margin-bottom: 0.1em;
            padding: 0.08em 0.25em;
            border: 1px solid transparent;
            border-radius: 0.42em;
            background: var(--gold);
            box-shadow: 0 0.1em var(--gold-edge);
            color: var(--on-gold);
            font-weight: inherit;
        }
        .location {
            display: inline-block;
            font-size: max(var(--text-md), 0.55em);
            letter-spacing: 0;
        }
        @media (max-height: 40rem) {
            .location {
                font-size: var(--text-sm);
            }
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            font-size: var(--text-2xl);
        }
        "#
    );
    html! {
        <p class={classes!("goal", style)}>
            <Text text="Measure " />
            <b data-testid="target" translate="no">{ &sentence.amount }</b>
            <Text text={format!(" {} ", sentence.unit)} />
            if let Some(location) = &sentence.location {
                <Text text={location.clone()} class="location" />
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct TrendProps {
    /// The distance to the goal, compared with the distance before the last move.
    trend: Ordering,
}

#[component]
fn Trend(&TrendProps { trend }: &TrendProps) -> Html {
    let (symbol, class) = match trend {
        Ordering::Less => ("▼ ", "helped"),
        Ordering::Equal => ("", ""),
        Ordering::Greater => ("▲ ", "hindered"),
    };
    html! {
        <small {class}>
            <span aria-hidden="true" translate="no">{ symbol }</span>
            <Text text={status::describe_trend(trend)} />
        </small>
    }
}
