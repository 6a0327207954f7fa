//! The player's journey progress, as far as it affects the open board.

use super::{Level, Progress};
use crate::game::Family;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JourneyStatus {
    /// Loaded only for a level or an extra.
    pub progress: Progress,
    /// On a counted board, for a player whose last round was a win in the journey.
    pub resume_point: Option<ResumePoint>,
    /// Whether the player has yet to try the journey, or to win a random board besides this one.
    /// Not loaded for a daily board, which has its own prompt.
    pub is_newcomer: bool,
}

/// Where to resume the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResumePoint {
    Level(&'static Level),
    /// Once every level has been won.
    Extra(Family),
}
