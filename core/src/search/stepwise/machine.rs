//! The one search algorithm, as a state machine. [`SearchConfig`] selects its transitions.

use super::tree::Edge;
use super::{
    Algorithm, CycleCheck, Node, NodeId, SearchConfig, SeenStatus, Space, StateId, Successor, Tree,
};
use std::rc::Rc;

/// The line of the program that has just run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    /// Removes a node from the frontier or, in recursion, enters its call.
    Visit,
    GoalTest,
    Generate,
    SeenTest,
    /// Adds a successor to the frontier or, in recursion, makes a call.
    Insert,
    /// A call returns, because it has no successors left.
    Return,
    /// A call returns, because it is at the depth limit.
    CutOff,
    /// Iterative deepening restarts with a higher depth limit.
    Deepen,
    Found,
    Exhausted,

    ExpansionLimitReached,
}

/// A search, paused after a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub space: Rc<Space>,
    pub search: SearchConfig,
    pub line: Line,
    pub tree: Tree,
    /// Oldest first. In recursion, it is the call stack.
    pub frontier: Vec<NodeId>,
    /// The node being expanded. Once the search has finished, it is the last node visited.
    pub current: Option<NodeId>,
    /// The last successor generated from `current`.
    pub successor: Option<Node>,
    pub goal: Option<NodeId>,
    /// The seen set, oldest first.
    pub seen: Vec<StateId>,
    pub expansion_count: usize,
    pub max_frontier_size: usize,
    /// For iterative deepening.
    pub depth_limit: usize,
    /// The number of states or nodes that the previous depth limit reached.
    previous_reached_count: usize,
    /// For each state in the seen set, the node with the best path to it.
    best_nodes: Vec<Option<NodeId>>,
}

impl Machine {
    pub(super) fn new(space: Rc<Space>, search: SearchConfig) -> Self {
        let mut machine = Self {
            best_nodes: vec![None; space.state_count()],
            space,
            search,
            line: Line::Start,
            tree: Tree::default(),
            frontier: Vec::new(),
            current: None,
            successor: None,
            goal: None,
            seen: Vec::new(),
            expansion_count: 0,
            max_frontier_size: 0,
            depth_limit: 0,
            previous_reached_count: 0,
        };
        let root = machine.build_node(StateId::START, None);
        if search.tests_on_generation() && machine.space.is_goal(root.state) {
            machine.goal = Some(machine.tree.add_node(root));
        } else {
            machine.insert_node(root);
        }
        machine
    }

    /// Runs one line. Each transition below returns the line that it ran.
    pub(super) fn step(&mut self) {
        let tests_on_generation = self.search.tests_on_generation();
        self.line = match self.line {
            Line::Start | Line::Deepen => match self.goal {
                Some(_) => Line::Found,
                None => self.visit_next(),
            },
            Line::Visit => {
                if tests_on_generation {
                    self.generate_next()
                } else {
                    Line::GoalTest
                }
            }
            Line::GoalTest => {
                if tests_on_generation {
                    self.test_successor()
                } else {
                    self.test_current()
                }
            }
            Line::Generate => match self.search.get_cycle_check() {
                CycleCheck::SeenSet | CycleCheck::Path => Line::SeenTest,
                CycleCheck::None => self.accept_successor(),
            },
            Line::SeenTest => match self.get_successor().seen_status {
                SeenStatus::New | SeenStatus::Better => self.accept_successor(),
                SeenStatus::Seen => self.generate_next(),
            },
            Line::Insert => {
                if self.search.is_recursive() {
                    self.visit_next()
                } else {
                    self.generate_next()
                }
            }
            Line::Return | Line::CutOff => self.resume_caller(),
            Line::Found | Line::Exhausted | Line::ExpansionLimitReached => self.line,
        };
    }

    fn visit_next(&mut self) -> Line {
        let Some(index) = self.find_next_index() else {
            return self.deepen_or_finish();
        };
        if self.expansion_count == self.search.get_expansion_limit() {
            return self.finish_without_goal(Line::ExpansionLimitReached);
        }
        let node = self.frontier[index];
        if self.search.is_recursive() {
            self.mark_seen(node);
        } else {
            self.remove_from_frontier(node);
        }
        self.tree[node].is_visited = true;
        self.current = Some(node);
        self.successor = None;
        self.expansion_count += 1;
        Line::Visit
    }

    fn test_current(&mut self) -> Line {
        if self.space.is_goal(self.get_current_node().state) {
            self.accept_goal(self.get_current_id())
        } else if !self.is_at_depth_limit() {
            self.generate_next()
        } else if self.search.is_recursive() {
            Line::CutOff
        } else {
            self.visit_next()
        }
    }

    fn generate_next(&mut self) -> Line {
        let parent = self.get_current_id();
        let Node {
            state,
            generated_count,
            ..
        } = self.tree[parent];
        match self.space[state].successors.get(generated_count) {
            Some(&Successor { rule, state }) => {
                self.tree[parent].generated_count += 1;
                self.successor = Some(self.build_node(state, Some(Edge { parent, rule })));
                Line::Generate
            }
            None if self.search.is_recursive() => Line::Return,
            None => self.visit_next(),
        }
    }

    /// Continues with a successor that has passed the cycle check.
    fn accept_successor(&mut self) -> Line {
        if self.search.tests_on_generation() {
            Line::GoalTest
        } else {
            self.insert_node(self.get_successor())
        }
    }

