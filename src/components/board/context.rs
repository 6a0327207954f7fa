use super::state::BoardState;
use crate::game::Gesture;
use std::rc::Rc;
use yew::prelude::*;

/// What `Board`, `Jug`, `Ruler` and `StatusBar` subscribe to.
#[derive(Clone, PartialEq)]
pub struct BoardContext {
    pub state: Rc<BoardState>,
    pub ongesture: Callback<Gesture>,
    /// Called after each gesture that was made with a key.
    pub onkeygesture: Callback<()>,
    /// The board attaches this to the selected jug's button.
    pub selected_jug_ref: NodeRef,
    pub jug_test_id: Option<&'static str>,
}

impl BoardContext {
    /// Returns a callback that emits `gesture`.
    pub(super) fn to_callback<Event: 'static>(&self, gesture: Gesture) -> Callback<Event> {
        self.ongesture.reform(move |_| gesture)
    }
}

#[hook]
pub fn use_board() -> BoardContext {
    use_context().expect("an ancestor provides BoardContext")
}
