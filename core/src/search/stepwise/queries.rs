//! Read-only views of a [`Machine`].

use super::{Algorithm, Line, Machine, Node, NodeId, SeenStatus, StateId};
use crate::puzzle::Move;
use crate::search::{Objective, Verdict};

/// If a state has several nodes, it is drawn with the least of their statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeStatus {
    Current,
    /// A goal that was found when it was generated, and so never entered the frontier.
    Goal,
    Frontier,
    Expanded,
    /// Removed from the frontier, because a better path to its state was found.
    Replaced,
}

impl Machine {
    /// Returns the root before the first visit.
    pub fn get_current_id(&self) -> NodeId {
        self.current.unwrap_or(NodeId::ROOT)
    }

    pub fn get_current_node(&self) -> &Node {
        &self.tree[self.get_current_id()]
    }

    pub fn get_goal_node(&self) -> Option<&Node> {
        Some(&self.tree[self.goal?])
    }

    /// # Panics
    /// If the current node has generated no successor.
    pub fn get_successor(&self) -> Node {
        self.successor.expect("Line::Generate has run")
    }

    /// Returns the name of the state of `node`.
    pub fn get_name(&self, node: NodeId) -> &str {
        self.space.get_name(self.tree[node].state)
    }

    pub fn get_status(&self, id: NodeId) -> NodeStatus {
        let node = &self.tree[id];
        if self.current == Some(id) {
            NodeStatus::Current
        } else if self.goal == Some(id) {
            NodeStatus::Goal
        } else if node.is_in_frontier {
            NodeStatus::Frontier
        } else if node.is_visited {
            NodeStatus::Expanded
        } else {
            NodeStatus::Replaced
        }
    }

    /// Returns `None` if the search has not reached `state`.
    pub fn get_state_status(&self, state: StateId) -> Option<NodeStatus> {
        let nodes = self.tree.iter().filter(|(_, node)| node.state == state);
        nodes.map(|(id, _)| self.get_status(id)).min()
    }

    /// Returns the unit of each node's `cost`.
    pub fn get_objective(&self) -> Objective {
        self.space.problem.resolve_objective(self.search.objective)
    }

    /// Returns what the path to the goal is proven to minimize, if anything.
    pub fn get_minimized_objective(&self) -> Option<Objective> {
        match self.search.algorithm {
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening | Algorithm::AStar => {
                Some(Objective::MoveCount)
            }
            Algorithm::UniformCost => Some(self.get_objective()),
            Algorithm::DepthFirst | Algorithm::Greedy => None,
        }
    }

    pub fn is_at_depth_limit(&self) -> bool {
        self.search.algorithm == Algorithm::IterativeDeepening
            && self.get_current_node().depth == self.depth_limit
    }

    /// Whether the stack of iterative deepening is empty, and the next line restarts it.
    pub fn is_about_to_restart(&self) -> bool {
        if self.search.algorithm != Algorithm::IterativeDeepening || !self.frontier.is_empty() {
            return false;
        }
        let mut next = self.clone();
        next.step();
        next.line == Line::Deepen
    }

    /// Whether the current node is the first under a higher depth limit.
    pub fn has_restarted(&self) -> bool {
        self.depth_limit > 0 && self.current == Some(NodeId::ROOT)
    }

    /// Returns the number of visits to each state, by its index.
    pub fn count_visits(&self) -> Vec<usize> {
        let mut counts = vec![0; self.space.state_count()];
        for (_, node) in self.tree.iter().filter(|(_, node)| node.is_visited) {
            counts[node.state.index()] += 1;
        }
        counts
    }

    /// Whether a search with no cycle check has visited some state twice.
    pub fn has_looped(&self) -> bool {
        !self.search.skips_repeats && self.count_visits().iter().any(|&count| count > 1)
    }

    pub fn is_finished(&self) -> bool {
        matches!(
            self.line,
            Line::Found | Line::Exhausted | Line::ExpansionLimitReached
        )
    }

    /// Returns `None` until the search has finished.
    pub fn get_verdict(&self) -> Option<Verdict> {
        match self.line {
            Line::Found => Some(Verdict::Found {
                moves: self.get_goal_node()?.depth,
                is_shortest: self.get_minimized_objective() == Some(Objective::MoveCount),
            }),
            Line::Exhausted => Some(Verdict::Impossible),
            Line::ExpansionLimitReached => Some(Verdict::TooLarge),
            _ => None,
        }
    }

    /// Returns each successor that the current node has generated, with its cycle check's result.
    pub fn iter_generated(&self) -> impl Iterator<Item = (StateId, SeenStatus)> {
        let node = self.get_current_node();
        let generated = &self.space[node.state].successors[..node.generated_count];
        generated.iter().map(|successor| {
            // The newest successor is not in the tree until its `Line::Insert`.
            let mut accepted = self
                .successor
                .iter()
                .chain(self.tree.iter_children(self.get_current_id()));
            let child = accepted.find(|child| child.state == successor.state);
            (
                successor.state,
                child.map_or(SeenStatus::Seen, |child| child.seen_status),
            )
        })
    }

    /// Returns the generated successors whose cycle check gave `expected`.
    pub fn list_generated(&self, expected: SeenStatus) -> Vec<StateId> {
        self.iter_generated()
            .filter(|&(_, status)| status == expected)
            .map(|(state, _)| state)
            .collect()
    }

    /// Returns the goal if one has been found, and otherwise the current node.
    pub fn get_path_end(&self) -> NodeId {
        self.goal.unwrap_or(self.get_current_id())
    }

    /// Returns the nodes from the root to [`Self::get_path_end`].
    pub fn build_path(&self) -> Vec<NodeId> {
        self.tree.build_path(self.get_path_end())
    }

    /// Returns the moves along [`Self::build_path`]. The maze and the lock have none.
    pub fn iter_jug_moves(&self) -> impl Iterator<Item = Move> {
        let path = self.build_path().into_iter();
        path.filter_map(|node| self.space.get_jug_move(self.tree[node].edge?.rule))
    }
}
