//! The outline of a node. Each status has its own shape, so that none depends on colour.

use super::elements::Size;
use super::palette;
use crate::components::controls::Point;
use crate::search::stepwise::NodeStatus;
use yew::prelude::*;

/// `status` is `None` for a state that the search has not reached.
pub fn render_shape(status: Option<NodeStatus>, centre: Point, half_size: Size) -> Html {
    let (fill, stroke) = get_colours(status);
    let is_dashed = matches!(status, Some(NodeStatus::Replaced) | None);
    html! {
        <path
            d={format_outline(status, centre, half_size)}
            {fill}
            {stroke}
            stroke-width={if status == Some(NodeStatus::Goal) { "3" } else { "1.5" }}
            stroke-dasharray={is_dashed.then_some("2 3")}
        />
    }
}

/// Returns the fill and the stroke for `status`.
pub fn get_colours(status: Option<NodeStatus>) -> (&'static str, &'static str) {
    match status {
        Some(NodeStatus::Current) => (palette::CURRENT, palette::CURRENT),
        Some(NodeStatus::Goal) => (palette::GOAL_FILL, palette::PATH),
        Some(NodeStatus::Frontier) => (palette::FRONTIER_FILL, palette::FRONTIER),
        Some(NodeStatus::Expanded) => (palette::EXPANDED_FILL, palette::LINE),
        Some(NodeStatus::Replaced) | None => (palette::BACKGROUND, palette::UNREACHED),
    }
}

/// The current node is a hexagon, one in the frontier is a rectangle, and any other is rounded.
fn format_outline(status: Option<NodeStatus>, (x, y): Point, half_size: Size) -> String {
    let left = x - half_size.width;
    let top = y - half_size.height;
    let width = 2 * half_size.width;
    let height = 2 * half_size.height;
    let side = width - height;
    match status {
        Some(NodeStatus::Current) => {
            let tip = left - 2;
            let slope = half_size.height + 2;
            format!("M{tip} {y}l{slope}-{slope}h{side}l{slope} {slope}-{slope} {slope}h-{side}z")
        }
        Some(NodeStatus::Frontier) => format!("M{left} {top}h{width}v{height}H{left}z"),
        Some(NodeStatus::Goal | NodeStatus::Expanded | NodeStatus::Replaced) | None => {
            let start = x - side / 2;
            format!("M{start} {top}h{side}a1 1 0 0 1 0 {height}h-{side}a1 1 0 0 1 0-{height}")
        }
    }
}