    fn test_successor(&mut self) -> Line {
        let successor = self.get_successor();
        if self.space.is_goal(successor.state) {
            let goal = self.tree.add_node(successor);
            self.accept_goal(goal)
        } else {
            self.insert_node(successor)
        }
    }

    fn insert_node(&mut self, node: Node) -> Line {
        let node = self.tree.add_node(Node {
            is_in_frontier: true,
            ..node
        });
        if !self.search.is_recursive() {
            self.mark_seen(node);
        }
        self.frontier.push(node);
        self.max_frontier_size = self.max_frontier_size.max(self.frontier.len());
        Line::Insert
    }

    fn resume_caller(&mut self) -> Line {
        self.remove_from_frontier(self.get_current_id());
        match self.frontier.last() {
            Some(&caller) => {
                self.current = Some(caller);
                self.generate_next()
            }
            None => self.deepen_or_finish(),
        }
    }

    /// Iterative deepening continues for as long as each limit reaches more than the previous one.
    fn deepen_or_finish(&mut self) -> Line {
        let reached_count = if self.search.has_seen_set() {
            self.seen.len()
        } else {
            self.tree.node_count()
        };
        if self.search.algorithm != Algorithm::IterativeDeepening
            || reached_count == self.previous_reached_count
        {
            return self.finish_without_goal(Line::Exhausted);
        }
        *self = Self {
            expansion_count: self.expansion_count,
            max_frontier_size: self.max_frontier_size,
            depth_limit: self.depth_limit + 1,
            previous_reached_count: reached_count,
            ..Self::new(self.space.clone(), self.search)
        };
        Line::Deepen
    }

    fn accept_goal(&mut self, goal: NodeId) -> Line {
        self.goal = Some(goal);
        Line::Found
    }

    fn finish_without_goal(&mut self, line: Line) -> Line {
        if self.search.is_recursive() {
            let last_visited = self.tree.iter().rfind(|(_, node)| node.is_visited);
            self.current = last_visited.map(|(id, _)| id);
        }
        line
    }

    /// If the state of `node` is in the frontier by a worse path, `node` replaces that entry.
    fn mark_seen(&mut self, node: NodeId) {
        if !self.search.has_seen_set() {
            return;
        }
        let state = self.tree[node].state;
        match self.best_nodes[state.index()].replace(node) {
            Some(replaced) => self.remove_from_frontier(replaced),
            None => self.seen.push(state),
        }
    }

    fn remove_from_frontier(&mut self, node: NodeId) {
        if let Some(index) = self.frontier.iter().rposition(|&entry| entry == node) {
            self.frontier.remove(index);
        }
        self.tree[node].is_in_frontier = false;
    }

    fn build_node(&self, state: StateId, edge: Option<Edge>) -> Node {
        let Self { space, search, .. } = self;
        let position = space[state].position;
        let (depth, cost) = edge.map_or((0, 0), |edge| {
            let parent = &self.tree[edge.parent];
            let edge_cost =
                space
                    .problem
                    .get_cost(search.objective, space[parent.state].position, position);
            (parent.depth + 1, parent.cost + edge_cost)
        });
        let priority = match search.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::IterativeDeepening => None,
            Algorithm::UniformCost => Some(cost),
            Algorithm::AStar => Some(depth as u64 + space.get_heuristic(state)),
            Algorithm::Greedy => Some(space.problem.get_distance(position)),
        };
        Node {
            state,
            edge,
            depth,
            cost,
            priority,
            seen_status: self.check_cycle(state, depth, cost),
            is_in_frontier: false,
            is_visited: false,
            generated_count: 0,
        }
    }

    /// Classifies a path to `state` that has `depth` moves and costs `cost`.
    fn check_cycle(&self, state: StateId, depth: usize, cost: u64) -> SeenStatus {
        let known = match self.search.get_cycle_check() {
            CycleCheck::SeenSet => self.find_best_node(state),
            CycleCheck::Path => self
                .frontier
                .iter()
                .copied()
                .find(|&node| self.tree[node].state == state),
            CycleCheck::None => None,
        };
        let Some(known) = known.map(|node| &self.tree[node]) else {
            return SeenStatus::New;
        };
        let is_better = match self.search.algorithm {
            Algorithm::UniformCost => cost < known.cost,
            Algorithm::IterativeDeepening | Algorithm::AStar => depth < known.depth,
            Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::Greedy => false,
        };
        if is_better {
            SeenStatus::Better
        } else {
            SeenStatus::Seen
        }
    }

    /// Returns the index in `frontier` of the next node to visit. Ties go to the oldest.
    pub fn find_next_index(&self) -> Option<usize> {
        let mut indices = 0..self.frontier.len();
        match self.search.algorithm {
            Algorithm::BreadthFirst => indices.next(),
            Algorithm::DepthFirst | Algorithm::IterativeDeepening => indices.next_back(),
            Algorithm::UniformCost | Algorithm::AStar | Algorithm::Greedy => {
                indices.min_by_key(|&index| self.tree[self.frontier[index]].priority)
            }
        }
    }

    /// Returns `None` if `state` is not in the seen set.
    pub fn find_best_node(&self, state: StateId) -> Option<NodeId> {
        self.best_nodes[state.index()]
    }
}
