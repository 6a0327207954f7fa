use crate::puzzle::{Goal, Puzzle};
use crate::search::stepwise::Space;

/// A puzzle on which the searches differ in an instructive way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    DepthWanders,
    GreedyIsMisled,
    EstimateSaves,
}

impl Example {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::DepthWanders => Puzzle::from_empty(&[10, 14, 17], Goal::Any(5)),
            Self::GreedyIsMisled => Puzzle::from_empty(&[5, 11], Goal::Any(7)),
            Self::EstimateSaves => Puzzle::from_empty(&[3, 4, 9], Goal::Any(2)),
        }
    }

    pub fn space(self) -> Space {
        Space::from_example(self.puzzle())
    }
}
