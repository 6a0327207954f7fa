//! The labels and notes of the visualizer's toolbar and panels.

use super::searches::format_title;
use crate::search::stepwise::{Algorithm, Problem, Run, SearchConfig, Space};
use crate::text::number;
use crate::text::puzzle::goal;

pub const NO_PROBLEM: &str =
    "Open “Choose a puzzle” above, and fix the puzzle or select an example.";
pub const PRESENTATION_KEYS: &str = "Page Down and Page Up step the search. Esc exits.";
pub const ABOUT_RULES: &str =
    "The rules are tried in this order, and a trace gives them these numbers.";
pub const ABOUT_SHARING: &str = "The link and the embed code both open this search at this step.";

pub const ABOUT_DOWNLOADS: &str = "For slides, download the finished search tree or the whole state \
    graph as an SVG image.";

pub fn describe_algorithm(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst => "Expands the oldest state. Finds the fewest moves.",
        Algorithm::DepthFirst => "Follows one path as far as it goes.",
        Algorithm::UniformCost => "Expands the cheapest path. Finds the lowest cost.",
        Algorithm::IterativeDeepening => {
            "Depth-first, with a rising limit. Finds the fewest moves."
        }
        Algorithm::AStar => "Uses a heuristic. Finds the fewest moves.",
        Algorithm::Greedy => "Expands the state that looks nearest to the goal.",
    }
}

/// Returns `Goal: 4 litres in one jug`.
pub fn format_goal(problem: &Problem) -> String {
    match problem {
        Problem::Jugs(puzzle) => format!("Goal: {}", goal(puzzle)),
        Problem::Maze => "Goal: the exit, at (6, 6)".into(),
        Problem::Lock => "Goal: (2, 0, 2), with no jam".into(),
    }
}

pub fn format_progress(run: &Run, expansion_count: usize) -> String {
    format!(
        "Step {} of {}",
        number(expansion_count as u64),
        number(run.end.expansion_count as u64)
    )
}

pub fn describe_large_graph(space: &Space, max_state_count: usize) -> String {
    format!(
        "The state graph is drawn for up to {max_state_count} states, and this problem has {}.",
        number(space.state_count() as u64)
    )
}

/// `url` must be percent-encoded, so that `&` is the only character to escape.
pub fn format_iframe(url: &str, search: SearchConfig) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="500" style="max-width: 800px; box-sizing: border-box" allow="fullscreen; clipboard-write"></iframe>"#,
        url.replace('&', "&amp;"),
        format_title(search)
    )
}
