use super::draft::draft;
use super::goal_filter::GoalFilter;
use super::simplified::simplified;
use super::sums::RouteBuilder;
use super::sweep::{self, Sweep, SweepState, finishing_move};
use super::{Limits, MoveList, Objective, Solution, SolveError, SolveResult, cheapest};
use crate::puzzle::{Goal, Jug, MAX_JUGS, Puzzle};
use std::ops::ControlFlow;

/// Finds a path with the fewest moves.
///
/// ```
/// use water_jugs_core::puzzle::Puzzle;
/// use water_jugs_core::search::{Limits, Solution, solve};
///
/// let puzzle: Puzzle = "jugs=3,5&target=4".parse().unwrap();
/// let result = solve(&puzzle, Limits::STANDARD);
/// assert!(matches!(result, Ok(Solution::Optimal(path)) if path.len() == 6));
/// ```
pub fn solve(puzzle: &Puzzle, limits: Limits) -> SolveResult {
    solve_for(puzzle, Objective::MoveCount, limits)
}

/// Runs a [`Solver`] to completion.
pub fn solve_for(puzzle: &Puzzle, objective: Objective, limits: Limits) -> SolveResult {
    match Solver::start(puzzle, objective, limits) {
        ControlFlow::Break(result) => result,
        ControlFlow::Continue(mut solver) => loop {
            if let Some(result) = solver.advance() {
                break result;
            }
        },
    }
}

/// Returns the length of a shortest path, or `None` if none is proven.
pub fn find_fewest_moves(puzzle: &Puzzle) -> Option<u32> {
    if let Ok(Solution::Optimal(route)) = solve(puzzle, Limits::STANDARD) {
        Some(route.len() as u32)
    } else {
        None
    }
}

/// An incremental search. It runs in short slices, so a caller can report progress or cancel it.
pub struct Solver {
    /// Simplified and in lowest terms, and so in units of `divisor`.
    puzzle: Puzzle,
    /// The index of each of its jugs in the original puzzle.
    jug_indices: Vec<Jug>,
    divisor: u64,
    objective: Objective,
    builder: RouteBuilder,
    sweep: Box<dyn Sweep>,
    limits: Limits,
    best: Option<Candidate>,
    /// The most moves that any one amount of an exact goal is proven to take.
    fewest: u64,
    drafts: u64,
}

impl Solver {
    /// About how many moves a slice tries.
    const SLICE: usize = 16_384;
    const DRAFTS: u64 = 120;
    /// The slices spent on a cheapest sum, where it is the answer: a few seconds.
    const LONG_PLANNING: usize = 4_096;
    /// The same, where it is only a draft or a bound.
    const SHORT_PLANNING: usize = 48;

    /// Breaks with the result if no search is needed.
    pub fn start(
        puzzle: &Puzzle,
        objective: Objective,
        limits: Limits,
    ) -> ControlFlow<SolveResult, Self> {
        let divisor = puzzle.get_divisor().into();
        let puzzle = match puzzle.to_lowest_terms() {
            Ok(puzzle) => puzzle,
            Err(reason) => return ControlFlow::Break(Err(SolveError::Infeasible(reason))),
        };
        if puzzle.goal().is_met(&puzzle.start()) {
            return ControlFlow::Break(Ok(Solution::Optimal(MoveList::default())));
        }
        let (puzzle, jug_indices) = simplified(&puzzle);
        let start = puzzle.start();
        let goal_filter = GoalFilter::new(&puzzle);
        // Without a tap every route draws nothing, and ties go to fewer moves.
        let objective = match objective {
            Objective::WaterDrawn if !puzzle.has_tap() => Objective::MoveCount,
            objective => objective,
        };
        let counts_moves = objective == Objective::MoveCount;
        if counts_moves
            && goal_filter.is_near::<MAX_JUGS>(&puzzle.full().padded(), &start.padded())
            && let Some(mv) = finishing_move(&puzzle, &start)
        {
            return ControlFlow::Break(Ok(Solution::Optimal(
                MoveList::from_iter([mv]).among(&jug_indices),
            )));
        }
        let (sweep, planning): (Box<dyn Sweep>, _) = if counts_moves {
            (sweep::begin(&puzzle, goal_filter), Self::LONG_PLANNING)
        } else {
            (
                cheapest::begin(&puzzle, objective, goal_filter),
                Self::SHORT_PLANNING,
            )
        };
        ControlFlow::Continue(Self {
            builder: RouteBuilder::new(&puzzle, planning, limits.max_move_count),
            puzzle,
            jug_indices,
            divisor,
            objective,
            sweep,
            limits,
            best: None,
            fewest: 0,
            drafts: 0,
        })
    }

    pub(crate) fn get_state_count(&self) -> usize {
        self.sweep.found()
    }

