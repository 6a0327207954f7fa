//! `proptest` strategies that several modules use.

use super::oracle::plain_search;
use super::puzzles::{list, puzzle};
use crate::puzzle::Puzzle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Maps `index` into `0..=max`, for a range that depends on another generated value.
pub fn scale_index(index: Index, max: u32) -> u32 {
    index.index(max as usize + 1) as u32
}

/// An amount, and whether it is rounded to a multiple of the puzzle's common factor.
fn generate_amount() -> impl Strategy<Value = (Index, bool)> {
    (any::<Index>(), prop::bool::weighted(0.9))
}

prop_compose! {
    /// A small puzzle of any kind: 1 to 8 jugs, zeros, equal jugs, common factors, starting amounts
    /// and every goal.
    pub fn generate_puzzle()(
        jug_count in select(&[1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 7, 8_usize]),
        factor in select(&[1, 1, 1, 2, 3, 1_000_000_u32]),
        jugs in vec((any::<Index>(), generate_amount(), generate_amount()), 8),
        wildcards in vec(prop::bool::weighted(0.3), 8),
        has_no_tap in prop::bool::weighted(0.4),
        has_start in prop::bool::weighted(0.4),
        has_one_fitting in prop::bool::weighted(0.2),
        goal in select(&["any", "total", "any-or-total", "jug", "exact"]),
        goal_jug in any::<Index>(),
        target in generate_amount(),
    ) -> Puzzle {
        let max_capacity = [9, 40, 16, 8, 4, 3, 2, 1][jug_count - 1];
        let get_amount = |(index, is_multiple), max: u32| {
            let step = if is_multiple { factor } else { 1 };
            scale_index(index, max / step) * step
        };
        let mut capacities = Vec::new();
        let mut start = Vec::new();
        let mut exact_goal = Vec::new();
        for (&(size, initial, goal), &is_wildcard) in jugs[..jug_count].iter().zip(&wildcards) {
            let capacity = scale_index(size, max_capacity) * factor;
            capacities.push(capacity);
            start.push(if has_no_tap || has_start { get_amount(initial, capacity) } else { 0 });
            let goal = get_amount(goal, capacity).to_string();
            exact_goal.push(if is_wildcard { "*".into() } else { goal });
        }
        let one_amount = get_amount(target, (max_capacity + 1) * factor);
        let total = get_amount(target, capacities.iter().sum::<u32>() + factor);
        let target = match goal {
            "any" => one_amount.to_string(),
            "jug" => format!("{one_amount}&jug={}", goal_jug.index(jug_count) + 1),
            "exact" => list(exact_goal),
            _ => total.to_string(),
        };
        let has_tap = !has_no_tap;
        let has_drain = has_tap != has_one_fitting;
        puzzle(&format!(
            "jugs={}&start={}&tap={has_tap}&drain={has_drain}&goal={goal}&target={target}",
            list(capacities),
            list(start),
        ))
    }
}

/// A puzzle with few enough states for iterative deepening to finish.
pub fn generate_tiny_puzzle() -> impl Strategy<Value = Puzzle> {
    generate_puzzle().prop_filter("at most 90 states", |puzzle| {
        plain_search(puzzle).len() <= 90
    })
}

/// Inserts, deletes or replaces characters at one to three indices of each `original`.
pub fn generate_mangled_text<T: ToString + std::fmt::Debug>(
    original: impl Strategy<Value = T>,
) -> impl Strategy<Value = String> {
    const FRAGMENTS: &str =
        "0|1|9|000|99999999999999999999|,|,,|.|-|/|*|&|=|%|%ff|+| |\n|\0|é|３|½|💧|l|and|[|p88|f9";
    let insertion = prop::option::weighted(0.8, select(Vec::from_iter(FRAGMENTS.split('|'))));
    let edits = vec((any::<Index>(), 0..3_usize, insertion), 1..4);
    (original, edits).prop_map(|(original, edits)| {
        let mut characters: Vec<char> = original.to_string().chars().collect();
        for (start, deleted_count, insertion) in edits {
            let start = start.index(characters.len() + 1);
            let end = (start + deleted_count).min(characters.len());
            characters.splice(start..end, insertion.unwrap_or_default().chars());
        }
        String::from_iter(characters)
    })
}
