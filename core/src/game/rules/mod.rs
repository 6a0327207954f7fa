//! A round and its rules.
//!
//! A [`Round`] is a puzzle and the moves made on it. Its [`Mode`] is what a URL or a record names,
//! and determines its [`Rules`]. A [`Session`] adds the selection and the redo history, and turns
//! each [`Gesture`] into an [`Event`]. Only some gestures are moves, and only moves are saved.

mod advice;
mod analyzed_puzzle;
mod claim;
mod coach;
mod gesture;
mod mode;
mod round;
mod round_rules;
mod ruler;
mod session;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Hint, Reason};
pub use analyzed_puzzle::AnalyzedPuzzle;
pub use claim::Claim;
pub use coach::Coaching;
pub use gesture::Gesture;
pub use mode::Mode;
pub use round::{Outcome, Round};
pub use round_rules::{MAX_SPARE_MOVES, Rules};
pub use ruler::Mark;
pub use session::{Event, Session};
