//! Level titles and star counts.

use super::count;
use crate::game::journey::{Chapter, Level, Scorecard, levels};

pub const ANOTHER: &str = "Play an extra board";
pub const ALL_LEVELS: &str = "All levels";

pub fn title(level: &Level) -> String {
    format!("Level {}: {}", level.index + 1, level.name)
}

/// The label of a link to the level to play next.
pub fn next(level: &Level) -> String {
    format!("Play level {}", level.index + 1)
}

/// `80 levels`.
pub fn length() -> String {
    count(levels().len() as u64, "level")
}

/// `Chapter 2`.
pub fn chapter_number(chapter: &Chapter) -> String {
    format!("Chapter {}", chapter.index + 1)
}

/// `17 of 18 stars`.
pub fn tally(scorecard: &Scorecard, levels: &[Level]) -> String {
    format!("{} of {} stars", scorecard.total(levels), 3 * levels.len())
}
