//! The captions and announcements of the guided lesson's figures.

use super::narration::format_path;
use super::searches::get_frontier_name;
use crate::components::board::text::status;
use crate::features::learn::model::Division;
use crate::game::{Event, Session};
use crate::puzzle::Puzzle;
use crate::search::stepwise::{Machine, NodeId, NodeStatus, Space, StateId};
use crate::text::puzzle::{amounts, goal};
use crate::text::{count, moves, paragraph};

pub const GRAPH_NAME: &str = "State graph";

pub const DEPTH_CHART_NAME: &str = "The states reached so far, with one row of dots for each depth";

pub const BORDER_GRID_NAME: &str = "A grid with a dot at each point of its border";

pub const BORDER_GRID_CAPTION: &str = "Each dot is a state that jugs of 7 and 11 litres can \
    reach. All of them lie on the border of the grid.";

pub const HOW_TO_POUR: &str =
    "To pour, drag one jug onto the other, or press one jug and then the other.";

/// A longer trail is truncated to its last states.
const MAX_TRAIL_LENGTH: usize = 9;

pub fn format_caption(puzzle: &Puzzle) -> String {
    format!(
        "Jugs: {}. Target: {}.",
        amounts(puzzle, puzzle.capacities()),
        goal(puzzle)
    )
}

/// Describes the result of the reader's last gesture on the board.
pub fn describe_gesture(session: &Session) -> String {
    let round = &session.round;
    let state = round.position();
    let move_count = round.steps().len();
    let event = match session.event {
        Event::Began | Event::AlreadyOver => String::new(),
        Event::Moved(_) => status::event(session),
        _ => return status::event(session),
    };
    let remark = if round.is_won() && round.puzzle().is_from_empty() {
        format!("You solved it in {}!", moves(move_count as u64))
    } else if round.is_won() {
        "It is a goal.".into()
    } else if (0..move_count).any(|index| round.get_position_after(index) == state) {
        "You have been in this state before.".into()
    } else {
        String::new()
    };
    let name = round.puzzle().format_state(&state);
    paragraph([event, format!("The state is {name}."), remark])
}

/// `(0, 0) → (0, 5) → (3, 2)`.
pub fn format_trail(space: &Space, states: &[StateId]) -> String {
    let omitted_count = states.len().saturating_sub(MAX_TRAIL_LENGTH);
    let mut names: Vec<&str> = states[omitted_count..]
        .iter()
        .map(|&state| space.get_name(state))
        .collect();
    if omitted_count > 0 {
        names[0] = "…";
    }
    names.join(" → ")
}

/// Describes an expansion by its totals, for a search with too many successors to list.
pub fn summarize_expansion(machine: &Machine) -> String {
    let node = machine.get_current_node();
    format!(
        "Expanded {}, at depth {}. BFS has expanded {} and seen {}.",
        machine.space.get_name(node.state),
        node.depth,
        count(machine.expansion_count as u64, "state"),
        machine.seen.len()
    )
}

/// Describes the status of a `state` that the reader has selected.
pub fn describe_selection(machine: &Machine, state: StateId) -> String {
    let status = match machine.get_state_status(state) {
        Some(NodeStatus::Current) => "is the current state".into(),
        Some(NodeStatus::Frontier) => {
            format!("is in the {}", get_frontier_name(machine.search))
        }
        Some(NodeStatus::Goal) => "is a goal".into(),
        Some(NodeStatus::Expanded | NodeStatus::Replaced) => "has been expanded".into(),
        None => "has not been reached by the search".into(),
    };
    format!("{} {status}.", machine.space.get_name(state))
}

/// Gives the depth of `node`, and the path to it.
pub fn describe_depth(machine: &Machine, node: NodeId) -> String {
    let name = machine.get_name(node);
    match machine.tree[node].depth {
        0 => format!("{name} is the start, so it has no parent."),
        depth => format!(
            "{name} has depth {depth}. Its path is {}.",
            format_path(machine, node)
        ),
    }
}

/// `14 − 1×10 = 4`.
pub fn format_division(division: Division) -> String {
    let Division { larger, smaller } = division;
    format!(
        "{larger} − {}×{smaller} = {}",
        larger / smaller,
        division.remainder()
    )
}

/// Gives the last step of Euclid's algorithm on `jugs`, which leaves no remainder.
pub fn describe_gcd(jugs: Division) -> String {
    let previous = jugs.onwards().pop();
    let last = previous.map_or(jugs, |step| Division::new(step.remainder(), step.smaller));
    format!(
        "One more step, {}, leaves no remainder. So the GCD is {}.",
        format_division(last),
        last.smaller
    )
}

/// Lists each step of Euclid's algorithm on `jugs`, and its result.
pub fn describe_euclid(jugs: Division) -> String {
    let steps = jugs
        .onwards()
        .into_iter()
        .map(|step| format_division(step) + ".");
    paragraph(steps.chain([describe_gcd(jugs)]))
}

pub fn describe_measurement(puzzle: &Puzzle, move_count: usize) -> String {
    format!(
        "{} It takes {}.",
        format_caption(puzzle),
        moves(move_count as u64)
    )
}
