use super::context::use_game;
use crate::components::controls::{Button, Link, NewBoardButton, Variant};
use crate::features::play::state::{Action, ResultAction, SidePanel};
use crate::features::play::text::review;
use crate::game::Gesture;
use crate::game::journey::levels;
use crate::platform::history;
use crate::router::Route;
use crate::store::{share_and_notify, use_notify};
use crate::text::journey;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub action: ResultAction,
    pub variant: Variant,
    /// Attached if the action is a link.
    #[prop_or_default]
    pub link_ref: Option<NodeRef>,
    pub onopenpanel: Callback<SidePanel>,
}

/// The button or link for one [`ResultAction`].
#[component]
pub fn ResultButton(props: &Props) -> Html {
    let context = use_game();
    let notify = use_notify();
    let variant = props.variant;
    let render_link = |label: &'static str, to| {
        let node = props.link_ref.clone().unwrap_or_default();
        html! { <Link {label} {variant} {to} {node} /> }
    };
    let render_button =
        |label: &'static str, test_id: Option<&'static str>, onclick: Callback<MouseEvent>| {
            html! { <Button {label} {variant} {test_id} {onclick} /> }
        };
    let open_panel = |panel| props.onopenpanel.reform(move |_| panel);
    match props.action {
        ResultAction::NewBoard => {
            let onclick = context.to_callback(|| Action::NewBoard);
            html! { <NewBoardButton {variant} {onclick} /> }
        }
        ResultAction::NextLevel(level) if level.is_first_of_chapter() => {
            render_link("Next chapter", Route::level(level))
        }
        ResultAction::NextLevel(level) => render_link("Next level", Route::level(level)),
        ResultAction::StartJourney => render_link("Start the journey", Route::level(&levels()[0])),
        ResultAction::Extra(family) => render_link(journey::ANOTHER, Route::extra(family)),
        ResultAction::AllLevels => render_link(journey::ALL_LEVELS, Route::Journey),
        ResultAction::Today => render_link("Today's board", Route::DAILY),
        ResultAction::ShowChapterEnding => render_button(
            "Continue",
            None,
            context.to_callback(|| Action::ShowChapterEnding),
        ),
        ResultAction::Review => render_button("Review", None, open_panel(SidePanel::Review)),
        ResultAction::Calendar => render_button("Calendar", None, open_panel(SidePanel::Calendar)),
        ResultAction::Retry => render_button(
            "Try again",
            Some("retry"),
            context.to_callback(|| Action::Practise(0)),
        ),
        ResultAction::Undo => render_button(
            "Undo",
            Some("undo"),
            context.to_callback(|| Action::Gesture(Gesture::Undo)),
        ),
        ResultAction::Share => {
            let game = context.game.clone();
            let onclick = move |_| {
                let round = game.round();
                let link = history::get_absolute_url(&Route::board(round));
                share_and_notify(format!("{}\n{link}", review::share_line(round)), &notify);
            };
            let label = if variant == Variant::Primary {
                "Share result"
            } else {
                "Share"
            };
            html! { <Button {label} {variant} sends_out=true {onclick} /> }
        }
    }
}
