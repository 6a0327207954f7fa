use super::MoveList;
use crate::puzzle::InfeasibilityReason;
use serde::{Deserialize, Serialize};

pub type SolveResult = Result<Solution, SolveError>;

/// A path from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// No path has a lower cost under the objective.
    Optimal(MoveList),
    /// The best path found before a limit. No path costs less than `lower_bound`.
    Unproven { path: MoveList, lower_bound: u64 },
}

/// Why the solver returned no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SolveError {
    #[error("the goal is infeasible: {0}")]
    Infeasible(InfeasibilityReason),
    #[error("none of the {state_count} reachable states meets the goal")]
    Exhausted { state_count: usize },
    #[error("a path of about {move_count} moves exceeds max_move_count")]
    PathTooLong { move_count: u64 },
    /// `is_solvable` is true if arithmetic proves that a path exists.
    #[error("the search reached max_state_count or max_bytes")]
    LimitReached { is_solvable: bool },
}

impl SolveError {
    /// Whether this error proves that no path exists.
    pub(crate) fn proves_impossible(self) -> bool {
        matches!(self, Self::Infeasible(_) | Self::Exhausted { .. })
    }
}
