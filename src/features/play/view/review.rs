//! The round looked back on.

use super::context::use_game;
use super::sum::SumBehind;
use super::your_moves::YourMoves;
use crate::components::board::Ruler;
use crate::components::controls::{Card, Choice, Link};
use crate::components::replay::{MovePlayer, MoveTable};
use crate::features::play::state::Action;
use crate::game::Round;
use crate::router::Route;
use crate::search::stepwise::Space;
use crate::search::{MoveList, Objective, Walk};
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// The review is long, and need not hold up the frame that ends the round.
const DELAY_MILLISECONDS: u32 = 120;

#[component]
pub fn Review() -> Html {
    let context = use_game();
    let round = context.game.round();
    let onretry = use_callback(context.dispatch.clone(), |moves, dispatch| {
        dispatch.emit(Action::Practise(moves));
    });
    let is_due = use_state(|| false);
    use_effect_with(is_due.setter(), |is_due| {
        let is_due = is_due.clone();
        let delay = Timeout::new(DELAY_MILLISECONDS, move || is_due.set(true));
        move || drop(delay)
    });
    html! {
        if *is_due && round.claim().is_none() {
            <Card>
                <YourMoves round={round.clone()} {onretry} />
            </Card>
            <Routes round={round.clone()} />
            <Ruler />
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Replayed {
    Yours,
    Shortest,
}

#[derive(PartialEq, Properties)]
struct RoutesProps {
    round: Round,
}

/// The player's route and a shortest one, which after a perfect round are the same.
#[component]
fn Routes(RoutesProps { round }: &RoutesProps) -> Html {
    let replayed = use_state(|| Replayed::Yours);
    let puzzle = round.puzzle();
    let yours = MoveList::from(round.steps());
    let shortest = if round.is_perfect() {
        yours.clone()
    } else {
        MoveList::from(&round.get_shortest_path_after(0, usize::MAX)[..])
    };
    let walk = |route: &MoveList| Rc::new(Walk::new(puzzle, route.clone()));
    let played = match *replayed {
        Replayed::Yours => &yours,
        Replayed::Shortest => &shortest,
    };
    let title = if round.is_perfect() {
        "Replay"
    } else {
        "Shortest solution"
    };
    let fits_visualizer =
        round.analyzed_puzzle().distances.positions().count() <= Space::MAX_STATE_COUNT;
    html! {
        <>
            <Card {title}>
                if !round.is_perfect() {
                    <MoveTable puzzle={puzzle.clone()} walk={walk(&shortest)} />
                    <Choice<Replayed>
                        name="Solution to replay"
                        has_caption=false
                        options={vec![
                            (Replayed::Yours, "Your moves"),
                            (Replayed::Shortest, "Shortest"),
                        ]}
                        chosen={*replayed}
                        onchoose={replayed.setter().to_callback()}
                    />
                }
                // The key replaces the player in this render. Otherwise an effect would reset it
                // later, and cancel a Play that was pressed in between.
                <MovePlayer key={*replayed as u8} puzzle={puzzle.clone()} walk={walk(played)} />
                if fits_visualizer {
                    <Link
                        label="Watch a search solve it"
                        to={Route::visualizer(puzzle, Objective::MoveCount)}
                    />
                }
            </Card>
            <SumBehind puzzle={puzzle.clone()} route={shortest.clone()} />
        </>
    }
}
