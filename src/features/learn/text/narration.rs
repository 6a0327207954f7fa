//! Describes a search one step at a time.

use super::problems::describe_rule;
use super::searches::{format_cost, get_frontier_name};
use crate::search::Objective;
use crate::search::stepwise::{
    Algorithm, CycleCheck, Line, Machine, NodeId, NodeStatus, RuleId, SearchConfig, SeenStatus,
    Space, StateId,
};
use crate::text::impossibility::explain_infeasibility;
use crate::text::{capitalised, count, list, moves, number, puzzle, volume};

pub const GRAPH_NAME: &str =
    "The search so far. The frontier, the seen set and the Trace view describe it in text.";

pub fn get_status_name(status: Option<NodeStatus>) -> &'static str {
    match status {
        Some(NodeStatus::Current) => "current",
        Some(NodeStatus::Goal) => "goal",
        Some(NodeStatus::Replaced) => "replaced",
        Some(NodeStatus::Frontier) => "in frontier",
        Some(NodeStatus::Expanded) => "expanded",
        None => "not reached",
    }
}

/// In recursion, the frontier is the call stack.
pub fn get_legend_label(status: Option<NodeStatus>, is_recursive: bool) -> &'static str {
    match status {
        Some(NodeStatus::Frontier) if is_recursive => "on call stack",
        Some(NodeStatus::Expanded) if is_recursive => "returned",
        _ => get_status_name(status),
    }
}

/// Completes the sentence "This state was removed because it …".
pub(super) fn explain_removal(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst => "was at the front of the queue",
        Algorithm::DepthFirst | Algorithm::IterativeDeepening => "was on top of the stack",
        Algorithm::UniformCost => "had the lowest cost",
        Algorithm::AStar => "had the lowest f",
        Algorithm::Greedy => "had the lowest h",
    }
}

/// The past tense of the frontier's two operations.
pub(super) struct FrontierVerbs {
    pub inserted: &'static str,
    pub removed: &'static str,
}

impl FrontierVerbs {
    pub fn new(algorithm: Algorithm) -> Self {
        if algorithm.uses_stack() {
            Self {
                inserted: "Pushed",
                removed: "Popped",
            }
        } else {
            Self {
                inserted: "Enqueued",
                removed: "Dequeued",
            }
        }
    }
}

/// Formats a node of the frontier, with the values that decide when it is removed.
pub fn format_entry(machine: &Machine, id: NodeId) -> String {
    let node = &machine.tree[id];
    let name = machine.get_name(id);
    let priority = node.priority.unwrap_or_default();
    match machine.search.algorithm {
        Algorithm::IterativeDeepening if !machine.search.is_recursive() => {
            format!("{name} depth {}", node.depth)
        }
        Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::IterativeDeepening => {
            name.into()
        }
        Algorithm::UniformCost => format!("{name} cost {}", format_cost(machine, node.cost)),
        Algorithm::AStar => format!(
            "{name} g {} + h {} = f {priority}",
            node.depth,
            priority - node.depth as u64
        ),
        Algorithm::Greedy => format!(
            "{name} h {}",
            machine.space.problem.measure().write(priority)
        ),
    }
}

/// The path from the start to the goal, if one has been found, and otherwise to the current node.
pub fn format_current_path(machine: &Machine) -> String {
    format_path(machine, machine.get_path_end())
}

/// The path from the start to `node`: `(0, 0) → (0, 5) → (3, 2)`.
pub fn format_path(machine: &Machine, node: NodeId) -> String {
    let path = machine.tree.build_path(node).into_iter();
    Vec::from_iter(path.map(|node| machine.get_name(node))).join(" → ")
}

pub fn get_current_name(machine: &Machine) -> &str {
    machine
        .current
        .map_or("none", |node| machine.get_name(node))
}

