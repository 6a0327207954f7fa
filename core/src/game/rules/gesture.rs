use super::{Claim, Rules};
use crate::puzzle::{Jug, Move};

/// Something that the player does on the board. Only some gestures are moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Choose(Jug),
    Left,
    Right,
    /// These two act on the selected jug.
    Fill,
    Empty,
    /// Picks a jug up, pours the held jug into it, or puts it back. With none named, the selected
    /// one.
    Touch(Option<Jug>),
    /// A whole move at once, by a button or a drag.
    Make(Move),
    PutBack,
    Read,
    GiveUp,
    Undo,
    Redo,
    Restart,
    Hint,
    /// That the level is impossible, and why.
    Declare(Claim),
}

impl Gesture {
    pub fn is_allowed_by(self, rules: Rules) -> bool {
        match self {
            Self::Undo | Self::Redo | Self::Restart => rules.allows_undo,
            Self::Hint => rules.allows_hints,
            _ => true,
        }
    }
}