    /// Returns a lower bound on the cost of any path.
    pub(crate) fn get_lower_bound(&self) -> u64 {
        if self.objective == Objective::MoveCount {
            let by_arithmetic = self.builder.floor().max(self.fewest);
            self.sweep.floor().max(by_arithmetic)
        } else {
            self.sweep.floor() * self.divisor
        }
    }

    /// Returns the cost and the length of the best path so far. It changes only with that path.
    pub fn get_best_score(&self) -> Option<(u64, usize)> {
        self.best.as_ref().map(Candidate::score)
    }

    /// Returns the best path found so far, with the current lower bound.
    pub(crate) fn get_best_solution(&self) -> Option<Solution> {
        Some(Solution::Unproven {
            path: self.best.as_ref()?.route.clone().among(&self.jug_indices),
            lower_bound: self.get_lower_bound(),
        })
    }

    /// Makes one heuristic attempt at a better path. Returns `false` if no attempt remains.
    pub fn try_heuristic(&mut self) -> bool {
        if !self.puzzle.has_tap_and_drain() || self.drafts == Self::DRAFTS {
            return false;
        }
        self.bound_by_amount_in(self.drafts as Jug);
        self.drafts += 1;
        if let Some(route) = draft(&self.puzzle, self.drafts) {
            self.keep_if_better(route);
        }
        true
    }

    /// An exact goal takes at least as long as any one of its amounts.
    fn bound_by_amount_in(&mut self, jug: Jug) {
        if let Goal::Exact(_) = self.puzzle.goal()
            && let Some(amount) = self.puzzle.goal().get_marked_amount(jug)
            && amount != u64::from(self.puzzle.start().of(jug))
        {
            let alone = self.puzzle.with_goal(Goal::Jug(jug, amount));
            let mut builder = RouteBuilder::new(&alone, Self::SHORT_PLANNING, 0);
            builder.finish(&alone);
            self.fewest = self.fewest.max(builder.floor());
        }
    }

    fn keep_if_better(&mut self, route: MoveList) {
        let candidate = Candidate::new(&self.puzzle, self.objective, route);
        if self
            .get_best_score()
            .is_none_or(|best| candidate.score() < best)
        {
            self.best = Some(candidate);
        }
    }

    /// Runs one slice. Returns `None` until the search ends.
    pub fn advance(&mut self) -> Option<SolveResult> {
        let lower_bound = self.get_lower_bound();
        if self.objective == Objective::MoveCount
            && let Some(proven) = self.best.take_if(|best| best.cost <= lower_bound)
        {
            return Some(Ok(Solution::Optimal(proven.route.among(&self.jug_indices))));
        }
        if let Some(move_count) = self.builder.planned_moves()
            && move_count > self.limits.max_move_count as u64
        {
            return Some(Err(SolveError::PathTooLong { move_count }));
        }
        if !self.builder.is_over() {
            let route = self.builder.advance(&self.puzzle)?;
            self.keep_if_better(route);
            return None;
        }
        // There are far more positions than sums, so a search would get nowhere.
        if self.objective == Objective::MoveCount && !self.builder.is_proven() {
            return self.finish_with_heuristics();
        }
        match self.run_sweep_slice() {
            SweepState::Going => None,
            SweepState::Found(route) => Some(Ok(Solution::Optimal(route.among(&self.jug_indices)))),
            SweepState::Exhausted => Some(Err(SolveError::Exhausted {
                state_count: self.get_state_count(),
            })),
            SweepState::Overflowed => self.finish_with_heuristics(),
        }
    }

    fn run_sweep_slice(&mut self) -> SweepState {
        let remaining_count = self
            .limits
            .max_state_count
            .saturating_sub(self.get_state_count());
        let more = remaining_count.min(Self::SLICE);
        if more == 0 || self.sweep.peak_bytes(more) > self.limits.max_bytes {
            return SweepState::Overflowed;
        }
        let jugs = self.puzzle.capacities().len();
        let moves_from_each = jugs * (jugs + 1);
        self.sweep
            .advance(&self.puzzle, more.div_ceil(moves_from_each))
    }

    /// Nothing more is searched, and the drafts that are left take a slice each.
    fn finish_with_heuristics(&mut self) -> Option<SolveResult> {
        self.limits.max_state_count = 0;
        if self.try_heuristic() {
            return None;
        }
        let is_solvable = self.puzzle.is_provably_solvable();
        Some(
            self.get_best_solution()
                .ok_or(SolveError::LimitReached { is_solvable }),
        )
    }
}

/// A route that has not been proven best.
struct Candidate {
    route: MoveList,
    /// The cost of `route` under the objective.
    cost: u64,
}

impl Candidate {
    fn new(puzzle: &Puzzle, objective: Objective, route: MoveList) -> Self {
        let cost = objective.get_path_cost(puzzle, &route);
        Self { route, cost }
    }

    fn score(&self) -> (u64, usize) {
        (self.cost, self.route.len())
    }
}
