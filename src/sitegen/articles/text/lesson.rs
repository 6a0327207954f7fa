//! The text that the lesson's article adds to the guided lesson's own.

use crate::features::learn::Part;
use crate::features::learn::text::{narration, problems};
use crate::puzzle::Puzzle;
use crate::search::stepwise::Machine;
use crate::text::puzzle::capacities;
use crate::text::{count, moves, paragraph};

pub const OPENING: &str = "Breadth-first search (BFS) finds a solution with the fewest moves. \
    This lesson builds it one idea at a time, and ends with a Python program that you can run. \
    Each part also has an interactive version.";

pub const GRAPH_CAPTION: &str = "The graph has a node for each of the 16 reachable states, and an \
    edge for each move. The two edges that leave the start are labelled.";

pub const LOOP_CAPTION: &str = "The search pours back and forth between (3, 0) and (0, 3). Each \
    badge shows how many times it has expanded that state so far.";

pub const PARENTS_CAPTION: &str =
    "The number on each node is its depth, and each bold arrow points to a parent.";

pub const PSEUDOCODE: &str = "Pseudocode gives the steps of a program in plain words.";

pub const FIRST_REMAINDER: &str =
    "Pouring subtracts too. These two moves measure the first remainder, which is 4 litres.";

pub fn format_part_link(part: Part) -> String {
    format!("Try part {} interactively", part.number())
}

pub fn introduce_euclid(puzzle: &Puzzle) -> String {
    format!(
        "For jugs of {}, Euclid's algorithm has these steps:",
        capacities(puzzle)
    )
}

/// Describes the path that a finished search has found.
pub fn describe_path(end: &Machine) -> String {
    format!(
        "The search finds a path of {}: {}. {}",
        moves(end.get_current_node().depth as u64),
        narration::format_current_path(end),
        narration::explain_result(end)
    )
}

pub fn describe_depth_chart(end: &Machine) -> String {
    let result = format!(
        "Each dot is a state, and each row is one depth. BFS finds a goal at depth {}, after \
         expanding {}.",
        end.get_current_node().depth,
        count(end.expansion_count as u64, "state")
    );
    paragraph([
        "More jugs give more states.".into(),
        problems::describe_task(&end.space.problem),
        result,
    ])
}
