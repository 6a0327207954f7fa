use super::context::use_game;
use super::result_button::ResultButton;
use crate::components::controls::{
    Figure, Figures, Icon, Medal, Note, Stars, Symbol, Text, Unseen, Variant,
};
use crate::features::play::state::{Game, SidePanel};
use crate::features::play::text::{level, prompt, review, round};
use crate::game::Round;
use crate::platform::{focus, screen};
use gloo::timers::callback::Timeout;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onopenpanel: Callback<SidePanel>,
}

/// The result of the round or, as a second step, the ending of its chapter.
#[styled_component]
pub fn ResultPanel(props: &Props) -> Html {
    let class = css!(
        r#"
        --gap: clamp(4px, 3vh - 14px, 10px);
        display: grid;
        gap: calc(var(--gap) + 4px);
        padding: clamp(10px, 2.2vh, 20px) var(--space-4) 6px;
        border-top: 1px solid transparent;
        border-radius: var(--radius-lg) var(--radius-lg) 0 0;
        background: var(--surface);
        box-shadow: 0 -6px 24px var(--shadow);
        line-height: 1.3;
        text-align: center;
        text-wrap: balance;
        animation: fade-in 0.25s ease-out;
        .summary {
            display: grid;
            gap: var(--gap);
        }
        h2 {
            font-size: clamp(var(--text-lg), 4vh, var(--text-xl));
            line-height: 1.15;
            letter-spacing: -0.02em;
        }
        .stars {
            justify-self: center;
            font-size: clamp(30px, 6vh, 48px);
        }
        .medal {
            justify-self: center;
            font-size: clamp(48px, 10vh, 80px);
            animation: grow 0.4s ease-out;
        }
        .stars > :nth-child(2) {
            font-size: 1.3em;
        }
        .actions {
            --button-padding: var(--space-2);
            display: flex;
            flex-wrap: wrap;
            justify-content: center;
            gap: 6px var(--space-1);
        }
        .actions > :first-child {
            flex-basis: 100%;
            min-height: clamp(44px, 6.6vh, 52px);
        }
        @keyframes grow {
            from {
                scale: 0.3;
            }
        }
        @keyframes fade-in {
            from {
                opacity: 0;
            }
        }
        @media (min-width: 44rem) and (min-height: 30.01rem) {
            grid-template-columns: 1fr 19rem;
            align-items: center;
            gap: var(--space-5);
            margin: 0 var(--space-4) var(--space-5);
            padding: var(--space-4) var(--space-5);
            border-radius: var(--radius-lg);
            box-shadow: 0 6px 24px var(--shadow);
            h2 {
                font-size: clamp(var(--text-lg), 4.4vh, 2.25rem);
            }
        }
        @media (max-height: 30rem) {
            padding: 8px 8px 2px;
        }
        "#
    );
    let game = use_game().game;
    let round = game.round();
    let node = use_node_ref();
    // The streak arrives later, and can make the panel taller.
    let dependencies = (node.clone(), game.board.has_played, game.streak);
    use_effect_with(dependencies, |(node, has_played, _)| {
        let node = node.clone();
        // The timeout lets the board finish its own render, which changes the page's height.
        let timeout = has_played.then(|| {
            Timeout::new(0, move || {
                screen::scroll_to_top();
                screen::bring_into_view(&node);
            })
        });
        move || drop(timeout)
    });
    // Continue is replaced by a link, which then takes its focus.
    let primary_link = use_node_ref();
    let actions = game.list_result_actions();
    html! {
        <div
            ref={node}
            {class}
            data-testid="outcome"
            data-outcome={if round.is_won() { "won" } else { "lost" }}
            onfocusin={focus::falling_back_to(&primary_link)}
        >
            <div class="summary">
                if game.shows_chapter_ending {
                    { render_chapter_ending(&game) }
                } else {
                    { render_result(&game) }
                }
            </div>
            <div key={game.shows_chapter_ending.to_string()} class="actions">
                for (index, &action) in actions.in_panel.iter().enumerate() {
                    <ResultButton
                        {action}
                        variant={if index == 0 { Variant::Primary } else { Variant::Text }}
                        link_ref={(index == 0).then(|| primary_link.clone())}
                        onopenpanel={&props.onopenpanel}
                    />
                }
            </div>
        </div>
    }
}

fn render_result(game: &Game) -> Html {
    let round = game.round();
    let Some(outcome) = round.get_outcome() else {
        return Html::default();
    };
    let stars = round.get_stars();
    let punchline = prompt::punchline(round);
    let headline = punchline
        .as_ref()
        .map_or(round::headline(round, outcome), |punchline| {
            punchline.heading
        });
    let note = punchline
        .map(|punchline| punchline.text)
        .or_else(|| level::shortfall(round).map(String::from))
        .or_else(|| game.get_result_note());
    html! {
        <>
            if let Some(earned) = stars {
                <Stars {earned} is_awarding={game.board.is_celebrating()} />
                <Unseen text={level::earned(earned)} />
            }
            <h2><Text text={headline} /></h2>
            if stars.is_some() || !round.is_won() {
                <p><Text text={round::result(round, outcome)} /></p>
            }
            if stars.is_none() {
                <Figures figures={list_figures(game)} />
            }
            if stars.is_none() && !round.steps().is_empty() {
                <MoveSquares round={round.clone()} />
            }
            if let Some(text) = note {
                <Note {text} />
            }
        </>
    }
}

fn render_chapter_ending(game: &Game) -> Html {
    html! {
        if let Some(ending) = game.get_chapter_ending() {
            if ending.is_complete {
                <Medal />
            }
            <h2><Text text={ending.heading} /></h2>
            if let Some(tally) = ending.tally {
                <b><Text text={tally} /></b>
            }
            <p><Text text={ending.summary} /></p>
        }
    }
}

fn list_figures(game: &Game) -> Vec<Figure> {
    let round = game.round();
    [
        (Some(round.steps().len() as u32), "your moves"),
        (round.analyzed_puzzle().get_fewest_moves(), "best possible"),
        (game.streak, "day streak"),
    ]
    .into_iter()
    .filter_map(|(value, label)| {
        Some(Figure {
            value: value?,
            label,
        })
    })
    .collect()
}

#[derive(PartialEq, Properties)]
struct MoveSquaresProps {
    round: Round,
}

/// One square for each move: a check mark for a best move, or else the moves that it cost.
#[styled_component]
fn MoveSquares(MoveSquaresProps { round }: &MoveSquaresProps) -> Html {
    let class = css!(
        r#"
        --icon-stroke: 3.5;
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 3px;
        font-size: var(--text-xs);
        font-weight: 800;
        span {
            display: grid;
            place-items: center;
            min-width: min(26px, 6.2vw);
            height: min(26px, 6.2vw);
            min-height: 1.5em;
            border: 1px solid transparent;
            border-radius: 6px;
            background: var(--success);
            color: var(--surface);
        }
        .wasted {
            background: var(--gold);
            color: var(--on-gold);
        }
        "#
    );
    html! {
        <div {class} role="img" aria-label={review::describe_costs(round)} translate="no">
            for cost in review::list_costs(round) {
                if cost == 0 {
                    <span><Icon symbol={Symbol::Check} /></span>
                } else {
                    <span class="wasted">{ format!("+{cost}") }</span>
                }
            }
        </div>
    }
}
