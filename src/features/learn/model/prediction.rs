//! Questions about what a search does next.

use crate::search::stepwise::{Machine, Run, SeenStatus, StateId};

const MAX_OPTION_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub kind: QuestionKind,
    /// The search at the next stop, which has the answer.
    pub outcome: Machine,
    /// The states that the reader can select. They are sorted by amount, which gives no hint.
    pub options: Vec<StateId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// Which state is visited next? It has one answer.
    NextState,
    /// Which successors of the next state are added to the frontier?
    AddedSuccessors,
}

impl Prediction {
    /// The two kinds alternate where both apply. Returns `None` unless `step` is a stop with
    /// another after it.
    pub fn new(run: &Run, step: usize) -> Option<Self> {
        if !run.is_stop(step) || step == run.last_step() {
            return None;
        }
        let machine = run.replay_to(step);
        let outcome = run.replay_to(run.find_next_stop(step));
        let next = outcome.tree[outcome.current?].state;
        let can_ask_successors = machine.search.has_seen_set()
            && !machine.search.is_recursive()
            && outcome.depth_limit == machine.depth_limit
            && outcome.goal.is_none()
            && outcome.iter_generated().next().is_some();
        let prefers_next_state = machine.expansion_count % 2 == 1 && machine.frontier.len() > 1;
        let (kind, mut options) = if can_ask_successors && !prefers_next_state {
            (
                QuestionKind::AddedSuccessors,
                outcome.iter_generated().map(|(state, _)| state).collect(),
            )
        } else {
            (
                QuestionKind::NextState,
                list_next_state_options(&machine, next),
            )
        };
        options.sort_by(|&a, &b| machine.space[a].position.cmp(&machine.space[b].position));
        Some(Self {
            kind,
            outcome,
            options,
        })
    }

    pub fn get_next_state(&self) -> StateId {
        self.outcome.get_current_node().state
    }

    /// Returns the options that a correct answer selects.
    pub fn list_expected(&self) -> Vec<StateId> {
        match self.kind {
            QuestionKind::NextState => vec![self.get_next_state()],
            QuestionKind::AddedSuccessors => {
                let added = self
                    .outcome
                    .iter_generated()
                    .filter(|&(_, status)| status != SeenStatus::Seen);
                added.map(|(state, _)| state).collect()
            }
        }
    }
}

/// Returns `next` and the most plausible wrong answers: what another convention would visit.
fn list_next_state_options(machine: &Machine, next: StateId) -> Vec<StateId> {
    let current = machine.get_current_node();
    let successors = &machine.space[current.state].successors;
    let frontier = &machine.frontier;
    let mut candidates = Vec::new();
    if !machine.search.is_recursive() && !frontier.is_empty() {
        let nodes = [
            frontier.first(),
            frontier.last(),
            frontier.get(1),
            machine.current.as_ref(),
        ];
        candidates.extend(
            nodes
                .into_iter()
                .flatten()
                .map(|&node| machine.tree[node].state),
        );
    }
    if candidates.iter().all(|&state| state == next) {
        let ends = successors
            .first()
            .into_iter()
            .chain(successors.iter().rev());
        candidates.extend(ends.map(|successor| successor.state));
        candidates.extend(current.parent().map(|parent| machine.tree[parent].state));
    }
    let mut options = vec![next];
    for state in candidates {
        if options.len() < MAX_OPTION_COUNT && !options.contains(&state) {
            options.push(state);
        }
    }
    options
}
