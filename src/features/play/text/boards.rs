//! Which board is in play, and the choice of another.

use super::level;
use crate::game::{Day, DayResult, Difficulty, Rules};
use crate::search::DistanceTable;
use crate::text::{date, journey, number};

pub const LOADING: &str = "Loading a board";
pub const CALENDAR_KEY: &str = "✓\u{a0}won · ○\u{a0}won on a later day · ✕\u{a0}lost";
pub const NO_BOARD: &str = "The board could not be opened";

pub fn title(rules: Rules) -> String {
    if let Some(level) = rules.level {
        journey::title(level)
    } else if let Some(chapter) = rules.chapter {
        level::extra(chapter)
    } else if let Some(day) = rules.day {
        format!("Daily board: {}", date(day))
    } else if rules.is_counted {
        "Play".into()
    } else {
        "Practice round".into()
    }
}

/// What a screen reader calls a day in the calendar.
pub fn day(day: Day, result: Option<DayResult>) -> String {
    let outcome = match result {
        None => "",
        Some(result) if result.is_lost => ", lost",
        Some(result) if result.is_on_time(day) => ", won",
        Some(_) => ", won late",
    };
    date(day) + outcome
}

pub fn early(day: Day) -> String {
    format!(
        "The board for {} is not available yet, so this round is practice.",
        date(day)
    )
}

pub fn too_large() -> String {
    format!(
        "This puzzle is too large to play. The limits are {} jugs and {} reachable states.",
        DistanceTable::MAX_JUGS,
        number(DistanceTable::MAX_STATE_COUNT as u64)
    )
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Mixed => "Mixed",
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

/// `4 to 5 moves`.
pub fn format_solution_length(difficulty: Difficulty) -> String {
    let depths = difficulty.depths();
    format!("{} to {} moves", depths.start(), depths.end())
}

/// What a daily board means for the streak. `began` is the date of its first move, if one was made.
pub fn daily_note(day: Day, today: Day, began: Option<Day>) -> &'static str {
    match (
        day.is_on_time(began.unwrap_or(today)),
        day.days_since(today),
    ) {
        (true, 0) => "Everyone gets the same board each day. A win extends your streak.",
        (true, 1..) => "This is tomorrow's board. Its result counts for tomorrow.",
        (true, _) => "You started this board on time, so a win extends your streak.",
        (false, _) if began.is_some() => {
            "You started this board after its date, so it does not count towards your streak."
        }
        (false, _) => "This is not today's board, so it does not count towards your streak.",
    }
}
