//! The tips for a first-time player.

use crate::game::{Coaching, Round};
use crate::text::puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Touch,
    Mouse,
}

pub fn get_instruction(round: &Round, coaching: Coaching, pointer: Pointer) -> String {
    let verb = match pointer {
        Pointer::Touch => "Tap",
        Pointer::Mouse => "Click",
    };
    match coaching {
        Coaching::Fill => format!(
            "{verb} Fill. You need {} in one jug.",
            puzzle::target(round.puzzle())
        ),
        Coaching::PickUp => format!("{verb} one jug, then another, to pour."),
        Coaching::Pour => format!("{verb} the jug to pour into."),
        Coaching::Counter => get_announcement(coaching).into(),
    }
}

/// The tip for a screen reader, which names the buttons and the keys.
pub fn get_announcement(coaching: Coaching) -> &'static str {
    match coaching {
        Coaching::Fill => "Press a Fill button to begin, or Tab to the jugs and press ↑.",
        Coaching::PickUp => "To pour, press one jug and then another.",
        Coaching::Pour => "Press the jug to pour into.",
        Coaching::Counter => "Get “Shortest from here” down to 0.",
    }
}
