//! The game's rules, its boards and the journey. Nothing here reads storage or the clock.

mod daily;
mod generation;
pub mod journey;
mod pace;
mod rules;
mod sound;

pub use daily::{DailyResults, Day, DayResult, Streaks, get_daily_board};
pub use generation::{
    AmountDepths, Board, Catalogue, Difficulty, Family, Grade, RECENT_EXTRAS, RecentBoards,
    generate_board, generate_extra_puzzle,
};
pub use pace::MoveTiming;
pub use rules::{
    Advice, AnalyzedPuzzle, Claim, Coaching, Event, Gesture, Hint, MAX_SPARE_MOVES, Mark, Mode,
    Outcome, Reason, Round, Rules, Session,
};
pub use sound::Sound;
