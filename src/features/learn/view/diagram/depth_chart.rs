//! The search tree as dots, with one row for each depth.

use super::elements::{Diagram, EdgeStyle, Size, format_segments};
use crate::components::controls::Point;
use crate::search::stepwise::{Machine, NodeId};

/// Above this number of nodes, only the edges of the current path are drawn.
const MAX_LINKED_NODE_COUNT: usize = 150;
/// The preferred distance between two dots, and the least between two depth labels.
const SPACING: i32 = 16;
const DEPTH_COLUMN_WIDTH: i32 = 40;
/// A larger viewport magnifies the chart.
const NATURAL_SIZE: Size = Size::new(440, 300);

/// `final_counts` has the number of nodes at each depth when the search ends, so that a dot does
/// not move as its row fills.
pub fn build_depth_chart(machine: &Machine, final_counts: &[usize], viewport: Size) -> Diagram {
    let tree = &machine.tree;
    let mut counts = tree.count_nodes_by_depth();
    counts.resize(counts.len().max(final_counts.len()), 0);
    for (count, &final_count) in counts.iter_mut().zip(final_counts) {
        *count = final_count.max(*count);
    }
    let scale = viewport.fit_scale(NATURAL_SIZE);
    let size = viewport.unscale(scale);
    let row_count = counts.len() as i32;
    let plot_width = size.width - DEPTH_COLUMN_WIDTH - 10;
    let plot_height = size.height - 44;
    let get_y = |depth: usize| 32 + plot_height * depth as i32 / (row_count - 1).max(1);
    let mut used_counts = vec![0; counts.len()];
    let mut centres: Vec<Point> = Vec::new();
    for (_, node) in tree.iter() {
        let count = counts[node.depth] as i32;
        let row_width = plot_width.min(SPACING * count);
        let offset = row_width * (2 * used_counts[node.depth] + 1 - count) / (2 * count);
        centres.push((
            DEPTH_COLUMN_WIDTH + plot_width / 2 + offset,
            get_y(node.depth),
        ));
        used_counts[node.depth] += 1;
    }

    let mut diagram = Diagram::new(size, scale);
    let get_segment = |id: NodeId| Some((centres[tree[id].parent()?.index()], centres[id.index()]));
    let is_linked = tree.node_count() <= MAX_LINKED_NODE_COUNT;
    if is_linked {
        diagram.add_edges(
            EdgeStyle::Faint,
            format_segments(tree.iter().filter_map(|(id, _)| get_segment(id))),
        );
    }
    diagram.add_edges(
        EdgeStyle::Path,
        format_segments(machine.build_path().into_iter().filter_map(get_segment)),
    );
    diagram.dots = tree
        .iter()
        .map(|(id, _)| (centres[id.index()], machine.get_status(id)))
        .collect();
    diagram.dot_size = if is_linked { 7 } else { 4 };
    diagram.add_label((DEPTH_COLUMN_WIDTH / 2, 9), "depth".into());
    let label_interval = (SPACING * row_count / plot_height.max(1)) as usize + 1;
    for depth in (0..counts.len()).step_by(label_interval) {
        diagram.add_label((DEPTH_COLUMN_WIDTH / 2, get_y(depth)), depth.to_string());
    }
    diagram
}
