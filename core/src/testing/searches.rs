//! Runs the line-by-line searches.

use super::urls::parse_route;
use crate::puzzle::{Field, Source};
use crate::router::{ProblemParams, Route, VisualizerParams};
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, Machine, Problem, Run, SearchConfig, Space};

pub fn run_search(problem: &Problem, first_moves: &[usize], search: SearchConfig) -> Run {
    Run::new(
        Space::new(problem.clone(), first_moves).unwrap().into(),
        search,
    )
}

/// Runs the search that a visualizer URL with `query` describes. It must be a jug puzzle.
pub fn run_query(query: &str) -> Run {
    let Route::Visualizer(VisualizerParams { search, .. }) = parse_route(&format!("learn?{query}"))
    else {
        panic!("{query} does not open the visualizer")
    };
    let ProblemParams::Jugs(mut fields) = search.problem else {
        panic!("{query} is not a jug puzzle")
    };
    if fields[Field::Goal].is_empty() {
        fields[Field::Goal] = ProblemParams::DEFAULT_GOAL.name().into();
    }
    let problem = Problem::Jugs(fields.parse(Source::Address).unwrap());
    run_search(&problem, &search.move_order, search.config)
}

pub fn get_path_length(end: &Machine) -> Option<usize> {
    Some(end.get_goal_node()?.depth)
}

/// Returns every algorithm under each of its conventions, with a cycle check. Uniform-cost search
/// has every objective.
pub fn list_searches() -> Vec<SearchConfig> {
    let base = SearchConfig::new(Algorithm::UniformCost);
    let mut searches = Vec::from_iter(
        Algorithm::ALL
            .into_iter()
            .flat_map(|algorithm| base.list_conventions(algorithm)),
    );
    searches.extend(
        [Objective::WaterMoved, Objective::MoveCount]
            .map(|objective| SearchConfig { objective, ..base }),
    );
    searches
}
