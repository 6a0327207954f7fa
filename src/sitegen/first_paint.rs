//! What the app's page shows before the program has arrived.

use crate::app::App;
use crate::features::play::FirstFill;
use crate::game::Board;
use crate::puzzle::Jug;
use crate::router::{Arrival, Route, Visit};
use yew::prelude::*;

/// What every visit can be shown at once, whatever its address.
pub fn render_frame() -> Html {
    html! { <App opening={None} /> }
}

/// Templates for `static/first-board.js`: the whole of a first-ever visit, and the same after each
/// fill. They are data blocks, not `<template>` elements, so that a visit parses only those that it
/// shows.
pub fn render_first_boards() -> Html {
    html! {
        <>
            <script type="text/html" id="first-board">
                <App opening={first_visit(None)} />
            </script>
            for jug in Board::FIRST.puzzle().jugs() {
                <script
                    type="text/html"
                    id={format!("first-board{jug}")}
                    data-announcement={FirstFill::of(jug).announcement}
                >
                    <App opening={first_visit(Some(jug))} />
                </script>
            }
        </>
    }
}

fn first_visit(filled: Option<Jug>) -> Visit {
    Visit {
        route: Ok(Route::PLAY),
        arrival: Arrival::FirstEver(filled),
    }
}
