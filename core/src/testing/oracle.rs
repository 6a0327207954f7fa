//! Textbook searches, which the optimized ones are checked against.

use crate::puzzle::{Litres, Move, Position, Puzzle, Step};
use crate::search::{DistanceTable, Limits, MoveList, Objective, Solution, solve};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

/// The fewest moves to every reachable position, by the textbook search.
pub fn plain_search(puzzle: &Puzzle) -> HashMap<Vec<Litres>, usize> {
    let mut depths = HashMap::from([(puzzle.start().to_vec(), 0)]);
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    while let Some((position, depth)) = queue.pop_front() {
        for Step { position: next, .. } in puzzle.successors(position) {
            depths.entry(next.to_vec()).or_insert_with(|| {
                queue.push_back((next, depth + 1));
                depth + 1
            });
        }
    }
    depths
}

pub fn fewest(puzzle: &Puzzle, depths: &HashMap<Vec<Litres>, usize>) -> Option<usize> {
    depths
        .iter()
        .filter(|(amounts, _)| puzzle.goal().is_met(amounts))
        .map(|(_, &depth)| depth)
        .min()
}

/// Whether every move of a route moves water, and the last meets the goal.
pub fn replays(puzzle: &Puzzle, route: &MoveList) -> bool {
    let end = route
        .moves_from(0)
        .try_fold(puzzle.start(), |position, step| {
            puzzle.apply_move(position, step)
        });
    end.is_ok_and(|end| puzzle.goal().is_met(&end))
}

/// The least water that meets the goal, and then the fewest moves, by Dijkstra's textbook search.
pub fn least_cost(puzzle: &Puzzle, objective: Objective) -> Option<(u64, usize)> {
    let (mut waiting, mut done) = (
        BTreeSet::from([(0, 0, puzzle.start().to_vec())]),
        HashSet::new(),
    );
    while let Some((water, moves, here)) = waiting.pop_first() {
        if puzzle.goal().is_met(&here) {
            return Some((water, moves));
        }
        if done.insert(here.clone()) {
            for Step {
                mv: step,
                position: next,
            } in puzzle.successors(Position::new(&here))
            {
                let moved = here
                    .iter()
                    .zip(next.iter())
                    .map(|(a, b)| a.abs_diff(*b))
                    .max()
                    .unwrap();
                let counts = objective == Objective::WaterMoved || matches!(step, Move::Fill(_));
                waiting.insert((
                    water + u64::from(moved) * u64::from(counts),
                    moves + 1,
                    next.to_vec(),
                ));
            }
        }
    }
    None
}

/// Zero exactly at the goal, otherwise one more than the best neighbour.
pub fn assert_table_is_right(puzzle: &Puzzle, table: &DistanceTable) {
    for amounts in table.positions() {
        let best = puzzle
            .successors(Position::new(amounts))
            .filter_map(|step| table.get_distance(&step.position))
            .min();
        let expected = if puzzle.goal().is_met(amounts) {
            Some(0)
        } else {
            best.map(|moves| moves + 1)
        };
        assert_eq!(
            table.get_distance(amounts),
            expected,
            "{puzzle} at {amounts:?}"
        );
    }
    assert_eq!(
        table
            .get_distance(&puzzle.start())
            .map(|moves| moves as usize),
        checked_length(puzzle),
        "{puzzle}"
    );
}

/// The length of the route found, after checking that it replays legally to the goal.
pub fn checked_length(puzzle: &Puzzle) -> Option<usize> {
    let Ok(Solution::Optimal(route)) = solve(puzzle, Limits::STANDARD) else {
        return None;
    };
    assert!(replays(puzzle, &route), "{puzzle}");
    Some(route.len())
}
