//! The searches written directly, as a textbook has them, to check the machine against.

use crate::puzzle::Position;
use crate::search::stepwise::{Algorithm, CycleCheck, Problem, SearchConfig};
use std::collections::HashMap;

pub struct Reference<'a> {
    pub problem: &'a Problem,
    pub move_order: &'a [usize],
    pub search: SearchConfig,
    /// The states visited so far, in order.
    pub visited: Vec<Position>,
}

impl Reference<'_> {
    /// Searches down to `limit` moves, and returns the length of any path that it finds.
    pub fn run(&mut self, limit: u64) -> Option<u64> {
        if self.search.is_recursive() {
            self.visit(&mut vec![self.problem.start()], limit)
        } else {
            self.iterate(limit)
        }
    }

    fn list_successors(&self, state: Position) -> Vec<Position> {
        let results = self.problem.get_successors(state);
        self.move_order
            .iter()
            .filter_map(|&index| results[index])
            .collect()
    }

    fn has_reached_expansion_limit(&self) -> bool {
        self.visited.len() == self.search.get_expansion_limit()
    }

    fn get_heuristic(&self, state: Position) -> u64 {
        match self.problem {
            Problem::Jugs(_) if self.problem.is_goal(&state) => 0,
            Problem::Jugs(_) => {
                2 - u64::from(
                    self.list_successors(state)
                        .iter()
                        .any(|successor| self.problem.is_goal(successor)),
                )
            }
            _ => self.problem.get_distance(state),
        }
    }

    fn visit(&mut self, path: &mut Vec<Position>, limit: u64) -> Option<u64> {
        if self.has_reached_expansion_limit() {
            return None;
        }
        let state = path[path.len() - 1];
        let depth = path.len() as u64 - 1;
        self.visited.push(state);
        if self.problem.is_goal(&state) {
            return Some(depth);
        }
        for successor in self.list_successors(state) {
            let is_repeat = match self.search.get_cycle_check() {
                CycleCheck::SeenSet => self.visited.contains(&successor),
                CycleCheck::Path => path.contains(&successor),
                CycleCheck::None => false,
            };
            if depth < limit && !is_repeat {
                path.push(successor);
                if let Some(length) = self.visit(path, limit) {
                    return Some(length);
                }
                path.pop();
            }
        }
        None
    }

    fn iterate(&mut self, limit: u64) -> Option<u64> {
        let Self {
            problem, search, ..
        } = *self;
        let start = problem.start();
        if search.tests_on_generation() && problem.is_goal(&start) {
            return Some(0);
        }
        let mut frontier = vec![(start, 0, 0)];
        let mut best_scores = HashMap::from([(start, 0)]);
        while !frontier.is_empty() && !self.has_reached_expansion_limit() {
            let get_priority = |&index: &usize| {
                let (state, depth, cost) = frontier[index];
                match search.algorithm {
                    Algorithm::BreadthFirst => 0,
                    Algorithm::DepthFirst | Algorithm::IterativeDeepening => {
                        u64::MAX - index as u64
                    }
                    Algorithm::UniformCost => cost,
                    Algorithm::AStar => depth + self.get_heuristic(state),
                    Algorithm::Greedy => problem.get_distance(state),
                }
            };
            let index = (0..frontier.len()).min_by_key(get_priority).unwrap();
            let (state, depth, cost) = frontier.remove(index);
            self.visited.push(state);
            if problem.is_goal(&state) {
                return Some(depth);
            }
            for successor in self
                .list_successors(state)
                .into_iter()
                .filter(|_| depth < limit)
            {
                if search.tests_on_generation() && problem.is_goal(&successor) {
                    return Some(depth + 1);
                }
                let cost = cost + problem.get_cost(search.objective, state, successor);
                let score = match search.algorithm {
                    Algorithm::UniformCost => cost,
                    Algorithm::IterativeDeepening | Algorithm::AStar => depth + 1,
                    _ => 0,
                };
                if search.skips_repeats {
                    if best_scores
                        .get(&successor)
                        .is_some_and(|&best| best <= score)
                    {
                        continue;
                    }
                    best_scores.insert(successor, score);
                    frontier.retain(|entry| entry.0 != successor);
                }
                frontier.push((successor, depth + 1, cost));
            }
        }
        None
    }
}
