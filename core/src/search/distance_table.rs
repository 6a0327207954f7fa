use super::sweep::Explorer;
use crate::puzzle::{Litres, Position, Puzzle, Step};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::mem;
use std::ops::ControlFlow;

const UNREACHABLE: u32 = u32::MAX;

/// The distance to the goal, in moves, from every reachable state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
        let mut builder = DistanceTableBuilder::new(puzzle.clone());
        loop {
            if let ControlFlow::Break(table) = builder.advance() {
                return table;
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

type PaddedState = [Litres; DistanceTable::MAX_JUGS];

/// Computes a [`DistanceTable`] in short steps, so that the worker can yield between them.
///
/// It finds the reachable states, sorts them, lists each one's predecessors, and then searches
/// backwards from every goal state at once. Each phase starts when the previous one has no work left.
pub struct DistanceTableBuilder {
    puzzle: Puzzle,
    explorer: Explorer,
    unsorted: BinaryHeap<Reverse<PaddedState>>,
    table: DistanceTable,
    /// The index of each state in `table`. It is faster than a binary search.
    indices: FxHashMap<PaddedState, u32>,
    /// For each state in `table`, the indices of the states that have a move to it.
    predecessors: Vec<Vec<u32>>,
    /// The number of states whose moves are in `predecessors`.
    linked_count: usize,
    queue: VecDeque<u32>,
}

impl DistanceTableBuilder {
    const STATES_PER_STEP: usize = 500;

    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            explorer: Explorer::new(&puzzle),
            puzzle,
            unsorted: BinaryHeap::new(),
            table: DistanceTable::default(),
            indices: FxHashMap::default(),
            predecessors: Vec::new(),
            linked_count: 0,
            queue: VecDeque::new(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Runs one step. After the last, it breaks with the result of [`DistanceTable::new`].
    pub fn advance(&mut self) -> ControlFlow<Option<DistanceTable>> {
        if self.puzzle.capacities().len() > DistanceTable::MAX_JUGS {
            return ControlFlow::Break(None);
        }
        for _ in 0..Self::STATES_PER_STEP {
            if let Some((position, _)) = self.explorer.next(&self.puzzle) {
                if self.explorer.found() > DistanceTable::MAX_STATE_COUNT {
                    return ControlFlow::Break(None);
                }
                self.unsorted.push(Reverse(position.padded()));
            } else if let Some(Reverse(amounts)) = self.unsorted.pop() {
                self.append_state(amounts);
            } else if self.linked_count < self.predecessors.len() {
                self.link_next_state();
            } else if let Some(index) = self.queue.pop_front() {
                self.propagate_distance(index as usize);
            } else {
                return ControlFlow::Break(Some(mem::take(&mut self.table)));
            }
        }
        ControlFlow::Continue(())
    }

    fn append_state(&mut self, state: PaddedState) {
        let index = self.predecessors.len() as u32;
        let amounts = &state[..self.puzzle.capacities().len()];
        let is_goal = self.puzzle.goal().is_met(amounts);
        if is_goal {
            self.queue.push_back(index);
        }
        let distance = if is_goal { 0 } else { UNREACHABLE };
        self.table.amounts.extend_from_slice(amounts);
        self.table.distances.push(distance);
        self.indices.insert(state, index);
        self.predecessors.push(Vec::new());
    }

    fn link_next_state(&mut self) {
        let jug_count = self.puzzle.capacities().len();
        let amounts = &self.table.amounts[self.linked_count * jug_count..][..jug_count];
        for step in self.puzzle.successors(Position::new(amounts)) {
            let successor = self.indices[&step.position.padded()];
            self.predecessors[successor as usize].push(self.linked_count as u32);
        }
        self.linked_count += 1;
    }

    fn propagate_distance(&mut self, index: usize) {
        let distances = &mut self.table.distances;
        for &predecessor in &self.predecessors[index] {
            if distances[predecessor as usize] == UNREACHABLE {
                distances[predecessor as usize] = distances[index] + 1;
                self.queue.push_back(predecessor);
            }
        }
    }
}
