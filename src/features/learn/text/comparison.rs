//! The table that compares the algorithms.

use super::searches::{format_cost, get_algorithm_name};
use crate::features::learn::model::Example;
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, Line, Machine, Problem, SearchConfig};
use crate::text::{number, paragraph, verdict};

pub fn describe_example(example: Example) -> &'static str {
    match example {
        Example::DepthWanders => {
            "Depth-first search follows the first path that it finds, however long that path is."
        }
        Example::GreedyIsMisled => {
            "Greedy search is misled: an amount that is close to 7 litres \
            can be many moves from 7."
        }
        Example::EstimateSaves => {
            "A* finds a shortest path, as breadth-first search does, but \
            expands far fewer states. Its heuristic leads it to the states that are one move from \
            a goal."
        }
    }
}

/// There is a column for water only if `objective` measures it.
pub fn list_column_titles(problem: &Problem, objective: Objective) -> Vec<String> {
    let objective = problem.resolve_objective(objective);
    let mut titles = vec![
        "Search".into(),
        "Minimizes".into(),
        "Path length (moves)".into(),
    ];
    if objective != Objective::MoveCount {
        titles.push(format!(
            "{} ({})",
            verdict::choice(objective),
            problem.measure().unit.name()
        ));
    }
    titles.extend([
        "Expanded (nodes)".into(),
        "Largest frontier (nodes)".into(),
        "Seen set (states)".into(),
    ]);
    titles
}

pub fn format_row(end: &Machine) -> Vec<String> {
    let search = end.search;
    let objective = end.get_objective();
    let convention = match search.algorithm {
        Algorithm::BreadthFirst if search.tests_on_generation() => ", test on generation",
        Algorithm::BreadthFirst => ", test on expansion",
        _ if search.is_recursive() => ", recursive",
        Algorithm::DepthFirst | Algorithm::IterativeDeepening => ", explicit stack",
        Algorithm::UniformCost | Algorithm::AStar | Algorithm::Greedy => "",
    };
    let minimized = end
        .get_minimized_objective()
        .map_or("Nothing", verdict::choice);
    let (length, cost) = match end.get_goal_node() {
        Some(goal) => (goal.depth.to_string(), format_cost(end, goal.cost)),
        None if end.line == Line::ExpansionLimitReached => {
            ("step limit".into(), "step limit".into())
        }
        None => ("no path".into(), "no path".into()),
    };
    let mut cells = vec![
        format!("{}{convention}", get_algorithm_name(search.algorithm)),
        minimized.into(),
        length,
    ];
    if objective != Objective::MoveCount {
        cells.push(cost);
    }
    cells.extend(
        [end.expansion_count, end.max_frontier_size, end.seen.len()]
            .map(|count| number(count as u64)),
    );
    cells
}

/// Returns the paragraphs below the table of searches that are based on `search`.
pub fn list_notes(problem: &Problem, search: SearchConfig) -> [String; 2] {
    let counts_water = problem.resolve_objective(search.objective) != Objective::MoveCount;
    let a_star_note = if counts_water {
        "A* minimizes moves here, so its path can use more water than that of uniform-cost \
         search."
    } else {
        ""
    };
    let memory_note = if search.skips_repeats {
        "A search needs memory for both its frontier and its seen set. Recursive iterative \
         deepening has no seen set, so it saves memory but repeats more work."
    } else {
        "No search here skips repeated states, because that is off under Conventions."
    };
    let first_path_note = "Depth-first and greedy search stop at the first path that they find, so a short \
        one is luck.";
    let expanded_note = "Expanded counts every node that is removed from the frontier or visited, even \
        a goal or a node at the depth limit.";
    [[a_star_note, first_path_note], [expanded_note, memory_note]]
        .map(|sentences| paragraph(sentences.map(String::from)))
}
