//! What each key is for.

use crate::game::Gesture;

pub const NEW_BOARD: &str = "New board";

pub fn gesture(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Choose(_) => "Select a jug",
        Gesture::Left => "Previous jug",
        Gesture::Right => "Next jug",
        Gesture::Make(_) => "Make a move",
        Gesture::Fill => "Fill",
        Gesture::Empty => "Empty",
        Gesture::Touch(_) => "Pick up or pour",
        Gesture::PutBack => "Put back",
        Gesture::Read => "Read the board",
        Gesture::GiveUp => "Give up",
        Gesture::Undo => "Undo",
        Gesture::Redo => "Redo",
        Gesture::Restart => "Restart",
        Gesture::Hint => "Hint",
        Gesture::Declare(_) => "Declare it impossible",
    }
}