/// Without `marks_next`, the heading does not reveal that iterative deepening is about to restart.
pub fn format_frontier_heading(machine: &Machine, marks_next: bool, is_wrapped: bool) -> String {
    let stack_order = if is_wrapped {
        "newest last"
    } else {
        "newest on top"
    };
    // The count has no thousands separator, because `(1,249)` looks like a state.
    let (name, order) = match machine.search.algorithm {
        _ if marks_next && machine.is_about_to_restart() => ("Stack", "about to restart"),
        _ if machine.search.is_recursive() => ("Call stack", stack_order),
        Algorithm::BreadthFirst => ("Queue", "front first"),
        Algorithm::DepthFirst | Algorithm::IterativeDeepening => ("Stack", stack_order),
        Algorithm::UniformCost => ("Priority queue", "lowest cost next"),
        Algorithm::AStar => ("Priority queue", "lowest f next"),
        Algorithm::Greedy => ("Priority queue", "lowest h next"),
    };
    format!("{name} ({}), {order}", machine.frontier.len())
}

/// `(0, 3) is next.` The result is empty if the frontier is.
pub fn describe_next(machine: &Machine) -> String {
    let Some(index) = machine.find_next_index() else {
        return String::new();
    };
    format!("{} is next.", machine.get_name(machine.frontier[index]))
}

pub fn format_seen_heading(machine: &Machine, max_listed_count: usize) -> String {
    let seen_count = machine.seen.len();
    match seen_count {
        _ if !machine.search.has_seen_set() => "No seen set".into(),
        _ if seen_count > max_listed_count => {
            format!("Seen set ({seen_count}), newest {max_listed_count} shown")
        }
        _ => format!("Seen set ({seen_count})"),
    }
}

pub fn format_counters(machine: &Machine) -> String {
    let limit = if machine.search.algorithm == Algorithm::IterativeDeepening {
        format!(" · limit {}", machine.depth_limit)
    } else {
        String::new()
    };
    let verb = if machine.search.is_recursive() {
        "visited"
    } else {
        "expanded"
    };
    format!(
        "depth {}{limit} · {} {verb}",
        machine.get_current_node().depth,
        number(machine.expansion_count as u64)
    )
}

/// Describes the line that has just run.
pub fn describe_line(machine: &Machine) -> String {
    let search = machine.search;
    let current = machine.get_name(machine.get_current_id());
    let FrontierVerbs { inserted, removed } = FrontierVerbs::new(search.algorithm);
    let seen_clause = if search.has_seen_set() {
        ", and added it to the seen set"
    } else {
        ""
    };
    let get_successor_name = || machine.space.get_name(machine.get_successor().state);
    match machine.line {
        Line::Start if search.is_recursive() => {
            format!("Called visit on the start state, {current}.")
        }
        Line::Start if machine.goal.is_some() => format!("Tested the start state, {current}."),
        Line::Start if search.tests_on_generation() => {
            format!("Tested the start state, {current}. Enqueued it{seen_clause}.")
        }
        Line::Start => format!("{inserted} the start state, {current}{seen_clause}."),
        Line::Visit if search.is_recursive() => format!("Visited {current}{seen_clause}."),
        Line::Visit => format!(
            "{removed} {current}, which {}.",
            explain_removal(search.algorithm)
        ),
        Line::GoalTest => describe_goal_test(machine),
        Line::Generate => {
            let edge = machine.get_successor().edge;
            let action = edge.map(|edge| describe_rule(&machine.space, edge.rule));
            format!(
                "{}. The successor is {}.",
                capitalised(action.unwrap_or_default()),
                get_successor_name()
            )
        }
        Line::SeenTest => {
            let location = get_skip_reason(search);
            let result = match machine.get_successor().seen_status {
                SeenStatus::New => format!("is not {location}"),
                SeenStatus::Seen => format!("is {location}, so the search skips it"),
                SeenStatus::Better => format!("is {location}, but this path to it is better"),
            };
            format!("{} {result}.", get_successor_name())
        }
        Line::Insert if search.is_recursive() => {
            format!("Called visit on {}.", get_successor_name())
        }
        Line::Insert => format!("{inserted} {}{seen_clause}.", get_successor_name()),
        Line::Return => format!("{current} has no successor left, so its call returns."),
        Line::CutOff => format!("The call on {current} returns, because of the depth limit."),
        Line::Deepen => format!(
            "The {} is empty. The search restarts with a depth limit of {}.",
            get_frontier_name(search),
            machine.depth_limit
        ),
        Line::Found => {
            let goal = machine.goal.expect("Line::Found sets goal");
            format!(
                "{} is a goal. The path to it has {}.",
                machine.get_name(goal),
                moves(machine.tree[goal].depth as u64)
            )
        }
        Line::Exhausted if search.is_recursive() => {
            "Every call has returned, and no state was a goal.".into()
        }
        Line::Exhausted => format!(
            "The {} is empty, and no state was a goal.",
            get_frontier_name(search)
        ),
        Line::ExpansionLimitReached => format!(
            "The search stopped after {}.",
            count(machine.expansion_count as u64, "expansion")
        ),
    }
}

