//! Extras: fresh boards like a chapter's levels, chosen as those were.

use super::pattern::Pattern;
use super::{Family, Grade};
use crate::game::journey::{self, Chapter, Withheld};
use crate::puzzle::{InfeasibilityReason, Puzzle, get_common_divisor};
use crate::search::{find_fewest_moves, needs_every_jug};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;

/// A shorter route is there to show a chapter's idea, which the player has by now.
const FEWEST_MOVES: u32 = 4;
/// So many candidates are drawn, and so many of those nearest a chosen length are graded.
const CANDIDATES: usize = 16;
const GRADED: usize = 3;

/// So many of the last extras are not dealt again. Every pattern has more boards than this.
pub const RECENT_EXTRAS: usize = 20;

/// How many moves an extra may take: no more than its chapter's longest level.
pub fn extra_lengths(family: Family) -> RangeInclusive<u32> {
    let levels = Chapter::of(family).levels().iter();
    let longest = levels
        .filter_map(|level| find_fewest_moves(&level.puzzle))
        .max();
    FEWEST_MOVES..=longest.unwrap_or(FEWEST_MOVES)
}

/// Draws a board that is neither a level nor among the recent ones.
pub fn generate_extra_puzzle(seed: u64, family: Family, recent: &[Puzzle]) -> Puzzle {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let patterns = family.patterns();
    let pattern = patterns[rng.random_range(0..patterns.len())];
    let is_in_doubt = Chapter::of(family).withholds == Withheld::Answer;
    let is_impossible = is_in_doubt && rng.random::<bool>();
    let lengths = extra_lengths(family);
    let length = rng.random_range(lengths.clone());
    let mut fresh = fresh_puzzles(pattern, rng, recent);
    if is_impossible {
        return fresh
            .find(has_one_infeasibility_reason)
            .expect("the draws never end");
    }

    let mut candidates = Vec::new();
    for (drawn, puzzle) in fresh.enumerate() {
        if let Some(moves) = find_fewest_moves(&puzzle)
            && lengths.contains(&moves)
            && needs_every_jug(&puzzle)
        {
            candidates.push((moves, puzzle));
        }
        let is_enough = candidates.len() == CANDIDATES || drawn >= pattern.draws();
        if is_enough && !candidates.is_empty() {
            break;
        }
    }
    candidates.sort_by_key(|(moves, _)| moves.abs_diff(length));
    let graded = candidates.into_iter().take(GRADED).map(|(_, puzzle)| {
        let interest = Grade::from_puzzle(&puzzle).map_or(0.0, |grade| grade.interest());
        (interest, puzzle)
    });
    let (_, best) = graded
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .expect("there is a candidate");
    best
}

fn fresh_puzzles(
    pattern: Pattern,
    mut rng: Xoshiro256PlusPlus,
    recent: &[Puzzle],
) -> impl Iterator<Item = Puzzle> {
    std::iter::repeat_with(move || pattern.draw(&mut rng))
        .flatten()
        .filter(|puzzle| !recent.contains(puzzle) && journey::find(puzzle).is_none())
}

/// Only one reason is accepted, so no second may be true. Every drawn target fits its jugs.
fn has_one_infeasibility_reason(puzzle: &Puzzle) -> bool {
    match puzzle.find_infeasibility_reason() {
        Some(InfeasibilityReason::NotAMultiple { .. }) => {
            puzzle.is_from_empty() && puzzle.goal().target().is_some()
        }
        Some(_) => get_common_divisor(puzzle.capacities()) == 1,
        None => false,
    }
}
