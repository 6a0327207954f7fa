//! A solver's result, with the derived data that pages display.

use super::lister::find_nearest_amounts;
use super::{
    DistanceTable, Objective, Solution, SolveError, SolveResult, Sum, Verdict, Walk, explore,
};
use crate::puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Finding the nearest amounts takes a second search, which cannot be cancelled.
const MAX_SECOND_SEARCH_STATES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub result: Result<AnnotatedSolution, SolveError>,
    /// For an impossible target, the nearest measurable amounts below and above it.
    pub nearest_amounts: [Option<u64>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnnotatedSolution {
    pub walk: Rc<Walk>,
    pub sums: Vec<Sum>,
    /// A lower bound on the cost of any path. `None` if `walk` is proven optimal.
    pub lower_bound: Option<u64>,
    /// The number of reachable states, if the puzzle is small enough to play.
    pub state_count: Option<usize>,
}

impl Report {
    /// `searched_count` is the number of states that the solver generated.
    pub fn new(puzzle: &Puzzle, result: SolveResult, searched_count: usize) -> Self {
        let nearest_amounts = match result {
            Err(SolveError::Infeasible(_)) => {
                find_nearest_amounts(puzzle, DistanceTable::MAX_STATE_COUNT)
            }
            Err(SolveError::Exhausted { .. }) => {
                find_nearest_amounts(puzzle, MAX_SECOND_SEARCH_STATES)
            }
            _ => [None; 2],
        };
        Self {
            result: result.map(|solution| AnnotatedSolution::new(puzzle, solution, searched_count)),
            nearest_amounts,
        }
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.result, Err(error) if error.proves_impossible())
    }

    pub fn get_verdict(&self, objective: Objective) -> Verdict {
        match &self.result {
            Ok(solution) => Verdict::Found {
                moves: solution.walk.moves(),
                is_shortest: objective == Objective::MoveCount && solution.lower_bound.is_none(),
            },
            Err(SolveError::Infeasible(_) | SolveError::Exhausted { .. }) => Verdict::Impossible,
            Err(SolveError::LimitReached { is_solvable: false }) => Verdict::TooLarge,
            Err(SolveError::LimitReached { .. } | SolveError::PathTooLong { .. }) => {
                Verdict::Solvable
            }
        }
    }
}

impl From<AnnotatedSolution> for Report {
    fn from(solution: AnnotatedSolution) -> Self {
        Self {
            result: Ok(solution),
            nearest_amounts: [None; 2],
        }
    }
}

impl AnnotatedSolution {
    /// The reachable states are counted only if `searched_count` allows a playable puzzle.
    pub fn new(puzzle: &Puzzle, solution: Solution, searched_count: usize) -> Self {
        let (path, lower_bound) = match solution {
            Solution::Optimal(path) => (path, None),
            Solution::Unproven { path, lower_bound } => (path, Some(lower_bound)),
        };
        let state_count = if searched_count.max(path.len()) < DistanceTable::MAX_STATE_COUNT {
            count_playable_states(puzzle)
        } else {
            None
        };
        Self {
            sums: Sum::from_path(puzzle, &path),
            walk: Rc::new(Walk::new(puzzle, path)),
            lower_bound,
            state_count,
        }
    }
}

/// Returns `None` above [`DistanceTable::MAX_STATE_COUNT`].
fn count_playable_states(puzzle: &Puzzle) -> Option<usize> {
    let mut state_count = 0;
    let is_complete = explore(puzzle, DistanceTable::MAX_STATE_COUNT, &mut |_, _| {
        state_count += 1
    });
    is_complete.then_some(state_count)
}
