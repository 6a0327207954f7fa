//! The search tree.

use super::{RuleId, StateId};
use std::iter;
use std::ops::{Index, IndexMut};

/// A node's index in its [`Tree`]. A child's is greater than its parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }

    /// Returns the node that was added just before this one.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// The result of the cycle check on a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenStatus {
    New,
    Seen,
    /// Seen by a longer or costlier path, in a search that replaces such paths.
    Better,
}

/// A state, and one path to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub state: StateId,
    /// `None` for the root.
    pub edge: Option<Edge>,
    pub depth: usize,
    pub cost: u64,
    /// The key of a priority queue, which removes the lowest first.
    pub priority: Option<u64>,
    pub seen_status: SeenStatus,
    pub is_in_frontier: bool,
    /// Whether its expansion has begun.
    pub is_visited: bool,
    /// The number of its successors that have been generated.
    pub generated_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub parent: NodeId,
    pub rule: RuleId,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.edge.map(|edge| edge.parent)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree(Vec<Node>);

impl Tree {
    pub(super) fn add_node(&mut self, node: Node) -> NodeId {
        self.0.push(node);
        NodeId(self.0.len() - 1)
    }

    pub fn node_count(&self) -> usize {
        self.0.len()
    }

    /// Returns the nodes in the order in which they were added.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Node)> {
        self.0
            .iter()
            .enumerate()
            .map(|(index, node)| (NodeId(index), node))
    }

    pub fn iter_children(&self, parent: NodeId) -> impl Iterator<Item = &Node> {
        self.0[parent.0..]
            .iter()
            .filter(move |node| node.parent() == Some(parent))
    }

    /// Returns `node`, its parent, and so on up to the root.
    pub fn iter_ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self[node].parent())
    }

    /// Returns the nodes from the root to `node`.
    pub fn build_path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(self.iter_ancestors(node));
        path.reverse();
        path
    }

    pub fn count_nodes_by_depth(&self) -> Vec<usize> {
        let mut counts = Vec::new();
        for node in &self.0 {
            counts.resize(counts.len().max(node.depth + 1), 0);
            counts[node.depth] += 1;
        }
        counts
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.0[node.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.0[node.0]
    }
}
