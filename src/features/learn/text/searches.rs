//! The algorithms and their conventions.

use crate::puzzle::{Goal, Puzzle};
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, CycleCheck, Machine, Problem, SearchConfig};
use crate::text::number;

pub fn get_algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst => "Breadth-first",
        Algorithm::DepthFirst => "Depth-first",
        Algorithm::UniformCost => "Uniform-cost",
        Algorithm::IterativeDeepening => "Iterative deepening",
        Algorithm::AStar => "A*",
        Algorithm::Greedy => "Greedy",
    }
}

/// Returns `Breadth-first search`.
pub fn format_algorithm(algorithm: Algorithm) -> String {
    format!("{} search", get_algorithm_name(algorithm))
}

/// Returns `recursive, first rule first`.
pub fn format_conventions(search: SearchConfig) -> String {
    let convention = if search.is_recursive() {
        "recursive, first rule first"
    } else if search.algorithm.uses_stack() {
        "explicit stack, last rule first"
    } else if search.tests_on_generation() {
        "goal test on generation"
    } else {
        "goal test on expansion"
    };
    let cycle_check = match search.get_cycle_check() {
        CycleCheck::SeenSet if search.algorithm == Algorithm::IterativeDeepening => {
            ", with a seen set"
        }
        CycleCheck::SeenSet => "",
        CycleCheck::Path => ", skips cycles",
        CycleCheck::None => ", repeats states",
    };
    format!("{convention}{cycle_check}")
}

/// Returns `Breadth-first search: goal test on generation`.
pub fn format_title(search: SearchConfig) -> String {
    format!(
        "{}: {}",
        format_algorithm(search.algorithm),
        format_conventions(search)
    )
}

pub fn get_frontier_name(search: SearchConfig) -> &'static str {
    if search.is_recursive() {
        "call stack"
    } else if search.algorithm.uses_stack() {
        "stack"
    } else {
        "queue"
    }
}

/// Formats `cost` as a number with no unit.
pub fn format_cost(machine: &Machine, cost: u64) -> String {
    match machine.get_objective() {
        Objective::MoveCount => cost.to_string(),
        Objective::WaterMoved | Objective::WaterDrawn => {
            machine.space.problem.measure().write(cost)
        }
    }
}

fn describe_cost(problem: &Problem, objective: Objective) -> &'static str {
    match problem.resolve_objective(objective) {
        Objective::MoveCount => "the moves made",
        Objective::WaterMoved => "the water moved, by filling, pouring and emptying",
        Objective::WaterDrawn if problem.puzzle().is_some_and(Puzzle::has_tap) => {
            "the water drawn from the tap"
        }
        Objective::WaterDrawn => {
            "the water drawn, which with no tap is always 0. The water moved can tell paths apart"
        }
    }
}

fn describe_heuristic(problem: &Problem, algorithm: Algorithm) -> &'static str {
    match problem {
        Problem::Maze => "the steps left with no walls",
        Problem::Lock => "the turns left with no jams",
        Problem::Jugs(_) if algorithm == Algorithm::AStar => {
            "0 at the goal, 1 if one move reaches it, and otherwise 2"
        }
        Problem::Jugs(puzzle) => match puzzle.goal() {
            Goal::Any(_) => "the smallest difference between the target and what any jug holds",
            Goal::Total(_) => "the difference between the target and the total",
            Goal::AnyOrTotal(_) => {
                "the smallest difference between the target and what any jug holds, or their total"
            }
            Goal::Jug(..) => "the difference between the target and what its jug holds",
            Goal::Exact(_) => "the sum of the differences between what each jug needs and holds",
        },
    }
}

/// Describes how `search` chooses the next state.
pub fn describe_order(problem: &Problem, search: SearchConfig) -> String {
    let ties = "Ties go to the oldest entry.";
    let heuristic = describe_heuristic(problem, search.algorithm);
    let depth_first = if search.is_recursive() {
        "The search tries the rules in order, and visits each successor as soon as it is \
         generated. When a state has no successor left, it backtracks."
    } else {
        "The search pushes a state's successors in rule order, and pops the newest. So the last \
         rule's successor is expanded first."
    };
    match search.algorithm {
        Algorithm::BreadthFirst => {
            "The search enqueues a state's successors in rule order, and dequeues the oldest."
                .into()
        }
        Algorithm::DepthFirst => depth_first.into(),
        Algorithm::IterativeDeepening => format!(
            "{depth_first} It generates no successors at the depth limit. The limit starts at 0, \
             and rises by 1 at each restart."
        ),
        Algorithm::UniformCost => format!(
            "The search enqueues successors in rule order, and dequeues the state with the lowest \
             cost. The cost is {}. {ties}",
            describe_cost(problem, search.objective)
        ),
        Algorithm::AStar => format!(
            "The search enqueues successors in rule order, and dequeues the state with the lowest \
             f = g + h, where g is the number of moves so far. The heuristic h is {heuristic}. \
             {ties}"
        ),
        Algorithm::Greedy => format!(
            "The search enqueues successors in rule order, and dequeues the state with the lowest \
             h. The heuristic h is {heuristic}. {ties}"
        ),
    }
}

pub fn describe_goal_test(search: SearchConfig) -> String {
    if search.tests_on_generation() {
        "The goal test runs on the start state, and then on each new successor as it is \
         generated. The first goal ends the search, and is not enqueued."
            .into()
    } else if search.is_recursive() {
        "The goal test runs when a state is visited.".into()
    } else {
        format!(
            "The goal test runs when a state is removed from the {}.",
            get_frontier_name(search)
        )
    }
}

pub fn describe_cycle_check(search: SearchConfig) -> String {
    match search.get_cycle_check() {
        CycleCheck::None => format!(
            "Repeated states are not skipped. The search is stopped after {} expansions.",
            number(search.get_expansion_limit() as u64)
        ),
        CycleCheck::Path => {
            "A successor is skipped only if it is already on the current path.".into()
        }
        CycleCheck::SeenSet if search.is_recursive() => {
            "A state is marked as seen when it is visited, and is never visited again.".into()
        }
        CycleCheck::SeenSet => {
            let exception = match search.algorithm {
                Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::Greedy => "",
                Algorithm::UniformCost => {
                    ", unless by a cheaper path. In that case, the old entry is removed and the \
                     new one is added last"
                }
                Algorithm::AStar => {
                    ", unless by a shorter path. In that case, the old entry is removed and the \
                     new one is added last"
                }
                Algorithm::IterativeDeepening => {
                    ", unless by a shorter path, which removes any old entry. A restart clears \
                     the seen set"
                }
            };
            format!(
                "A state is marked as seen when it is added to the {}, and is never added again{exception}.",
                get_frontier_name(search)
            )
        }
    }
}