/// Completes the sentence "The search skips a successor that is …".
fn get_skip_reason(search: SearchConfig) -> &'static str {
    match search.get_cycle_check() {
        CycleCheck::Path => "on the current path",
        CycleCheck::SeenSet | CycleCheck::None => "in the seen set",
    }
}

fn describe_goal_test(machine: &Machine) -> String {
    let tests_successor = machine.search.tests_on_generation();
    let state = if tests_successor {
        machine.get_successor().state
    } else {
        machine.get_current_node().state
    };
    let name = machine.space.get_name(state);
    if machine.space.is_goal(state) {
        format!("{name} is a goal.")
    } else if tests_successor {
        format!("{name} is not a goal, so the search enqueues it.")
    } else if machine.is_at_depth_limit() {
        format!("{name} is not a goal, and it is at the depth limit.")
    } else {
        format!("{name} is not a goal, so the search expands it.")
    }
}

/// Describes everything that has happened since the previous stop.
pub fn describe_expansion(machine: &Machine) -> String {
    if machine.current.is_none() {
        return describe_line(machine);
    }
    let mut sentences = Vec::new();
    if machine.has_restarted() {
        sentences.push(format!(
            "Restarted with a depth limit of {}.",
            machine.depth_limit
        ));
    }
    if machine.search.is_recursive() {
        sentences.extend(describe_descent(machine));
    } else if machine.goal != machine.current {
        sentences.extend(describe_removal(machine));
    }
    if machine.is_at_depth_limit() && machine.goal.is_none() {
        sentences.push("It is at the depth limit.".into());
    }
    if machine.is_finished() {
        sentences.push(describe_line(machine));
    } else if machine.is_about_to_restart() {
        sentences.push("The stack is empty.".into());
    }
    sentences.join(" ")
}

/// Describes the removal of the current node, and what happened to each of its successors.
fn describe_removal(machine: &Machine) -> Vec<String> {
    let FrontierVerbs { inserted, removed } = FrontierVerbs::new(machine.search.algorithm);
    let goal_state = machine.get_goal_node().map(|goal| goal.state);
    let mut sentences = vec![format!("{removed} {}.", get_current_name(machine))];
    for (expected, opening) in [
        (SeenStatus::New, inserted),
        (SeenStatus::Better, "Found a better path to"),
        (SeenStatus::Seen, "Already seen:"),
    ] {
        let mut states = machine.list_generated(expected);
        states.retain(|&state| Some(state) != goal_state);
        if !states.is_empty() {
            sentences.push(format!("{opening} {}.", format_states(machine, &states)));
        }
    }
    sentences
        .extend(goal_state.map(|state| format!("Generated {}.", machine.space.get_name(state))));
    sentences
}

