use crate::puzzle::{Field, Fields, GoalKind, Puzzle};
use crate::search::stepwise::{Problem, SearchConfig, Space};

/// The parameters that the visualizer and the worksheet share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchParams {
    pub problem: ProblemParams,
    pub config: SearchConfig,
    /// The moves to try first, as indices into the default move order.
    pub move_order: Vec<usize>,
}

impl SearchParams {
    pub fn new(problem: ProblemParams, config: SearchConfig) -> Self {
        Self {
            problem,
            config,
            move_order: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemParams {
    /// The fields are not validated, because the form also shows invalid text.
    Jugs(Box<Fields>),
    Maze,
    Lock,
}

impl ProblemParams {
    /// The goal of a visualizer or worksheet URL that has no `goal` parameter.
    pub const DEFAULT_GOAL: GoalKind = GoalKind::AnyOrTotal;

    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        let mut fields = Fields::from_puzzle(puzzle);
        fields[Field::Goal] = match puzzle.goal().kind() {
            Self::DEFAULT_GOAL => String::new(),
            kind => kind.name().into(),
        };
        Self::Jugs(fields.into())
    }
}

impl Problem {
    pub fn to_params(&self) -> ProblemParams {
        match self {
            Self::Jugs(puzzle) => ProblemParams::from_puzzle(puzzle),
            Self::Maze => ProblemParams::Maze,
            Self::Lock => ProblemParams::Lock,
        }
    }
}

impl Space {
    pub fn to_params(&self, config: SearchConfig) -> SearchParams {
        let move_order = if self.move_order.is_sorted() {
            Vec::new()
        } else {
            self.move_order.clone()
        };
        SearchParams {
            problem: self.problem.to_params(),
            config,
            move_order,
        }
    }
}
