//! The marks that a search, or the reader's own moves, make on a state graph.

use super::elements::EdgeStyle;
use crate::features::learn::text::narration;
use crate::search::stepwise::{Line, Machine, NodeId, NodeStatus, SeenStatus, Space, StateId};
use crate::text::count;

#[derive(Clone, PartialEq, Eq)]
pub struct Overlay {
    /// One for each state, by its index.
    pub node_marks: Vec<NodeMarks>,
    /// Each is drawn over those before it.
    pub(super) marked_edges: Vec<MarkedEdge>,
    /// The state that the jugs show.
    pub selected: StateId,
    /// Whether its arrows run from child to parent, in place of the reversible moves' arrows.
    pub(super) points_to_parents: bool,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct NodeMarks {
    /// `None` if the search has not reached the state.
    pub status: Option<NodeStatus>,
    pub badge: Option<String>,
    /// `status` and `badge` as text, for screen readers.
    pub description: String,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct MarkedEdge {
    pub source: StateId,
    pub target: StateId,
    pub style: EdgeStyle,
    pub name: Option<String>,
}

impl MarkedEdge {
    fn new(source: StateId, target: StateId, style: EdgeStyle) -> Self {
        Self {
            source,
            target,
            style,
            name: None,
        }
    }
}

impl Overlay {
    /// Marks the reader's `trail`, and names every move from its last state.
    pub fn from_trail(space: &Space, trail: &[StateId]) -> Self {
        let selected = trail[trail.len() - 1];
        let mark_state = |state| NodeMarks {
            status: Some(if state == selected {
                NodeStatus::Current
            } else {
                NodeStatus::Expanded
            }),
            ..NodeMarks::default()
        };
        let mut marked_edges = mark_path(trail);
        marked_edges.extend(
            space[selected]
                .successors
                .iter()
                .map(|successor| MarkedEdge {
                    name: Some(narration::format_edge_label(space, successor.rule)),
                    ..MarkedEdge::new(selected, successor.state, EdgeStyle::Generated)
                }),
        );
        Self {
            node_marks: space.iter_states().map(mark_state).collect(),
            marked_edges,
            selected,
            points_to_parents: false,
        }
    }

    /// Marks the current path, and the successors that the current state has generated.
    pub fn from_search(machine: &Machine, selected: StateId) -> Self {
        let mut node_marks = mark_nodes(machine);
        if machine.has_looped() {
            for (marks, visit_count) in node_marks.iter_mut().zip(machine.count_visits()) {
                if visit_count > 1 {
                    marks.badge = Some(format!("×{visit_count}"));
                    marks.description +=
                        &format!(", expanded {}", count(visit_count as u64, "time"));
                }
            }
        }
        let untested = (machine.line == Line::Generate).then(|| machine.get_successor().state);
        let mut marked_edges = mark_path(&list_states(machine, machine.build_path().into_iter()));
        marked_edges.extend(machine.iter_generated().map(|(state, seen_status)| {
            let is_skipped = seen_status == SeenStatus::Seen && untested != Some(state);
            let style = if is_skipped {
                EdgeStyle::Skipped
            } else {
                EdgeStyle::Generated
            };
            MarkedEdge::new(machine.get_current_node().state, state, style)
        }));
        Self {
            node_marks,
            marked_edges,
            selected,
            points_to_parents: false,
        }
    }

    /// Marks each state with its depth, and with an arrow to its parent.
    pub fn from_parents(machine: &Machine, selected: StateId) -> Self {
        let mut node_marks = mark_nodes(machine);
        let mut marked_edges = Vec::new();
        for (_, node) in machine.tree.iter() {
            let marks = &mut node_marks[node.state.index()];
            marks.badge = Some(node.depth.to_string());
            marks.description += &format!(", depth {}", node.depth);
            if let Some(parent) = node.parent() {
                marked_edges.push(MarkedEdge::new(
                    node.state,
                    machine.tree[parent].state,
                    EdgeStyle::Parent,
                ));
            }
        }
        if let Some(node) = machine.find_best_node(selected) {
            marked_edges.extend(mark_path(&list_states(
                machine,
                machine.tree.iter_ancestors(node),
            )));
        }
        Self {
            node_marks,
            marked_edges,
            selected,
            points_to_parents: true,
        }
    }
}

/// Marks each edge once, however often a loop repeats it.
fn mark_path(states: &[StateId]) -> Vec<MarkedEdge> {
    let mut edges = Vec::new();
    for &[source, target] in states.array_windows() {
        let edge = MarkedEdge::new(source, target, EdgeStyle::Path);
        if !edges.contains(&edge) {
            edges.push(edge);
        }
    }
    edges
}

fn list_states(machine: &Machine, nodes: impl Iterator<Item = NodeId>) -> Vec<StateId> {
    nodes.map(|node| machine.tree[node].state).collect()
}

fn mark_nodes(machine: &Machine) -> Vec<NodeMarks> {
    let mark_state = |state| {
        let status = machine.get_state_status(state);
        NodeMarks {
            status,
            badge: None,
            description: format!(", {}", narration::get_status_name(status)),
        }
    };
    machine.space.iter_states().map(mark_state).collect()
}
