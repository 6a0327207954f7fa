//! The visualizer's questions about the next step, and the feedback on each answer.

use super::narration::{FrontierVerbs, describe_descent, explain_removal, format_states};
use super::searches::{format_cost, get_frontier_name};
use crate::features::learn::model::{Prediction, QuestionKind};
use crate::search::stepwise::{Algorithm, Machine, Node, SeenStatus, StateId};
use crate::text::{moves, paragraph, right_or_wrong};

pub const FINISH_EXPANSION: &str = "Finish expanding this state to get the next question.";

pub fn format_question(machine: &Machine, prediction: &Prediction) -> String {
    let search = machine.search;
    if prediction.kind == QuestionKind::AddedSuccessors {
        let name = machine.space.get_name(prediction.get_next_state());
        let criterion = match search.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::Greedy => "",
            Algorithm::UniformCost => ", or that this path reaches at a lower cost",
            Algorithm::IterativeDeepening | Algorithm::AStar => {
                ", or that this path reaches in fewer moves"
            }
        };
        format!("The search expands {name} next. Select each successor that is new{criterion}.")
    } else if search.is_recursive() {
        let limit = if search.algorithm == Algorithm::IterativeDeepening {
            format!("The depth limit is {}. ", machine.depth_limit)
        } else {
            String::new()
        };
        if machine.current.is_none() {
            format!("{limit}No state has been visited yet. Which state is visited first?")
        } else {
            format!("{limit}Which state is visited next?")
        }
    } else if machine.is_about_to_restart() {
        format!(
            "The stack is empty, and the depth limit of {} gave no path. Which state is popped \
             next?",
            machine.depth_limit
        )
    } else {
        let verb = FrontierVerbs::new(search.algorithm).removed;
        format!("Which state is {} next?", verb.to_ascii_lowercase())
    }
}

/// `selection` holds the states that the reader selected.
pub fn format_feedback(
    machine: &Machine,
    prediction: &Prediction,
    selection: &[StateId],
) -> String {
    let expected = prediction.list_expected();
    let is_correct =
        selection.len() == expected.len() && expected.iter().all(|state| selection.contains(state));
    let explanation = match prediction.kind {
        QuestionKind::NextState if !is_correct && is_tie(machine, prediction, selection) => {
            let expected = format_states(machine, &expected);
            return format!(
                "A fair answer: {} ties with {expected}. Ties go to the oldest entry, so \
                 {expected} was dequeued.",
                format_states(machine, selection)
            );
        }
        QuestionKind::NextState => explain_next_state(machine, &prediction.outcome),
        QuestionKind::AddedSuccessors => explain_successors(machine, &prediction.outcome),
    };
    let mark = right_or_wrong(is_correct);
    if is_correct {
        format!("{mark} {explanation}")
    } else if selection.is_empty() {
        format!("{mark} {explanation} You selected none.")
    } else {
        format!(
            "{mark} {explanation} You selected {}.",
            format_states(machine, selection)
        )
    }
}

/// Whether a selected state is in the frontier with the same priority as the next state.
fn is_tie(machine: &Machine, prediction: &Prediction, selection: &[StateId]) -> bool {
    let priority = prediction.outcome.get_current_node().priority;
    let mut frontier = machine.frontier.iter().map(|&node| &machine.tree[node]);
    priority.is_some()
        && frontier.any(|node| node.priority == priority && selection.contains(&node.state))
}

fn explain_next_state(machine: &Machine, outcome: &Machine) -> String {
    let name = outcome.get_name(outcome.get_current_id());
    if outcome.depth_limit > machine.depth_limit {
        return format!(
            "The depth limit of {} gave no path, so the search restarted from {name}, with a depth \
             limit of {}.",
            machine.depth_limit, outcome.depth_limit
        );
    }
    if machine.search.is_recursive() {
        return explain_next_visit(machine, outcome);
    }
    let reason = format!(
        "{name} was next, because it {}.",
        explain_removal(machine.search.algorithm)
    );
    match outcome.goal {
        Some(goal) if outcome.goal != outcome.current => format!(
            "{reason} Its successor {} passed the goal test as soon as it was generated.",
            outcome.get_name(goal)
        ),
        _ => reason,
    }
}

/// Explains how a recursion gets from the current node of `machine` to that of `outcome`.
fn explain_next_visit(machine: &Machine, outcome: &Machine) -> String {
    let name = machine.get_name(machine.get_current_id());
    if machine.current.is_none() {
        return format!("The search visits the start state, {name}, before any successor.");
    }
    let reason = if machine.is_at_depth_limit() {
        format!(
            "{name} is at the depth limit of {}, so the search generates no successors from it.",
            machine.depth_limit
        )
    } else if outcome.get_current_node().parent() == machine.current {
        "The search visits the first successor, in rule order, that it does not skip.".into()
    } else {
        format!("{name} has no successor that the search can visit.")
    };
    paragraph([reason, paragraph(describe_descent(outcome))])
}

fn explain_successors(machine: &Machine, outcome: &Machine) -> String {
    let [new, seen] =
        [SeenStatus::New, SeenStatus::Seen].map(|status| outcome.list_generated(status));
    let improvements: Vec<String> = outcome
        .tree
        .iter_children(outcome.get_current_id())
        .filter(|child| child.seen_status == SeenStatus::Better)
        .filter_map(|child| explain_better_path(machine, child))
        .collect();
    if improvements.is_empty() && new.is_empty() {
        return "Every successor was already in the seen set.".into();
    }
    if improvements.is_empty() && seen.is_empty() {
        return "Every successor was new: none was in the seen set.".into();
    }
    let format_group = |label: &str, states: &[StateId]| {
        if states.is_empty() {
            String::new()
        } else {
            format!("{label}: {}.", format_states(machine, states))
        }
    };
    paragraph([
        format_group("New", &new),
        paragraph(improvements),
        format_group("Already seen", &seen),
    ])
}

/// Compares `child` with the node that its state has in `machine`, before the expansion.
fn explain_better_path(machine: &Machine, child: &Node) -> Option<String> {
    let known = &machine.tree[machine.find_best_node(child.state)?];
    let describe_path = |node: &Node| match machine.search.algorithm {
        Algorithm::UniformCost => format!("a cost of {}", format_cost(machine, node.cost)),
        _ => moves(node.depth as u64),
    };
    let frontier = get_frontier_name(machine.search);
    let (location, effect) = if known.is_in_frontier {
        (
            format!("was already in the {frontier}"),
            "replaces that entry",
        )
    } else {
        ("had already been expanded".into(), "is added again")
    };
    Some(format!(
        "{} {location} with {}. This path has {}, so it {effect}.",
        machine.space.get_name(child.state),
        describe_path(known),
        describe_path(child)
    ))
}
