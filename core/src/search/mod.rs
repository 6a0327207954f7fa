//! Shortest and cheapest paths, and distance tables. `docs/performance.md` explains the method.
//!
//! A "sweep" is an exact search in progress, and its "trail" records each state's parent. The "rim"
//! is the set of states with an empty or a full jug. A "draft" is a path that is not proven
//! optimal.

mod blocks;
mod buckets;
mod cheapest;
mod distance_table;
mod draft;
mod goal_filter;
mod limits;
mod lister;
mod memory;
mod move_list;
mod needs;
mod objective;
mod prune;
mod report;
mod rim;
mod seen;
mod simplified;
mod solution;
mod solver;
pub mod stepwise;
mod sum;
mod sums;
mod sweep;
#[cfg(test)]
mod tests;
mod trail;
mod unrolled;
mod verdict;
mod walk;

pub use distance_table::{DistanceTable, DistanceTableBuilder};
pub use limits::Limits;
pub use lister::{List, ListEntry, ListItem, ListKind, Lister};
pub use move_list::MoveList;
pub use needs::needs_every_jug;
pub use objective::Objective;
pub use report::{AnnotatedSolution, Report};
pub use solution::{Solution, SolveError, SolveResult};
pub use solver::{Solver, find_fewest_moves, solve, solve_for};
pub use sum::Sum;
pub use sweep::explore;
pub use verdict::Verdict;
pub use walk::Walk;
