//! Every state and move of a small problem, with an [`Overlay`] that marks some of them.

use super::arrows::{Arrow, Patch, rounded};
use super::elements::{Diagram, DiagramNode, EdgeStyle, Label, LabelStyle, Size, measure_label};
use super::overlay::Overlay;
use crate::components::controls::Point;
use crate::search::stepwise::{NodeStatus, Space, StateId};
use std::rc::Rc;

/// Two arrows in opposite directions are each this far from the line between their nodes.
pub(super) const PAIR_OFFSET: f32 = 4.5;

#[derive(PartialEq)]
pub struct GraphLayout {
    pub space: Rc<Space>,
    /// The box of each state, by its index.
    pub nodes: Vec<Patch>,
    /// The diagram's size and scale, with nothing drawn.
    blank: Diagram,
    edges: Vec<GraphEdge>,
}

#[derive(PartialEq)]
struct GraphEdge {
    source: StateId,
    target: StateId,
    is_reversible: bool,
    path: String,
}

impl GraphLayout {
    /// With more states, no edge could be followed.
    pub const MAX_STATE_COUNT: usize = 64;

    pub fn new(space: Rc<Space>, nodes: Vec<Patch>, blank: Diagram) -> Self {
        let edges = space
            .iter_edges()
            .map(|(source, successor)| {
                let target = successor.state;
                GraphEdge {
                    source,
                    target,
                    is_reversible: space.has_edge(target, source),
                    path: build_arrow(&space, &nodes, (source, target), PAIR_OFFSET, 0.0).path(),
                }
            })
            .collect();
        Self {
            space,
            nodes,
            blank,
            edges,
        }
    }

    pub fn build_diagram(&self, overlay: &Overlay) -> Diagram {
        let mut diagram = self.blank.clone();
        let join_paths = |is_reversible| {
            let edges = self
                .edges
                .iter()
                .filter(|edge| edge.is_reversible == is_reversible);
            edges.map(|edge| edge.path.as_str()).collect()
        };
        diagram.add_edges(EdgeStyle::Faint, join_paths(false));
        if !overlay.points_to_parents {
            diagram.add_edges(EdgeStyle::Plain, join_paths(true));
        }
        for marked in &overlay.marked_edges {
            let edge = self
                .edges
                .iter()
                .find(|edge| (edge.source, edge.target) == (marked.source, marked.target));
            let path = match edge {
                Some(edge) if !overlay.points_to_parents => edge.path.clone(),
                _ => Arrow::between(
                    marked.source.index(),
                    marked.target.index(),
                    &self.nodes,
                    0.0,
                    0.0,
                )
                .path(),
            };
            diagram.add_edges(marked.style, path);
            if let Some(text) = marked.name.clone() {
                let centre = self.position_label(marked.target, &text);
                diagram.labels.push(Label {
                    centre,
                    text,
                    style: LabelStyle::Move(0),
                });
            }
        }
        diagram.nodes = build_nodes(&self.space, &self.nodes);
        for (node, marks) in diagram.nodes.iter_mut().zip(&overlay.node_marks) {
            node.status = marks.status;
            node.badge.clone_from(&marks.badge);
        }
        let selected = &mut diagram.nodes[overlay.selected.index()];
        selected.is_selected = selected.status != Some(NodeStatus::Current);
        diagram.focus = Some(selected.centre);
        diagram
    }

    /// A ring's edges are too short for a name, so it goes beside `target`: outside the top and
    /// bottom rows, and otherwise inside the ring.
    fn position_label(&self, target: StateId, text: &str) -> Point {
        let Size { width, height } = self.blank.size;
        let node = self.nodes[target.index()];
        let (x, y) = rounded(node.middle);
        let offset = (node.half_width + 6.0 + measure_label(text) / 2.0) as i32;
        if y < height / 5 {
            (x, y - 21)
        } else if y > height * 4 / 5 {
            (x, y + 21)
        } else if x < width / 2 {
            (x + offset, y)
        } else {
            (x - offset, y)
        }
    }
}

/// An edge that has a reverse is drawn `pair_offset` to one side. It passes other nodes at no less
/// than `clearance`.
pub(super) fn build_arrow(
    space: &Space,
    nodes: &[Patch],
    (source, target): (StateId, StateId),
    pair_offset: f32,
    clearance: f32,
) -> Arrow {
    let offset = if space.has_edge(target, source) {
        pair_offset
    } else {
        0.0
    };
    Arrow::between(source.index(), target.index(), nodes, offset, clearance)
}

/// Returns a node for each state, with the status `Expanded`.
pub(super) fn build_nodes(space: &Space, boxes: &[Patch]) -> Vec<DiagramNode> {
    let build_node = |(state, patch): (StateId, &Patch)| DiagramNode {
        centre: rounded(patch.middle),
        half_size: Size::new(patch.half_width as i32, patch.half_height as i32),
        name: space.get_name(state).into(),
        status: Some(NodeStatus::Expanded),
        is_goal: space.is_goal(state),
        is_selected: false,
        badge: None,
    };
    space.iter_states().zip(boxes).map(build_node).collect()
}