/// Describes how a recursion reached the current node from the previous node that it visited.
pub(super) fn describe_descent(machine: &Machine) -> Vec<String> {
    let id = machine.get_current_id();
    let name = machine.get_name(id);
    let Some(edge) = machine.tree[id].edge else {
        return vec![format!("Visited {name}.")];
    };
    let parent_name = machine.get_name(edge.parent);
    let mut sentences = Vec::new();
    if id.previous() != Some(edge.parent) {
        sentences.push(format!("Backtracked to {parent_name}."));
    }
    let child_rules = machine
        .tree
        .iter_children(edge.parent)
        .filter_map(|child| Some(child.edge?.rule));
    let previous_rule = child_rules.filter(|&rule| rule < edge.rule).max();
    let skipped: Vec<StateId> = machine.space[machine.tree[edge.parent].state]
        .successors
        .iter()
        .filter(|successor| Some(successor.rule) > previous_rule && successor.rule < edge.rule)
        .map(|successor| successor.state)
        .collect();
    if !skipped.is_empty() {
        sentences.push(format!(
            "Skipped {}, already {}.",
            format_states(machine, &skipped),
            get_skip_reason(machine.search)
        ));
    }
    sentences.push(format!(
        "Visited {name}, by “{}” from {parent_name}.",
        format_edge_label(&machine.space, edge.rule)
    ));
    sentences
}

/// Returns a heading for a finished search whose verdict's usual heading would mislead.
pub fn get_headline(machine: &Machine) -> Option<&'static str> {
    (machine.line == Line::ExpansionLimitReached).then_some("Step limit reached")
}

/// Explains what the finished search proves.
pub fn explain_result(machine: &Machine) -> String {
    match (machine.line, machine.search.algorithm) {
        (Line::Exhausted, _) => {
            let reason = machine.space.problem.puzzle().and_then(|puzzle| {
                Some(explain_infeasibility(
                    puzzle,
                    puzzle.find_infeasibility_reason()?,
                ))
            });
            format!(
                "The search tested every reachable state, {} in all. {}",
                number(machine.space.state_count() as u64),
                reason.unwrap_or_default()
            )
        }
        (Line::ExpansionLimitReached, _) if machine.search.skips_repeats => {
            "Each new depth limit repeats all the earlier work, and here that takes too long."
                .into()
        }
        (Line::ExpansionLimitReached, _) if machine.has_looped() => {
            "With no seen set, the search expands the same states again and again.".into()
        }
        (Line::ExpansionLimitReached, _) => "The search was stopped before it found a goal.".into(),
        (_, Algorithm::BreadthFirst) => {
            "The search checked every state that needs fewer moves, so no path is shorter.".into()
        }
        (_, Algorithm::IterativeDeepening) => {
            "No lower depth limit reached a goal, so no path is shorter.".into()
        }
        (_, Algorithm::AStar) => {
            "The heuristic h never overestimates, so no path is shorter.".into()
        }
        (_, Algorithm::UniformCost) => {
            let water = volume(
                machine.space.problem.measure(),
                machine.get_current_node().cost,
            );
            match machine.get_objective() {
                Objective::MoveCount => {
                    "Every move costs 1 and no path costs less, so no path is shorter.".into()
                }
                Objective::WaterMoved => {
                    format!("This path moves {water}, and no path moves less.")
                }
                Objective::WaterDrawn => {
                    format!("This path draws {water} from the tap, and no path draws less.")
                }
            }
        }
        (_, Algorithm::DepthFirst | Algorithm::Greedy) => {
            "This search stops at the first path that it finds, which may not be the shortest."
                .into()
        }
    }
}

/// Returns `Rule order: fill 4, fill 3, …`.
pub fn format_rule_order(space: &Space) -> String {
    let labels = Vec::from_iter(
        space
            .iter_rules()
            .map(|rule| format_edge_label(space, rule).replace(' ', "\u{a0}")),
    );
    format!("Rule order: {}", labels.join(", "))
}

/// Returns the name of the move `rule`, short enough for an edge of a graph.
pub fn format_edge_label(space: &Space, rule: RuleId) -> String {
    match (space.problem.puzzle(), space.get_jug_move(rule)) {
        (Some(puzzle), Some(mv)) => puzzle::label(puzzle, mv),
        _ => describe_rule(space, rule),
    }
}

/// Returns `(3, 0), (0, 5) and (3, 5)`.
pub(super) fn format_states(machine: &Machine, states: &[StateId]) -> String {
    list(&Vec::from_iter(
        states
            .iter()
            .map(|&state| machine.space.get_name(state).into()),
    ))
}
