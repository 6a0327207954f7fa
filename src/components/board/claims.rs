use super::context::use_board;
use super::text::claims;
use crate::components::controls::{Dropdown, DropdownContent, Text, Variant};
use crate::game::{Claim, Gesture};
use yew::prelude::*;

/// The reasons for which a player can declare a level impossible.
#[component]
pub fn Claims() -> Html {
    let context = use_board();
    let cost = if context.state.round().was_helped() {
        claims::STAR_LOST
    } else {
        claims::WRONG_REASON_COST
    };
    let items = html! {
        <>
            <small><Text text={cost} /></small>
            for claim in Claim::ALL {
                <button type="button" onclick={context.to_callback(Gesture::Declare(claim))}>
                    { claims::claim(claim) }
                </button>
            }
        </>
    };
    let content = DropdownContent::ListAbove(items);
    html! { <Dropdown label={claims::WHY_IMPOSSIBLE} {content} variant={Variant::Tinted} /> }
}
