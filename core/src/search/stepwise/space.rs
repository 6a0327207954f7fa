//! The reachable states of a problem, computed once so that a search can be replayed quickly.

use super::Problem;
use crate::puzzle::{Move, Position, Puzzle};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::ops::Index;
use std::rc::Rc;

/// A state's index in its [`Space`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateId(usize);

impl StateId {
    pub const START: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }
}

/// A move's index in the order in which moves are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleId(usize);

impl RuleId {
    pub fn index(self) -> usize {
        self.0
    }

    /// The number that a trace gives the rule, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

#[derive(Debug)]
pub struct State {
    pub position: Position,
    /// The fewest moves from the start.
    pub depth: usize,
    /// One for each rule that applies, in rule order.
    pub successors: Vec<Successor>,
    name: OnceCell<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Successor {
    pub rule: RuleId,
    pub state: StateId,
}

#[derive(Debug)]
pub struct Space {
    pub problem: Problem,
    /// For each rule, the index of its move in the default order.
    pub move_order: Vec<usize>,
    /// In breadth-first order.
    states: Rc<[State]>,
}

impl Space {
    /// The visualizer refuses a problem with more reachable states, so no page should link to one.
    pub const MAX_STATE_COUNT: usize = 2_500;

    /// `first_moves` are indices into the default move order, and are tried before the rest.
    /// Returns `None` above [`Self::MAX_STATE_COUNT`].
    pub fn new(problem: Problem, first_moves: &[usize]) -> Option<Self> {
        let move_order = complete_move_order(first_moves, problem.move_count());
        Self::from_move_order(problem, move_order)
    }

    /// Like [`Self::new`], but a move that is not in `move_order` is never tried.
    pub fn from_move_order(problem: Problem, move_order: Vec<usize>) -> Option<Self> {
        let mut discovered = vec![(problem.start(), 0)];
        let mut ids = FxHashMap::from_iter([(problem.start(), StateId::START)]);
        let mut states = Vec::new();
        while let Some(&(position, depth)) = discovered.get(states.len()) {
            let results = problem.get_successors(position);
            let mut successors = Vec::new();
            for (rule_index, &move_index) in move_order.iter().enumerate() {
                let Some(result) = results[move_index] else {
                    continue;
                };
                let state = *ids.entry(result).or_insert_with(|| {
                    discovered.push((result, depth + 1));
                    StateId(discovered.len() - 1)
                });
                successors.push(Successor {
                    rule: RuleId(rule_index),
                    state,
                });
            }
            if discovered.len() > Self::MAX_STATE_COUNT {
                return None;
            }
            states.push(State {
                position,
                depth,
                successors,
                name: OnceCell::new(),
            });
        }
        Some(Self {
            problem,
            move_order,
            states: states.into(),
        })
    }

    /// Builds the space of a built-in puzzle, with the default move order.
    ///
    /// # Panics
    /// If `puzzle` has more than [`Self::MAX_STATE_COUNT`] reachable states.
    pub fn from_example(puzzle: Puzzle) -> Self {
        Self::new(Problem::Jugs(puzzle), &[]).expect("an example is within MAX_STATE_COUNT")
    }

    /// Returns the same states, with the goal of `problem`, which must otherwise equal this one's.
    pub(super) fn with_problem(&self, problem: Problem) -> Self {
        Self {
            problem,
            move_order: self.move_order.clone(),
            states: self.states.clone(),
        }
    }

    /// Returns `None` if no goal is reachable.
    pub fn find_shortest_length(&self) -> Option<usize> {
        Some(self[self.iter_states().find(|&state| self.is_goal(state))?].depth)
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    pub fn iter_states(&self) -> impl DoubleEndedIterator<Item = StateId> + use<> {
        (0..self.states.len()).map(StateId)
    }

    pub fn iter_rules(&self) -> impl Iterator<Item = RuleId> + use<> {
        (0..self.move_order.len()).map(RuleId)
    }

    /// Returns every edge of the state graph, with its source.
    pub fn iter_edges(&self) -> impl Iterator<Item = (StateId, Successor)> {
        self.iter_states().flat_map(|source| {
            self[source]
                .successors
                .iter()
                .map(move |&successor| (source, successor))
        })
    }

    /// Returns `(3, 0)`.
    pub fn get_name(&self, state: StateId) -> &str {
        let State { name, position, .. } = &self[state];
        name.get_or_init(|| self.problem.format_state(position))
    }

    pub fn is_goal(&self, state: StateId) -> bool {
        self.problem.is_goal(&self[state].position)
    }

    /// Returns a lower bound on the moves from `state` to a goal.
    pub fn get_heuristic(&self, state: StateId) -> u64 {
        let leads_to_goal = |successor: &Successor| self.is_goal(successor.state);
        match self.problem {
            Problem::Maze | Problem::Lock => self.problem.get_distance(self[state].position),
            Problem::Jugs(_) if self.is_goal(state) => 0,
            Problem::Jugs(_) if self[state].successors.iter().any(leads_to_goal) => 1,
            Problem::Jugs(_) => 2,
        }
    }

    pub fn find_state(&self, position: Position) -> Option<StateId> {
        self.iter_states()
            .find(|&state| self[state].position == position)
    }

    fn find_rule(&self, source: StateId, target: StateId) -> Option<RuleId> {
        let mut successors = self[source].successors.iter();
        Some(successors.find(|successor| successor.state == target)?.rule)
    }

    pub fn has_edge(&self, source: StateId, target: StateId) -> bool {
        self.find_rule(source, target).is_some()
    }

    pub fn find_jug_move(&self, source: StateId, target: StateId) -> Option<Move> {
        self.get_jug_move(self.find_rule(source, target)?)
    }

    /// Returns `None` for the maze and the lock.
    pub fn get_jug_move(&self, rule: RuleId) -> Option<Move> {
        self.problem.puzzle()?.moves().nth(self.move_order[rule.0])
    }
}

impl Index<StateId> for Space {
    type Output = State;

    fn index(&self, state: StateId) -> &State {
        &self.states[state.0]
    }
}

/// The states are derived from the two fields that are compared.
impl PartialEq for Space {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem && self.move_order == other.move_order
    }
}

impl Eq for Space {}

/// Returns each index below `move_count` once, starting with those in `first_moves`.
fn complete_move_order(first_moves: &[usize], move_count: usize) -> Vec<usize> {
    let mut move_order = Vec::new();
    for index in first_moves.iter().copied().chain(0..move_count) {
        if index < move_count && !move_order.contains(&index) {
            move_order.push(index);
        }
    }
    move_order
}
