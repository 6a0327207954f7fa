//! The trace of a search: one row for the start, and one for each expansion.

use super::narration;
use super::searches::{format_cost, get_frontier_name};
use crate::search::stepwise::{Algorithm, Machine, Node, NodeId, Run, SearchConfig, SeenStatus};
use crate::text::{moves, number, paragraph};

/// A trace stops after this many expansions, because each row repeats the whole frontier.
pub const MAX_STEP_COUNT: usize = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceColumn {
    Step,
    State,
    Rule,
    Depth,
    Limit,
    Cost,
    G,
    H,
    F,
    NewlySeen,
    Frontier,
}

impl TraceColumn {
    pub fn list_for_search(search: SearchConfig) -> Vec<Self> {
        let mut columns = vec![Self::Step, Self::State, Self::Rule];
        columns.extend_from_slice(match search.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst => &[],
            Algorithm::UniformCost => &[Self::Cost],
            Algorithm::IterativeDeepening => &[Self::Depth, Self::Limit],
            Algorithm::AStar => &[Self::G, Self::H, Self::F],
            Algorithm::Greedy => &[Self::H],
        });
        // In recursion, the only state that a step marks is the one that it visits.
        if search.has_seen_set() && !search.is_recursive() {
            columns.push(Self::NewlySeen);
        }
        columns.push(Self::Frontier);
        columns
    }

    pub fn get_title(self, search: SearchConfig) -> &'static str {
        match self {
            Self::Step => "Step",
            Self::State if search.is_recursive() => "State visited",
            Self::State => "State expanded",
            Self::Rule => "Rule used",
            Self::Depth => "Depth",
            Self::Limit => "Limit",
            Self::Cost => "Cost",
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
            Self::NewlySeen => "Newly seen",
            Self::Frontier if search.is_recursive() => "Call stack, newest last",
            Self::Frontier => match search.algorithm {
                Algorithm::BreadthFirst => "Queue, front first",
                Algorithm::DepthFirst => "Stack, newest last",
                Algorithm::IterativeDeepening => "Stack, newest last, with depths",
                Algorithm::UniformCost => "Queue, oldest first, with costs",
                Algorithm::AStar => "Queue, oldest first, with f",
                Algorithm::Greedy => "Queue, oldest first, with h",
            },
        }
    }

    fn format_cell(self, machine: &Machine) -> String {
        let node = machine.get_current_node();
        match self {
            Self::Step => machine.expansion_count.to_string(),
            Self::Frontier => format_frontier(machine),
            Self::NewlySeen => format_newly_seen(machine),
            Self::Limit if machine.has_restarted() => format!("{}, restart", machine.depth_limit),
            Self::Limit => machine.depth_limit.to_string(),
            _ if machine.current.is_none() => String::new(),
            Self::State => machine.space.get_name(node.state).into(),
            Self::Rule => match node.edge {
                Some(edge) => format!(
                    "{} from {}",
                    edge.rule.number(),
                    machine.get_name(edge.parent)
                ),
                None => "the start".into(),
            },
            Self::Depth | Self::G => node.depth.to_string(),
            Self::H if machine.search.algorithm == Algorithm::AStar => {
                machine.space.get_heuristic(node.state).to_string()
            }
            Self::Cost | Self::H | Self::F => format_key(machine, node).unwrap_or_default(),
        }
    }
}

/// Formats the value that is stored with `node` in the frontier, if there is one.
fn format_key(machine: &Machine, node: &Node) -> Option<String> {
    match machine.search.algorithm {
        Algorithm::IterativeDeepening if !machine.search.is_recursive() => {
            Some(node.depth.to_string())
        }
        Algorithm::UniformCost => Some(format_cost(machine, node.cost)),
        Algorithm::Greedy => Some(machine.space.problem.measure().write(node.priority?)),
        _ => Some(node.priority?.to_string()),
    }
}

/// Returns `(3, 0) (0, 5)`, or `(3, 0):3 (0, 5):5`.
fn format_frontier(machine: &Machine) -> String {
    // If a recursion finds no goal, its call stack is empty by the last stop. The path is the call
    // stack at the time of the visit.
    let nodes = if machine.search.is_recursive() {
        &machine.build_path()
    } else {
        &machine.frontier
    };
    let format_entry = |&id: &NodeId| match format_key(machine, &machine.tree[id]) {
        Some(key) => format!("{}:{key}", machine.get_name(id)),
        None => machine.get_name(id).into(),
    };
    if nodes.is_empty() {
        "empty".into()
    } else {
        Vec::from_iter(nodes.iter().map(format_entry)).join(" ")
    }
}

fn format_newly_seen(machine: &Machine) -> String {
    let mut names = Vec::new();
    if machine.current.is_none() {
        names.push(machine.get_name(NodeId::ROOT));
    }
    for state in machine.list_generated(SeenStatus::New) {
        if machine
            .get_goal_node()
            .is_some_and(|goal| goal.state == state)
        {
            names.push("goal");
        }
        names.push(machine.space.get_name(state));
    }
    if names.is_empty() {
        "none".into()
    } else {
        names.join(" ")
    }
}

pub fn list_column_titles(search: SearchConfig) -> Vec<&'static str> {
    let columns = TraceColumn::list_for_search(search).into_iter();
    columns.map(|column| column.get_title(search)).collect()
}

/// Each row has one cell for each of [`TraceColumn::list_for_search`].
pub fn iter_rows(run: &Run) -> impl Iterator<Item = Vec<String>> {
    let columns = TraceColumn::list_for_search(run.end.search);
    let format_row = move |machine: Machine| {
        columns
            .iter()
            .map(|column| column.format_cell(&machine))
            .collect()
    };
    run.iter_stops()
        .take(run.end.expansion_count.min(MAX_STEP_COUNT) + 1)
        .map(format_row)
}

/// Returns an empty string if the trace has every expansion of `end`.
pub fn describe_truncation(end: &Machine) -> String {
    if end.expansion_count <= MAX_STEP_COUNT {
        return String::new();
    }
    format!(
        "The table shows the first {MAX_STEP_COUNT} of {} steps.",
        number(end.expansion_count as u64)
    )
}

/// Says how the search ends, and whether the table stops before that.
pub fn describe_result(end: &Machine) -> String {
    paragraph([describe_truncation(end), describe_last_step(end)])
}

fn describe_last_step(end: &Machine) -> String {
    let step = number(end.expansion_count as u64);
    let Some(goal) = end.get_goal_node() else {
        return if end.frontier.is_empty() {
            format!(
                "After step {step} the {} is empty, so there is no solution.",
                get_frontier_name(end.search)
            )
        } else {
            narration::describe_line(end)
        };
    };
    let verb = if end.goal == end.current || goal.depth == 0 {
        "finds"
    } else {
        "generates"
    };
    format!(
        "Step {step} {verb} the goal {}. The path has {}: {}.",
        end.space.get_name(goal.state),
        moves(goal.depth as u64),
        narration::format_current_path(end)
    )
}
