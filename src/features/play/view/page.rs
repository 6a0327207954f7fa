use super::context::GameContext;
use super::layout::Layout;
use crate::components::board::{
    BoardContext, Command, MAX_RULER_LENGTH_PER_ROW, use_letter_shortcuts,
};
use crate::components::controls::{ErrorPage, Heading, Link, Text, TimeoutBanner};
use crate::components::scenery::format_sky_style;
use crate::features::play::state::{Action, Game, Phase, Play};
use crate::features::play::text::boards;
use crate::game::journey::{PostRoundPrompt, Scenery};
use crate::platform::polling::use_clock;
use crate::router::{Arrival, PlayParams, Route};
use crate::search::Objective;
use crate::store::{AppNotice, use_storage_change, use_store_with_action};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub params: PlayParams,
    pub arrival: Arrival,
}

#[component]
pub fn PlayPage(Props { params, arrival }: &Props) -> Html {
    // A launch opens its round before the first render, so that the page is laid out only once.
    let arrive = Action::Arrive(params.clone(), *arrival);
    let (first_action, later_action) = match arrival {
        Arrival::Launch => (Some(arrive), None),
        _ => (None, Some(arrive)),
    };
    let page = use_store_with_action(|| Play::new(*arrival), first_action);
    use_effect_with((params.clone(), *arrival), {
        let dispatch = page.dispatch.clone();
        move |_| {
            if let Some(action) = later_action {
                dispatch.emit(action);
            }
        }
    });
    use_clock(page.dispatch.reform(Action::Tick));
    use_storage_change(page.dispatch.reform(|()| Action::SavesChanged));
    let ongesture = use_callback(page.dispatch.clone(), |gesture, dispatch| {
        dispatch.emit(Action::Gesture(gesture))
    });
    let onkeygesture = use_callback(page.dispatch.clone(), |(), dispatch| {
        dispatch.emit(Action::UsedKeys)
    });
    let oncommand = use_callback(page.dispatch.clone(), |command, dispatch| {
        dispatch.emit(match command {
            Command::Gesture(gesture) => Action::Gesture(gesture),
            Command::NewBoard => Action::NewBoard,
        });
        dispatch.emit(Action::UsedKeys);
    });
    use_letter_shortcuts(oncommand);

    let onnewboard = page.dispatch.reform(|_| Action::NewBoard);
    match &page.phase {
        Phase::Waiting | Phase::Loading => {
            html! { <Waiting shows_heading={page.phase == Phase::Loading} /> }
        }
        Phase::TimedOut => html! {
            <ErrorPage title={boards::NO_BOARD} {onnewboard}>
                <TimeoutBanner onretry={page.dispatch.reform(|_| Action::Retry)} />
                <AppAlert />
            </ErrorPage>
        },
        Phase::TooLarge(puzzle) => {
            let to = Route::solve(puzzle, Objective::MoveCount);
            let other_way = html! { <Link label="Open it in Solve" {to} /> };
            html! {
                <ErrorPage title={boards::NO_BOARD} {other_way} {onnewboard}>
                    <p><Text text={boards::too_large()} /></p>
                    <AppAlert />
                </ErrorPage>
            }
        }
        Phase::Playing(game) => {
            let round = game.round();
            let context = GameContext {
                game: game.clone(),
                today: page.today,
                dispatch: page.dispatch.clone(),
            };
            let board = BoardContext {
                state: Rc::new(game.board.clone()),
                ongesture,
                onkeygesture,
                selected_jug_ref: page.focus_ref.clone(),
                jug_test_id: Some("jug"),
            };
            let has_long_ruler = round.analyzed_puzzle().ruler.length > MAX_RULER_LENGTH_PER_ROW;
            html! {
                <ContextProvider<GameContext> {context}>
                    <ContextProvider<BoardContext> context={board}>
                        <Layout
                            rules={round.rules()}
                            is_over={game.board.shows_result()}
                            is_lost={game.board.shows_result() && !round.is_won()}
                            {has_long_ruler}
                            side_panel={game.side_panel}
                            confetti_burst_count={get_confetti_burst_count(game)}
                            selected={&page.focus_ref}
                            dispatch={&page.dispatch}
                        />
                    </ContextProvider<BoardContext>>
                </ContextProvider<GameContext>>
            }
        }
    }
}

fn get_confetti_burst_count(game: &Game) -> u8 {
    match game.prompt().filter(|_| game.shows_chapter_ending) {
        Some(PostRoundPrompt::JourneyEnded(_)) => 9,
        Some(_) => 3,
        None => 1,
    }
}

/// Shows the root component's notice on an error page, which has no notice area.
#[component]
fn AppAlert() -> Html {
    let AppNotice(notice) = use_context().unwrap_or_default();
    html! {
        if let Some(notice) = notice {
            <div role="alert">{ notice }</div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct WaitingProps {
    /// If false, only screen readers get the heading, so that a quick load does not flash it.
    shows_heading: bool,
}

#[styled_component]
fn Waiting(&WaitingProps { shows_heading }: &WaitingProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        place-content: center;
        min-height: calc(var(--screen-height) - var(--header-height));
        "#
    );
    html! {
        <div
            class={classes!("play", "waiting", class)}
            style={format_sky_style(Scenery::default())}
        >
            <Heading text={boards::LOADING} class={classes!((!shows_heading).then_some("unseen"))} />
        </div>
    }
}
