//! The textbook searches, as one [`Machine`] that runs a line at a time. Learn displays them, and
//! the worker runs them to choose a worksheet's variants.
//!
//! A [`Problem`] is a jug puzzle, the maze or the lock. Its [`Space`] holds the reachable states,
//! and a "rule" is a move's index in the order in which moves are tried.

mod config;
mod machine;
pub mod problem;
mod queries;
mod run;
mod space;
#[cfg(test)]
mod tests;
mod tree;
mod variants;

pub use config::{Algorithm, CycleCheck, GoalTest, SearchConfig, Traversal};
pub use machine::{Line, Machine};
pub use problem::Problem;
pub use queries::NodeStatus;
pub use run::Run;
pub use space::{RuleId, Space, StateId, Successor};
pub use tree::{Node, NodeId, SeenStatus, Tree};
pub use variants::{MAX_VARIANT_COUNT, VariantFinder};
