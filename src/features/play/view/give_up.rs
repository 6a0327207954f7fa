use super::context::use_game;
use crate::components::controls::{Button, Variant};
use crate::features::play::state::Action;
use crate::platform::listeners::use_shortcuts;
use yew::prelude::*;

/// It takes two presses. Esc, or focus leaving it, takes the first one back.
#[component]
pub fn GiveUp() -> Html {
    let context = use_game();
    let is_giving_up = context.game.is_giving_up;
    let dispatch = context.dispatch.clone();
    use_shortcuts(Callback::from(move |(key, _)| {
        if key == "Escape" {
            dispatch.emit(Action::PlayOn);
        }
    }));
    html! {
        <Button
            label={if is_giving_up { "Really give up?" } else { "Give up" }}
            variant={if is_giving_up { Variant::Primary } else { Variant::Text }}
            test_id="give-up"
            onclick={context.dispatch.reform(|_| Action::GiveUp)}
            onblur={context.dispatch.reform(|_| Action::PlayOn)}
        />
    }
}
