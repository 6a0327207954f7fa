//! The statistics, and the rounds listed there.

use crate::game::journey::{Progress, chapters, levels};
use crate::storage::{RoundRecord, RoundSummary};
use crate::text::journey::length;
use crate::text::puzzle::{amounts, goal_location, target};
use crate::text::{count, date, moves};

pub const NONE_YET: &str =
    "Finished random and daily rounds are listed here. Practice rounds are not counted.";

/// The heading shown when none of the `round_count` saved rounds has a counted result.
pub fn get_empty_heading(round_count: usize) -> &'static str {
    if round_count == 0 {
        "No rounds yet"
    } else {
        "No results yet"
    }
}

pub fn describe_extras(won_count: usize) -> String {
    format!(
        "You have solved {}.",
        count(won_count as u64, "extra board")
    )
}

pub fn spare_moves(spare: usize, rounds: u32) -> String {
    format!(
        "Won with {}: {}",
        count(spare as u64, "extra move"),
        count(rounds.into(), "round")
    )
}

pub fn lost(rounds: u32) -> String {
    format!("Lost: {}", count(rounds.into(), "round"))
}

/// `Measure 5 with jugs of 3, 7 and 10`.
pub fn board(record: &RoundRecord) -> String {
    let rules = record.rules();
    let kind = if let Some(level) = rules.level {
        format!("Level {}: ", level.index + 1)
    } else if let Some(chapter) = rules.chapter {
        format!("Extra board for “{}”: ", chapter.name)
    } else if let Some(day) = rules.day {
        format!("Daily board for {}: ", date(day))
    } else if rules.is_counted {
        String::new()
    } else {
        "Practice: ".into()
    };
    let puzzle = &record.puzzle;
    let jugs = amounts(puzzle, puzzle.capacities());
    if puzzle.goal().target().is_some() {
        format!("{kind}Measure {} with jugs of {jugs}", target(puzzle))
    } else {
        let location = goal_location(puzzle);
        format!(
            "{kind}Measure {} {location}, with jugs of {jugs}",
            target(puzzle)
        )
    }
}

pub fn result(record: &RoundRecord, summary: RoundSummary) -> String {
    let verb = if summary.is_won {
        "Won in"
    } else {
        "Lost after"
    };
    let made = moves(record.moves.len() as u64);
    let fewest = summary.fewest_moves.unwrap_or(0);
    format!(
        "{verb} {made} (best possible {fewest}). Started on {}.",
        date(record.began.day)
    )
}

pub fn unfinished(record: &RoundRecord) -> String {
    format!(
        "{} made. Started on {}.",
        moves(record.moves.len() as u64),
        date(record.began.day)
    )
}

/// `15 of 80 levels solved, and 2 chapters complete.`
pub fn summary(progress: &Progress) -> String {
    let won = format!("{} of {} solved", progress.count_won(levels()), length());
    let finished = chapters()
        .iter()
        .filter(|chapter| progress.has_finished(chapter));
    match finished.count() {
        0 => format!("{won}."),
        finished => format!("{won}, and {} complete.", count(finished as u64, "chapter")),
    }
}
