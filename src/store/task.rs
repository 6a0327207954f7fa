use crate::storage::{RoundRepository, Timestamp};
use std::convert::Infallible;

/// A synchronous effect that needs storage, the clock or a random seed.
pub trait Task<Action> {
    /// Returns the action to dispatch with the task's result, if it has one.
    fn run(self, context: TaskContext) -> Option<Action>;
}

impl<Action> Task<Action> for Infallible {
    fn run(self, _: TaskContext) -> Option<Action> {
        match self {}
    }
}

#[derive(Clone, Copy)]
pub struct TaskContext<'a> {
    pub repository: RoundRepository<'a>,
    pub now: Timestamp,
    /// A new random seed for each task.
    pub seed: u64,
}
