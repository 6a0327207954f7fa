//! Changes to the puzzle form that the user can accept with one press.

use super::text;
use crate::puzzle::{Goal, Interpretation, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// Start with this puzzle's largest jug full, and keep its drain.
    FillLargestJug(Puzzle),
    /// Start empty, with a tap and a drain.
    AddTapAndDrain,
    /// Count the water in all the jugs together.
    CountTotal,
    /// Replace refused text with one of its readings.
    Reinterpret(Interpretation),
    /// Set this target of equal shares, and make one full jug the water source.
    ShareFullJug(Interpretation),
    /// Start a riddle's steps with this text.
    UseAsRiddle(String),
}

impl Suggestion {
    pub fn to_label(&self) -> String {
        match self {
            Self::FillLargestJug(puzzle) => text::describe_full_start(puzzle),
            Self::AddTapAndDrain => text::ADD_TAP_AND_DRAIN.into(),
            Self::CountTotal => text::COUNT_TOTAL.into(),
            Self::Reinterpret(interpretation) => text::ask_about_interpretation(interpretation),
            Self::UseAsRiddle(_) => text::USE_AS_RIDDLE.into(),
            Self::ShareFullJug(split) => text::ask_about_shares(split),
        }
    }
}

/// The changes that make an impossible puzzle solvable.
pub fn suggest_for_impossible(puzzle: &Puzzle) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    let with_tap = Puzzle::from_empty(puzzle.capacities(), puzzle.goal().clone());
    if !puzzle.has_tap_and_drain() && with_tap.is_provably_solvable() {
        suggestions.push(Suggestion::AddTapAndDrain);
    }
    if let Goal::Any(litres) = *puzzle.goal()
        && litres > puzzle.get_largest_capacity().into()
        && puzzle.with_goal(Goal::Total(litres)).is_provably_solvable()
    {
        suggestions.push(Suggestion::CountTotal);
    }
    suggestions
}

/// The two ways to supply water to a puzzle that has none.
pub fn suggest_water_sources(puzzle: &Puzzle) -> Vec<Suggestion> {
    vec![
        Suggestion::FillLargestJug(puzzle.clone()),
        Suggestion::AddTapAndDrain,
    ]
}
