//! The outcome of a search, and what it minimizes.

use crate::search::{Objective, Verdict};

pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Found { .. } | Verdict::Solvable => "Solvable",
        Verdict::Impossible => "Impossible",
        Verdict::TooLarge => "Too large",
    }
}

/// Returns `least water moved`.
pub fn describe_objective(objective: Objective) -> String {
    format!("least {}", choice(objective).to_ascii_lowercase())
}

/// As something to have least of.
pub fn choice(objective: Objective) -> &'static str {
    match objective {
        Objective::MoveCount => "Moves",
        Objective::WaterMoved => "Water moved",
        Objective::WaterDrawn => "Water drawn",
    }
}
