use super::{
    LessonParams, PlayParams, SearchParams, SolveParams, VisualizerParams, WorksheetParams,
};
use crate::game::journey::Level;
use crate::game::{Family, Mode, Round};
use crate::puzzle::{Fields, Puzzle};
use crate::search::Objective;
use crate::search::stepwise::{Problem, SearchConfig};

/// The part of a URL after `#/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play(PlayParams),
    Journey,
    Lesson(LessonParams),
    Visualizer(VisualizerParams),
    Worksheet(WorksheetParams),
    Solve(Box<SolveParams>),
    Stats,
    Settings,
    Help,
}

impl Route {
    pub const PLAY: Self = Self::Play(PlayParams::Resume);
    pub const LEARN: Self = Self::lesson(1);
    pub const RANDOM: Self = Self::Play(PlayParams::ResumeStandard);
    pub const NEW_BOARD: Self = Self::Play(PlayParams::NewRandom);
    pub const DAILY: Self = Self::Play(PlayParams::Daily {
        day: None,
        id: None,
    });

    pub const fn lesson(part_number: usize) -> Self {
        Self::Lesson(LessonParams::new(part_number))
    }

    /// The board of `round`, without its moves.
    pub fn board(round: &Round) -> Self {
        Self::Play(PlayParams::for_round(round.puzzle(), round.mode(), None))
    }

    pub fn practice(puzzle: &Puzzle) -> Self {
        Self::Play(PlayParams::for_round(puzzle, Mode::Practice, None))
    }

    pub fn level(level: &Level) -> Self {
        Self::Play(PlayParams::for_round(&level.puzzle, Mode::Journey, None))
    }

    pub fn extra(family: Family) -> Self {
        Self::Play(PlayParams::NewExtra(family))
    }

    pub fn visualizer(puzzle: &Puzzle, objective: Objective) -> Self {
        Self::from_problem(&Problem::Jugs(puzzle.clone()), objective)
    }

    /// Opens `problem` in the visualizer, with an algorithm that minimizes `objective`.
    pub fn from_problem(problem: &Problem, objective: Objective) -> Self {
        Self::Visualizer(VisualizerParams::new(SearchParams::new(
            problem.to_params(),
            SearchConfig::for_objective(objective),
        )))
    }

    /// Whether the page is shown alone, for an iframe.
    pub fn is_embedded(&self) -> bool {
        match self {
            Self::Lesson(params) => params.is_embedded,
            Self::Visualizer(params) => params.is_embedded,
            _ => false,
        }
    }

    pub fn solve(puzzle: &Puzzle, objective: Objective) -> Self {
        Self::Solve(Box::new(SolveParams {
            fields: Fields::from_puzzle(puzzle),
            objective,
            ..SolveParams::default()
        }))
    }
}
