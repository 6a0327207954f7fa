//! Finds a puzzle's best solution.

use super::{Request, SliceContext};
use crate::puzzle::Puzzle;
use crate::search::{AnnotatedSolution, Limits, Objective, Report, SolveResult, Solver};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::rc::Rc;

/// The fraction of a slice spent on the exact search. Heuristics get the rest, so that the page has
/// a path to show in the meantime.
const SEARCH_FRACTION: f64 = 0.85;

#[derive(Clone, Serialize, Deserialize)]
pub struct SolveRequest {
    pub puzzle: Puzzle,
    pub objective: Objective,
}

#[derive(Serialize, Deserialize)]
pub enum SolveResponse {
    Progress {
        state_count: usize,
        lower_bound: u64,
        /// `None` unless it is better than every solution in an earlier response.
        better_solution: Option<AnnotatedSolution>,
    },
    Done(Rc<Report>),
}

impl Request for SolveRequest {
    type Response = SolveResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> SolveResponse {
        let mut job = SolveJob {
            request: self,
            solver: None,
            sent_score: None,
        };
        move |context| job.run_slice(context)
    }
}

struct SolveJob {
    request: SolveRequest,
    /// `None` before the first slice, so that a request cancelled in the queue costs nothing.
    solver: Option<Solver>,
    /// The score of the last solution sent.
    sent_score: Option<(u64, usize)>,
}

impl SolveJob {
    fn run_slice(&mut self, context: &SliceContext) -> SolveResponse {
        let SolveRequest { puzzle, objective } = &self.request;
        let mut solver = match self.solver.take() {
            Some(solver) => solver,
            None => match Solver::start(puzzle, *objective, Limits::STANDARD) {
                ControlFlow::Continue(solver) => solver,
                ControlFlow::Break(result) => return self.finish(result, 0),
            },
        };
        loop {
            if let Some(result) = solver.advance() {
                let searched_count = solver.get_state_count();
                // The report may need this memory for a second search.
                drop(solver);
                return self.finish(result, searched_count);
            }
            if (context.get_elapsed_fraction)() >= SEARCH_FRACTION {
                break;
            }
        }
        while solver.try_heuristic() && context.has_time_left() {}
        let response = SolveResponse::Progress {
            state_count: solver.get_state_count(),
            lower_bound: solver.get_lower_bound(),
            better_solution: self.take_better_solution(&solver),
        };
        self.solver = Some(solver);
        response
    }

    fn take_better_solution(&mut self, solver: &Solver) -> Option<AnnotatedSolution> {
        if self.sent_score == solver.get_best_score() {
            return None;
        }
        self.sent_score = solver.get_best_score();
        let solution = solver.get_best_solution()?;
        Some(AnnotatedSolution::new(
            &self.request.puzzle,
            solution,
            usize::MAX,
        ))
    }

    fn finish(&self, result: SolveResult, searched_count: usize) -> SolveResponse {
        SolveResponse::Done(Report::new(&self.request.puzzle, result, searched_count).into())
    }
}
