use super::equation::{Equation, Plan};
use super::planner::Planner;
use super::pouring::Pouring;
use crate::puzzle::Puzzle;
use crate::search::MoveList;
use std::task::Poll;

/// Builds ever shorter routes to one amount or a total, in slices, and bounds them from below. It
/// has nothing to do for any other puzzle.
pub struct RouteBuilder {
    planners: Vec<Planner>,
    /// The most promising first.
    pourings: Vec<Pouring>,
    /// A route of so many moves or more is not wanted.
    to_beat: i64,
}

impl RouteBuilder {
    /// A plan of more moves is first poured in the way that is sure to meet the goal.
    const LONG: i64 = 100_000;

    /// Planning takes up to so many `slices`, each of less than a millisecond. The puzzle must have
    /// no obstacle and no jug of 0 litres, and must not start at its goal.
    pub fn new(puzzle: &Puzzle, slices: usize, most_moves: usize) -> Self {
        let equations = Equation::all(puzzle).into_iter();
        Self {
            planners: equations
                .map(|equation| Planner::new(equation, slices))
                .collect(),
            pourings: Vec::new(),
            to_beat: most_moves as i64 + 1,
        }
    }

    pub fn is_over(&self) -> bool {
        self.pourings.is_empty() && self.planners.iter().all(Planner::is_over)
    }

    /// Whether it has proven the cheapest sums, or has none to look for.
    pub fn is_proven(&self) -> bool {
        self.planners.iter().all(Planner::is_proven)
    }

    /// No route has fewer moves.
    pub fn floor(&self) -> u64 {
        let floors = self.planners.iter().map(|planner| planner.floor as u64);
        floors.min().unwrap_or(0)
    }

    /// The moves that its cheapest sum so far would take.
    pub fn planned_moves(&self) -> Option<u64> {
        let plans = self.planners.iter().filter_map(|planner| planner.best);
        plans.map(|plan| plan.moves as u64).min()
    }

    /// Runs one slice, and gives any route that is shorter than the last.
    pub fn advance(&mut self, puzzle: &Puzzle) -> Option<MoveList> {
        let route = if self.pourings.is_empty() {
            self.plan(puzzle);
            None
        } else {
            self.pour(puzzle)
        };
        let to_beat = self.to_beat;
        self.pourings.retain(|pouring| pouring.plan.moves < to_beat);
        route
    }

    /// Runs to the end, and gives the shortest route.
    pub fn finish(&mut self, puzzle: &Puzzle) -> Option<MoveList> {
        let mut shortest = None;
        while !self.is_over() {
            shortest = self.advance(puzzle).or(shortest);
        }
        shortest
    }

    fn plan(&mut self, puzzle: &Puzzle) {
        for planner in &mut self.planners {
            if !planner.is_over()
                && let Some(plan) = planner.advance()
            {
                self.pourings.extend(Pouring::all(puzzle, plan));
            }
        }
        self.pourings.sort_by_key(|pouring| {
            let Plan { holder, moves, .. } = pouring.plan;
            let may_miss = holder.is_none();
            (may_miss && moves > Self::LONG, moves)
        });
    }

    fn pour(&mut self, puzzle: &Puzzle) -> Option<MoveList> {
        let Poll::Ready(route) = self.pourings[0].advance(puzzle) else {
            return None;
        };
        self.pourings.remove(0);
        let route = route.filter(|route| (route.len() as i64) < self.to_beat)?;
        self.to_beat = route.len() as i64;
        Some(route)
    }
}
