//! Changes to the puzzle form that the user can accept with one press.

use super::text;
use crate::puzzle::{Goal, Interpretation, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// Remove the tap, and start as this puzzle does: with only its largest jug full.
    FillLargestJug(Puzzle),
    /// Start empty, with a tap and a drain.
    AddTapAndDrain,
    /// Count the water in all the jugs together.
    CountTotal,
    /// Replace refused text with one of its readings.
    Reinterpret(Interpretation),
}

impl Suggestion {
    pub fn to_label(&self) -> String {
        match self {
            Self::FillLargestJug(puzzle) => text::describe_full_start(puzzle),
            Self::AddTapAndDrain => text::ADD_TAP_AND_DRAIN.into(),
            Self::CountTotal => text::COUNT_TOTAL.into(),
            Self::Reinterpret(interpretation) => text::describe_interpretation(interpretation),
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
    vec![suggest_full_start(puzzle), Suggestion::AddTapAndDrain]
}

/// A full start, if empty jugs with a tap must share out exactly the largest jug's capacity.
pub fn suggest_for_sharing(puzzle: &Puzzle) -> Option<Suggestion> {
    let shares: Vec<u64> = puzzle
        .jugs()
        .filter_map(|jug| puzzle.goal().get_marked_amount(jug))
        .filter(|&share| share > 0)
        .collect();
    let is_shared_out =
        shares.len() > 1 && shares.iter().sum::<u64>() == u64::from(puzzle.get_largest_capacity());
    let starts_empty = puzzle.has_tap() && puzzle.start().total() == 0;
    (starts_empty && is_shared_out).then(|| suggest_full_start(puzzle))
}

fn suggest_full_start(puzzle: &Puzzle) -> Suggestion {
    let mut start = puzzle.start();
    start.fill(0);
    start[usize::from(puzzle.get_largest_jug())] = puzzle.get_largest_capacity();
    Suggestion::FillLargestJug(puzzle.with_start(start))
}
