//! The visualizer's problems and their rules.

use crate::search::stepwise::{Problem, RuleId, Space, StateId, Successor};
use crate::text::puzzle::{action, describe, jug_name};
use crate::text::{capitalised, list, number};

pub const ABOUT_PROBLEMS: &str = "A search needs only a start state, a successor function and a \
    goal test. Change those three, and it solves a different problem.";

pub fn describe_too_large() -> String {
    format!(
        "The search visualizer accepts up to {} reachable states, and this puzzle has more. Open \
         it in Solve instead.",
        number(Space::MAX_STATE_COUNT as u64)
    )
}

pub fn describe_task(problem: &Problem) -> String {
    match problem {
        Problem::Jugs(puzzle) => describe(puzzle),
        Problem::Maze => {
            "A maze. A state is a square, written (column, row). Get from (0, 0) to (6, 6).".into()
        }
        Problem::Lock => format!(
            "A lock with three wheels, each with the digits 0 to 4. A move turns one wheel by one \
             digit, and the wheels wrap around: up from 4 is 0, and down from 0 is 4. Get from (0, \
             0, 0) to (2, 0, 2). It jams at {}.",
            format_walls(problem)
        ),
    }
}

fn format_walls(problem: &Problem) -> String {
    let names = problem
        .list_walls()
        .into_iter()
        .map(|wall| problem.format_state(&wall));
    list(&Vec::from_iter(names))
}

/// The text alternative to a picture of the maze.
pub fn describe_maze_walls() -> String {
    format!("Its walls are at {}.", format_walls(&Problem::Maze))
}

/// Returns `fill the 3-litre jug`.
pub fn describe_rule(space: &Space, rule: RuleId) -> String {
    let move_index = space.move_order[rule.index()];
    match &space.problem {
        Problem::Jugs(puzzle) => space
            .get_jug_move(rule)
            .map(|mv| action(puzzle, mv))
            .unwrap_or_default(),
        Problem::Maze => ["go right", "go up", "go left", "go down"][move_index].into(),
        Problem::Lock => format!(
            "wheel {} {}",
            move_index / 2 + 1,
            ["up", "down"][move_index % 2]
        ),
    }
}

/// Returns the moves in the order in which they are tried.
pub fn list_rules(space: &Space) -> Vec<String> {
    space
        .iter_rules()
        .map(|rule| capitalised(describe_rule(space, rule)))
        .collect()
}

/// Returns `From (0, 0): fill the 3-litre jug, to (3, 0); …`.
pub fn describe_moves_from(space: &Space, state: StateId) -> String {
    let describe_move = |successor: &Successor| {
        format!(
            "{}, to {}",
            describe_rule(space, successor.rule),
            space.get_name(successor.state)
        )
    };
    let moves = Vec::from_iter(space[state].successors.iter().map(describe_move));
    let name = space.get_name(state);
    if moves.is_empty() {
        format!("No move leads from {name}.")
    } else {
        format!("From {name}: {}.", moves.join("; "))
    }
}

/// Returns the names of the x and y axes of the grid.
pub fn get_axis_names(problem: &Problem) -> [String; 2] {
    match problem {
        Problem::Jugs(puzzle) => [0, 1].map(|jug| format!("in the {}", jug_name(puzzle, jug))),
        Problem::Maze | Problem::Lock => ["column", "row"].map(String::from),
    }
}
