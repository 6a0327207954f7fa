use crate::features::play::state::{Action, Game};
use crate::game::Day;
use std::rc::Rc;
use yew::prelude::*;

/// What the components around the board subscribe to.
#[derive(Clone, PartialEq)]
pub struct GameContext {
    pub game: Rc<Game>,
    pub today: Option<Day>,
    pub dispatch: Callback<Action>,
}

impl GameContext {
    /// Returns a callback that dispatches the result of `create_action`.
    pub fn to_callback<Event: 'static>(&self, create_action: fn() -> Action) -> Callback<Event> {
        self.dispatch.reform(move |_| create_action())
    }
}

#[hook]
pub fn use_game() -> GameContext {
    use_context().expect("PlayPage provides GameContext")
}
