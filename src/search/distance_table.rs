use super::explore;
use crate::puzzle::{Litres, Move, Position, Puzzle, Step};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

const UNREACHABLE: u32 = u32::MAX;

/// The distance to the goal, in moves, from every reachable state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DistanceTable {
    /// The states in ascending order, concatenated.
    amounts: Vec<Litres>,
    distances: Vec<u32>,
}

impl DistanceTable {
    pub const MAX_JUGS: usize = 5;
    pub const MAX_STATE_COUNT: usize = 250_000;

    /// Returns `None` if `puzzle` exceeds [`Self::MAX_JUGS`] or [`Self::MAX_STATE_COUNT`].
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let jugs = puzzle.capacities().len();
        if jugs > Self::MAX_JUGS {
            return None;
        }
        let mut heap = BinaryHeap::<[Litres; Self::MAX_JUGS]>::new();
        let mut visit = |amounts: &[Litres], _| heap.push(Position::new(amounts).padded());
        if !explore(puzzle, Self::MAX_STATE_COUNT, &mut visit) {
            return None;
        }
        let mut table = Self {
            amounts: Vec::new(),
            distances: vec![UNREACHABLE; heap.len()],
        };
        for amounts in heap.into_sorted_vec() {
            table.amounts.extend_from_slice(&amounts[..jugs]);
        }
        table.search_backwards(puzzle);
        Some(table)
    }

    /// One search from all the winning positions at once. Moves cannot be undone, so it follows
    /// the edges reversed.
    fn search_backwards(&mut self, puzzle: &Puzzle) {
        let moves: Vec<Move> = puzzle.moves().collect();
        let mut sources = vec![Vec::new(); self.distances.len()];
        let mut queue: Vec<u32> = Vec::new();
        for (index, amounts) in (0..).zip(self.positions()) {
            if puzzle.goal().is_met(amounts) {
                queue.push(index);
            }
            for &mv in &moves {
                if let Ok(next) = puzzle.apply_move(Position::new(amounts), mv)
                    && let Some(next) = self.find(&next)
                {
                    sources[next].push(index);
                }
            }
        }
        for &index in &queue {
            self.distances[index as usize] = 0;
        }
        let mut taken = 0;
        while let Some(&index) = queue.get(taken) {
            taken += 1;
            for &source in &sources[index as usize] {
                if self.distances[source as usize] == UNREACHABLE {
                    self.distances[source as usize] = self.distances[index as usize] + 1;
                    queue.push(source);
                }
            }
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = &[Litres]> {
        self.amounts
            .chunks_exact(self.amounts.len() / self.distances.len())
    }

    fn find(&self, amounts: &[Litres]) -> Option<usize> {
        let mut low = 0;
        let mut high = self.distances.len();
        while low < high {
            let middle = (low + high) / 2;
            match self.amounts[middle * amounts.len()..][..amounts.len()].cmp(amounts) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// Returns `None` if the goal is unreachable from `amounts`.
    pub fn get_distance(&self, amounts: &[Litres]) -> Option<u32> {
        match self.distances[self.find(amounts)?] {
            UNREACHABLE => None,
            moves => Some(moves),
        }
    }

    /// Returns up to `max_step_count` steps of a shortest path from `position`.
    pub fn get_shortest_path(
        &self,
        puzzle: &Puzzle,
        mut position: Position,
        max_step_count: usize,
    ) -> Vec<Step> {
        let mut steps = Vec::new();
        while steps.len() < max_step_count
            && let Some(step) = self.best_step(puzzle, position)
        {
            position = step.position;
            steps.push(step);
        }
        steps
    }

    fn best_step(&self, puzzle: &Puzzle, from: Position) -> Option<Step> {
        let nearer = self.get_distance(&from)?.checked_sub(1)?;
        puzzle
            .successors(from)
            .find(|step| self.get_distance(&step.position) == Some(nearer))
    }
}
