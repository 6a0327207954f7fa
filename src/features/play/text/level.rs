//! A level and its stars.

use crate::game::Round;
use crate::game::journey::Chapter;
use crate::text::count;

/// The title of a board like a chapter's levels.
pub fn extra(chapter: &Chapter) -> String {
    format!("Extra board: {}", chapter.name)
}

pub fn stars(stars: u8) -> String {
    "★".repeat(stars.into()) + &"☆".repeat(3 - usize::from(stars))
}

/// What stood between a win and three stars.
pub fn shortfall(round: &Round) -> Option<&'static str> {
    match round.get_stars()? {
        3 => None,
        _ if round.claim().is_some() => {
            Some("For 3 stars, choose the right reason first, with no hints.")
        }
        _ if round.is_perfect() && round.rules().hides_answer => {
            Some("A hint or a wrong reason cost you a star.")
        }
        _ if round.is_perfect() => Some("Using a hint cost you a star."),
        _ if round.was_helped() && round.rules().hides_answer => {
            Some("For 3 stars, use the fewest moves, with no hints or wrong reasons.")
        }
        _ if round.was_helped() => Some("For 3 stars, use the fewest moves and no hints."),
        _ => Some("For 3 stars, use the fewest moves."),
    }
}

/// The stars, for the ear.
pub fn earned(stars: u8) -> String {
    format!("{}.", count(stars.into(), "star"))
}
