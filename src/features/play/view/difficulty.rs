use crate::components::controls::{Dropdown, DropdownContent};
use crate::features::play::state::Action;
use crate::features::play::text::boards;
use crate::game::Difficulty;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub selected: Difficulty,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn DifficultyMenu(Props { selected, dispatch }: &Props) -> Html {
    let label = boards::difficulty(*selected);
    let content = DropdownContent::ListAbove(html! {
        for difficulty in Difficulty::ALL {
            <button
                type="button"
                aria-current={(difficulty == *selected).then_some("true")}
                onclick={dispatch.reform(move |_| Action::Difficulty(difficulty))}
            >
                { boards::difficulty(difficulty) }
                <small>{ format!(" {}", boards::format_solution_length(difficulty)) }</small>
            </button>
        }
    });
    html! { <Dropdown {label} name={format!("Difficulty: {label}")} {content} /> }
}
