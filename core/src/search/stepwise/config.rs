//! An algorithm, with the conventions in which textbooks differ.

use crate::search::Objective;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    UniformCost,
    IterativeDeepening,
    AStar,
    Greedy,
}

impl Algorithm {
    pub const ALL: [Self; 6] = [
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::UniformCost,
        Self::IterativeDeepening,
        Self::AStar,
        Self::Greedy,
    ];

    /// Its name in a URL, and in the templates in `features/learn/model/code/`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "breadth",
            Self::DepthFirst => "depth",
            Self::UniformCost => "cheapest",
            Self::IterativeDeepening => "deepening",
            Self::AStar => "astar",
            Self::Greedy => "greedy",
        }
    }

    pub fn uses_stack(self) -> bool {
        matches!(self, Self::DepthFirst | Self::IterativeDeepening)
    }

    pub fn uses_priority_queue(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar | Self::Greedy)
    }
}

/// When a state gets its goal test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalTest {
    /// When it is removed from the frontier.
    Expansion,
    /// When it is generated, before it is added to the frontier.
    Generation,
}

/// How a depth-first search stores its frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Traversal {
    /// It pushes every successor, so the last rule's successor is expanded first.
    Stack,
    /// It visits each successor as soon as it is generated, so the first rule is tried first.
    Recursive,
}

/// Which successors a search skips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CycleCheck {
    SeenSet,
    /// It skips only the states on the current path.
    Path,
    None,
}

/// An algorithm ignores the fields that do not apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchConfig {
    pub algorithm: Algorithm,
    /// If false, the search can loop forever.
    pub skips_repeats: bool,
    /// The edge cost, for uniform-cost search on jugs.
    pub objective: Objective,
    /// For breadth-first search.
    pub goal_test: GoalTest,
    /// For depth-first search and iterative deepening.
    pub traversal: Traversal,
}

impl SearchConfig {
    /// Returns `algorithm` with the conventions that a URL has by default.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            skips_repeats: true,
            objective: Objective::WaterDrawn,
            goal_test: GoalTest::Expansion,
            traversal: Traversal::Stack,
        }
    }

    /// Returns a configuration that minimizes `objective`.
    pub const fn for_objective(objective: Objective) -> Self {
        match objective {
            Objective::MoveCount => Self::new(Algorithm::BreadthFirst),
            Objective::WaterMoved | Objective::WaterDrawn => Self {
                objective,
                ..Self::new(Algorithm::UniformCost)
            },
        }
    }

    pub const fn without_seen_set(self) -> Self {
        Self {
            skips_repeats: false,
            ..self
        }
    }

    /// Returns `self` with `algorithm`, under each convention that changes its order of expansion.
    pub fn list_conventions(self, algorithm: Algorithm) -> Vec<Self> {
        let base = Self {
            algorithm,
            traversal: Traversal::Stack,
            ..self
        };
        match algorithm {
            Algorithm::BreadthFirst => [GoalTest::Expansion, GoalTest::Generation]
                .map(|goal_test| Self { goal_test, ..base })
                .into(),
            Algorithm::DepthFirst | Algorithm::IterativeDeepening => {
                [Traversal::Recursive, Traversal::Stack]
                    .map(|traversal| Self { traversal, ..base })
                    .into()
            }
            Algorithm::UniformCost | Algorithm::AStar | Algorithm::Greedy => vec![base],
        }
    }

    /// Whether both have the same algorithm, and the same entry of [`Self::list_conventions`].
    pub fn has_same_order(self, other: Self) -> bool {
        let get_key = |search: Self| {
            (
                search.algorithm,
                search.tests_on_generation(),
                search.is_recursive(),
            )
        };
        get_key(self) == get_key(other)
    }

    pub fn tests_on_generation(self) -> bool {
        self.algorithm == Algorithm::BreadthFirst && self.goal_test == GoalTest::Generation
    }

    pub fn is_recursive(self) -> bool {
        self.algorithm.uses_stack() && self.traversal == Traversal::Recursive
    }

    pub fn get_cycle_check(self) -> CycleCheck {
        if !self.skips_repeats {
            CycleCheck::None
        } else if self.is_recursive() && self.algorithm == Algorithm::IterativeDeepening {
            CycleCheck::Path
        } else {
            CycleCheck::SeenSet
        }
    }

    pub fn has_seen_set(self) -> bool {
        self.get_cycle_check() == CycleCheck::SeenSet
    }

    /// Returns the number of expansions after which the search is stopped.
    pub fn get_expansion_limit(self) -> usize {
        if self.skips_repeats { 20_000 } else { 500 }
    }
}
