use crate::game::journey::{Chapter, Level, Scorecard};
use crate::text::{count, journey};

pub const ALL_DONE: &str = "You have earned every star.";

/// The accessible name of a level's link.
pub fn get_link_name(level: &Level, stars: u8, is_in_progress: bool) -> String {
    let result = match stars {
        0 => "not solved yet".into(),
        stars => count(stars.into(), "star"),
    };
    let state = if is_in_progress { ", in progress" } else { "" };
    format!("{} {}{state}, {result}", level.index + 1, level.name)
}

/// The line below a chapter's name.
pub fn describe_chapter(chapter: &Chapter, scorecard: &Scorecard) -> String {
    if scorecard.progress.has_finished(chapter) {
        format!("Complete · {}", journey::tally(scorecard, chapter.levels()))
    } else {
        chapter.idea.into()
    }
}
