use super::find_fewest_moves;
use crate::puzzle::{Jug, Puzzle};
use rustc_hash::FxHashSet;

/// Whether a small puzzle has a route, which is longer or gone if any one jug is left alone.
pub fn needs_every_jug(puzzle: &Puzzle) -> bool {
    let Some(fewest) = find_fewest_moves(puzzle) else {
        return false;
    };
    puzzle.jugs().all(|jug| !can_spare(puzzle, jug, fewest))
}

/// Whether the goal can be met in so many moves without this jug.
fn can_spare(puzzle: &Puzzle, jug: Jug, moves: u32) -> bool {
    let mut seen = FxHashSet::from_iter([puzzle.start()]);
    let mut newest = vec![puzzle.start()];
    for _ in 0..moves {
        for position in std::mem::take(&mut newest) {
            for step in puzzle.successors(position) {
                if !step.mv.touches(jug) && seen.insert(step.position) {
                    newest.push(step.position);
                }
            }
        }
    }
    seen.iter().any(|position| puzzle.goal().is_met(position))
}
