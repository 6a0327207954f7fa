//! Positions a problem's states on an ellipse.

use super::arrows::{Arrow, Patch, towards};
use super::edge_labels::position_edge_labels;
use super::elements::{Diagram, EdgeStyle, MAX_SCALE, MIN_SCALE, Size, measure_node};
use super::state_graph::{GraphLayout, build_arrow, build_nodes};
use crate::components::stage::Pixels;
use crate::features::learn::text::narration;
use crate::search::stepwise::{Problem, Space, StateId};
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::rc::Rc;

/// From the outermost nodes to the edge of the diagram.
const MARGIN: f32 = 16.0;
/// The least gap between two nodes: enough for an arrow, or for an arrow and its label.
const ARROW_GAP: f32 = 18.0;
const LABEL_GAP: f32 = 100.0;
/// In a labelled graph, the offset of each of two opposite arrows from the line between their nodes.
const PAIR_OFFSET: f32 = 8.0;
/// In a labelled graph, the least distance from an arrow to a node that it passes.
const NODE_CLEARANCE: f32 = 10.0;

/// Fills `viewport` at the largest scale at which no nodes collide. If there is none, the result
/// is larger than `viewport`.
pub fn build_ring_layout(space: Rc<Space>, viewport: Size) -> GraphLayout {
    let (slots, slot_count) = assign_slots(&space);
    let angles = Vec::from_iter(slots.into_iter().map(|slot| get_angle(slot, slot_count)));
    let half_size = measure_states(&space);
    // A hidden viewport has no size, and no magnification would then separate the nodes.
    let viewport = Size::new(viewport.width.max(100), viewport.height.max(100));
    let mut magnification = MAX_SCALE;
    loop {
        let size = viewport.unscale(magnification);
        let half_width = size.width as f32 / 2.0;
        let half_height = size.height as f32 / 2.0;
        let x_radius = (half_width - half_size.width as f32 - MARGIN).max(1.0);
        let y_radius = (half_height - half_size.height as f32 - MARGIN).max(1.0);
        let nodes = Vec::from_iter(angles.iter().map(|angle| {
            let x = half_width + x_radius * angle.cos();
            let y = half_height + y_radius * angle.sin();
            build_patch(Pixels { x, y }, half_size)
        }));
        if !has_collision(&nodes) {
            return GraphLayout::new(
                space,
                nodes,
                Diagram::new(size, magnification.max(MIN_SCALE)),
            );
        }
        magnification *= 0.95;
    }
}

/// Returns the whole state graph at its natural size, with every edge labelled.
pub fn build_labelled_graph(space: &Space) -> Diagram {
    let half_size = measure_states(space);
    let spacing = 2.0 * half_size.width as f32 + LABEL_GAP;
    let centres: Vec<Pixels> = if space.problem == Problem::Maze {
        let locate_square = |state: StateId| Pixels {
            x: spacing * space[state].position[0] as f32,
            y: -spacing * space[state].position[1] as f32,
        };
        space.iter_states().map(locate_square).collect()
    } else {
        let (slots, slot_count) = assign_slots(space);
        let radius = spacing / 2.0 / (PI / slot_count.max(2) as f32).sin();
        let angles = slots.into_iter().map(|slot| get_angle(slot, slot_count));
        angles
            .map(|angle| towards(Pixels::default(), angle, radius))
            .collect()
    };
    let x_margin = half_size.width as f32 + 2.0 * MARGIN;
    let y_margin = half_size.height as f32 + 2.0 * MARGIN;
    let left = centres
        .iter()
        .map(|centre| centre.x)
        .fold(f32::MAX, f32::min)
        - x_margin;
    let top = centres
        .iter()
        .map(|centre| centre.y)
        .fold(f32::MAX, f32::min)
        - y_margin;
    let nodes = Vec::from_iter(centres.iter().map(|centre| {
        build_patch(
            Pixels {
                x: centre.x - left,
                y: centre.y - top,
            },
            half_size,
        )
    }));
    let width = nodes.iter().map(|node| node.middle.x).fold(0.0, f32::max) + x_margin;
    let height = nodes.iter().map(|node| node.middle.y).fold(0.0, f32::max) + y_margin;

    let arrows = route_labelled_arrows(space, &nodes);
    let mut diagram = Diagram::new(Size::new(width as i32, height as i32), 1.0);
    diagram.add_edges(
        EdgeStyle::Plain,
        arrows.iter().map(|(arrow, _)| arrow.path()).collect(),
    );
    diagram.nodes = build_nodes(space, &nodes);
    diagram.labels = position_edge_labels(arrows);
    diagram
}

pub(super) fn route_labelled_arrows(space: &Space, nodes: &[Patch]) -> Vec<(Arrow, String)> {
    let arrows = space.iter_edges().map(|(source, successor)| {
        let arrow = build_arrow(
            space,
            nodes,
            (source, successor.state),
            PAIR_OFFSET,
            NODE_CLEARANCE,
        );
        (arrow, narration::format_edge_label(space, successor.rule))
    });
    arrows.collect()
}

fn measure_states(space: &Space) -> Size {
    measure_node(space.iter_states().map(|state| space.get_name(state)))
}

pub(super) fn build_patch(middle: Pixels, half_size: Size) -> Patch {
    Patch {
        middle,
        half_width: half_size.width as f32,
        half_height: half_size.height as f32,
    }
}

fn has_collision(nodes: &[Patch]) -> bool {
    let collides = |a: &Patch, b: &Patch| {
        (a.middle.x - b.middle.x).abs() < 2.0 * a.half_width + ARROW_GAP
            && (a.middle.y - b.middle.y).abs() < 2.0 * a.half_height + ARROW_GAP
    };
    (0..nodes.len()).any(|index| {
        nodes[..index]
            .iter()
            .any(|other| collides(&nodes[index], other))
    })
}

/// Slot 0 is at the top.
fn get_angle(slot: usize, slot_count: usize) -> f32 {
    TAU * slot as f32 / slot_count as f32 - FRAC_PI_2
}

/// Returns each state's slot on the ring, and the number of slots. Two adjacent states that both
/// have a high in-degree get an empty slot between them, to make room for their arrows.
fn assign_slots(space: &Space) -> (Vec<usize>, usize) {
    let state_count = space.state_count();
    let mut in_degrees = vec![0; state_count];
    for (_, successor) in space.iter_edges() {
        in_degrees[successor.state.index()] += 1;
    }
    let edge_count: usize = in_degrees.iter().sum();
    let is_hub = |state: StateId| 2 * in_degrees[state.index()] * state_count > 3 * edge_count;
    let order = order_by_reversible_moves(space);
    let mut slots = vec![0; state_count];
    let mut slot_count = 0;
    for (index, &state) in order.iter().enumerate() {
        slots[state.index()] = slot_count;
        let next = order[(index + 1) % state_count];
        slot_count += if is_hub(state) && is_hub(next) { 2 } else { 1 };
    }
    (slots, slot_count)
}

/// Returns the states in depth-first order over the reversible moves. For two jugs those moves
/// form one cycle, so its edges join adjacent slots.
fn order_by_reversible_moves(space: &Space) -> Vec<StateId> {
    let mut order = Vec::new();
    let mut stack = Vec::from_iter(space.iter_states().rev());
    while let Some(state) = stack.pop() {
        if !order.contains(&state) {
            order.push(state);
            let targets = space[state]
                .successors
                .iter()
                .map(|successor| successor.state);
            stack.extend(targets.filter(|&target| space.has_edge(target, state)));
        }
    }
    order
}
