//! Finds jug puzzles that take a student as much work as a given one.
//!
//! A worksheet's URL must give the same variants in every release. So the constants and the order
//! of enumeration here are fixed, and nothing depends on time or on hash order.

use super::{Machine, Problem, RuleId, SearchConfig, Space};
use crate::puzzle::{Goal, Litres, MAX_CAPACITY, Position, Puzzle};
use crate::search::explore;
use num_integer::gcd;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// It includes the original puzzle.
pub const MAX_VARIANT_COUNT: usize = 30;

/// A capacity is at most twice the original's largest, or this many units if that is more.
const MIN_CAPACITY_LIMIT: u64 = 20;
const MAX_CAPACITY_SET_COUNT: usize = 8_000;
const MAX_GOALS_PER_CAPACITY_SET: usize = 12;
/// The limit on the total number of moves tried, in building spaces and in searching them.
const MAX_WORK: usize = 1_800_000;
/// [`explore`] tries a move this many times faster, so its moves count for less.
const SOLVER_SPEEDUP: usize = 8;
/// Only iterative deepening can exceed this, and larger counts are all treated as equal to it.
const MAX_COUNTED_EXPANSIONS: usize = Space::MAX_STATE_COUNT;

/// Tries sets of capacities in order of their distance from the original's. Each contributes at
/// most one variant: the goal that has the original's shortest length and the nearest number of
/// expansions.
pub struct VariantFinder {
    original: Puzzle,
    move_order: Vec<usize>,
    search: SearchConfig,
    shortest_length: Option<usize>,
    expansion_count: usize,
    /// The GCD of the original's amounts. Every variant's amounts are multiples of it.
    unit: u64,
    capacity_range: RangeInclusive<u64>,
    pending: VecDeque<Position>,
    enqueued: FxHashSet<Position>,
    /// Jugs in the same ratio have the same trace, apart from a factor, so each is used once.
    used_ratios: FxHashSet<Ratio>,
    /// The sorted ratios of the candidates that have exactly the original's number of expansions.
    exact_ratios: FxHashSet<Ratio>,
    /// The number of candidates that apply each sequence of rules.
    sequence_counts: FxHashMap<Vec<RuleId>, usize>,
    candidates: Vec<Candidate>,
    work: usize,
}

/// Each jug's capacity and starting amount, divided by the GCD of them all.
type Ratio = Vec<(Litres, Litres)>;

struct Candidate {
    puzzle: Puzzle,
    /// The difference between its number of expansions and the original's.
    difference: usize,
    /// The number of earlier candidates with the same sequence of rules. Students could copy those
    /// rule numbers from each other.
    repeat_count: usize,
}

impl Candidate {
    /// Lower is better.
    fn get_rank(&self) -> (usize, usize) {
        (self.difference, self.repeat_count)
    }
}

impl VariantFinder {
    /// `move_order` lists the indices of all the moves. Returns `None` if `original` has more than
    /// [`Space::MAX_STATE_COUNT`] states.
    pub fn new(original: Puzzle, move_order: Vec<usize>, search: SearchConfig) -> Option<Self> {
        let space = Space::new(Problem::Jugs(original.clone()), &move_order)?;
        let full = original.full();
        let start = original.start();
        let goal = original.goal();
        let targets = original
            .jugs()
            .filter_map(|jug| goal.get_required_amount(jug))
            .chain(goal.target());
        let unit = full
            .iter()
            .chain(start.iter())
            .map(|&amount| amount.into())
            .chain(targets)
            .fold(0, gcd)
            .max(1);
        let smallest = full.iter().copied().min().map_or(0, u64::from);
        let largest = u64::from(original.get_largest_capacity());
        let max_capacity = (2 * largest)
            .max(MIN_CAPACITY_LIMIT.saturating_mul(unit))
            .min(MAX_CAPACITY.into());
        let shortest_length = space.find_shortest_length();
        let (expansion_count, sequence) = run_search(space, search);
        Some(Self {
            move_order,
            search,
            shortest_length,
            expansion_count,
            unit,
            capacity_range: smallest.clamp(unit, unit.saturating_mul(2))..=max_capacity,
            pending: [full].into(),
            enqueued: FxHashSet::from_iter([full]),
            used_ratios: FxHashSet::from_iter([reduce_ratio(&original)]),
            exact_ratios: FxHashSet::from_iter([sort_ratio(&original)]),
            sequence_counts: FxHashMap::from_iter([(sequence, 1)]),
            candidates: vec![Candidate {
                puzzle: original.clone(),
                difference: 0,
                repeat_count: 0,
            }],
            work: 0,
            original,
        })
    }

    /// Tries one set of capacities. When the search is over, returns up to [`MAX_VARIANT_COUNT`]
    /// variants, the original first and then the nearest in expansions.
    pub fn advance(&mut self) -> Option<Vec<Puzzle>> {
        if self.exact_ratios.len() < MAX_VARIANT_COUNT
            && self.work < MAX_WORK
            && let Some(capacities) = self.pending.pop_front()
        {
            self.enqueue_neighbours(capacities);
            if let Some(candidate) = self.find_candidate(capacities) {
                if candidate.difference == 0 {
                    self.exact_ratios.insert(sort_ratio(&candidate.puzzle));
                }
                self.candidates.push(candidate);
            }
            return None;
        }
        self.candidates.sort_by_key(Candidate::get_rank);
        let mut selected_ratios = FxHashSet::default();
        let puzzles = self.candidates.iter().map(|candidate| &candidate.puzzle);
        let distinct = puzzles.filter(|puzzle| selected_ratios.insert(sort_ratio(puzzle)));
        Some(distinct.take(MAX_VARIANT_COUNT).cloned().collect())
    }

    fn enqueue_neighbours(&mut self, capacities: Position) {
        for jug in 0..capacities.len() {
            let capacity = u64::from(capacities[jug]);
            for changed in [
                capacity.saturating_add(self.unit),
                capacity.saturating_sub(self.unit),
            ] {
                if self.capacity_range.contains(&changed)
                    && self.enqueued.len() < MAX_CAPACITY_SET_COUNT
                {
                    let mut neighbour = capacities;
                    neighbour[jug] = changed as Litres;
                    if self.enqueued.insert(neighbour) {
                        self.pending.push_back(neighbour);
                    }
                }
            }
        }
    }

    fn find_candidate(&mut self, capacities: Position) -> Option<Candidate> {
        let puzzle = resize_jugs(&self.original, capacities)?;
        let ratio = reduce_ratio(&puzzle);
        if self.used_ratios.contains(&ratio) {
            return None;
        }
        let move_count = puzzle.moves().count();
        let states = list_states(&puzzle);
        self.work +=
            move_count * states.as_ref().map_or(Space::MAX_STATE_COUNT, Vec::len) / SOLVER_SPEEDUP;
        let goals = self.list_goals(&puzzle, &states?);
        if goals.is_empty() {
            return None;
        }
        self.used_ratios.insert(ratio);
        let space = Space::new(Problem::Jugs(puzzle.clone()), &self.move_order)?;
        self.work += move_count * space.state_count();
        let mut best: Option<(Candidate, Vec<RuleId>)> = None;
        for goal in goals {
            let puzzle = puzzle.with_goal(goal);
            let (expansion_count, sequence) = run_search(
                space.with_problem(Problem::Jugs(puzzle.clone())),
                self.search,
            );
            self.work += move_count * expansion_count;
            let candidate = Candidate {
                puzzle,
                difference: expansion_count.abs_diff(self.expansion_count),
                repeat_count: self.sequence_counts.get(&sequence).copied().unwrap_or(0),
            };
            if best
                .as_ref()
                .is_none_or(|(best, _)| candidate.get_rank() < best.get_rank())
            {
                best = Some((candidate, sequence));
            }
            // Every impossible goal takes the same number of expansions.
            if self.shortest_length.is_none() {
                break;
            }
        }
        let (candidate, sequence) = best?;
        *self.sequence_counts.entry(sequence).or_default() += 1;
        Some(candidate)
    }

    /// Returns goals of the original's kind that have its shortest length among `states`.
    fn list_goals(&self, puzzle: &Puzzle, states: &[(Position, usize)]) -> Vec<Goal> {
        let candidates = match self.shortest_length {
            Some(length) => list_goals_at_depth(puzzle.goal(), states, length),
            None => list_small_goals(puzzle, self.unit),
        };
        let has_same_length = |goal: &Goal| {
            let first_match = states.iter().find(|(state, _)| goal.is_met(state));
            first_match.map(|&(_, depth)| depth) == self.shortest_length
        };
        candidates
            .into_iter()
            .filter(has_same_length)
            .take(MAX_GOALS_PER_CAPACITY_SET)
            .collect()
    }
}

/// Returns each reachable state with its depth, nearest first, or `None` if there are too many.
fn list_states(puzzle: &Puzzle) -> Option<Vec<(Position, usize)>> {
    let mut states = Vec::new();
    let mut add_state =
        |amounts: &[Litres], depth: u32| states.push((Position::new(amounts), depth as usize));
    explore(puzzle, Space::MAX_STATE_COUNT, &mut add_state).then_some(states)
}

/// Returns the goals like `goal` that some state at `depth` meets, in order of their amounts.
fn list_goals_at_depth(goal: &Goal, states: &[(Position, usize)], depth: usize) -> Vec<Goal> {
    let mut goals = Vec::new();
    for (state, _) in states
        .iter()
        .filter(|&&(_, state_depth)| state_depth == depth)
    {
        if let Goal::Exact(amounts) = goal {
            let pairs = amounts.iter().zip(state.iter());
            goals.push(Goal::Exact(
                pairs
                    .map(|(required, &amount)| required.and(Some(amount.into())))
                    .collect(),
            ));
        } else {
            goals.extend(
                goal.list_measured_amounts(state)
                    .map(|target| goal.with_target(target)),
            );
        }
    }
    goals.sort_unstable();
    goals.dedup();
    goals
}

/// Returns goals like that of `puzzle` that fit in its jugs, whether or not they can be reached.
fn list_small_goals(puzzle: &Puzzle, unit: u64) -> Vec<Goal> {
    let goal = puzzle.goal();
    if let Goal::Exact(_) = goal {
        let fits = |jug| goal.get_required_amount(jug) <= Some(puzzle.full().of(jug).into());
        return Vec::from_iter(puzzle.jugs().all(fits).then(|| goal.clone()));
    }
    let targets = (1..=MIN_CAPACITY_LIMIT).map(|factor| factor.saturating_mul(unit));
    targets
        .filter(|&target| target <= puzzle.get_max_amount())
        .map(|target| goal.with_target(target))
        .collect()
}

/// Returns `original` with other `capacities`, if they are in the same order of size. Two empty
/// jugs have few different traces, so they may also be in the opposite order. A jug that starts
/// full still does, and any other keeps its starting amount.
fn resize_jugs(original: &Puzzle, capacities: Position) -> Option<Puzzle> {
    let old = original.full();
    let mut start = original.start();
    let allows_any_order = old.len() == 2 && start.total() == 0;
    for jug in 0..old.len() {
        let is_consistent = |other: usize| {
            let old_order = old[jug].cmp(&old[other]);
            let new_order = capacities[jug].cmp(&capacities[other]);
            new_order == old_order || (allows_any_order && new_order == old_order.reverse())
        };
        if !(0..jug).all(is_consistent) {
            return None;
        }
        if start[jug] > 0 && start[jug] == old[jug] {
            start[jug] = capacities[jug];
        } else if start[jug] >= capacities[jug] {
            return None;
        }
    }
    Some(original.with_amounts(capacities, start))
}

fn reduce_ratio(puzzle: &Puzzle) -> Ratio {
    let start = puzzle.start();
    let divisor = puzzle
        .capacities()
        .iter()
        .chain(start.iter())
        .copied()
        .fold(0, gcd)
        .max(1);
    let jugs = puzzle.capacities().iter().zip(start.iter());
    jugs.map(|(capacity, amount)| (capacity / divisor, amount / divisor))
        .collect()
}

/// The result is the same for the same jugs in any order, which only one variant may have.
fn sort_ratio(puzzle: &Puzzle) -> Ratio {
    let mut ratio = reduce_ratio(puzzle);
    ratio.sort_unstable();
    ratio
}

/// Returns the number of expansions, and the rule that reached each visited node of the tree.
fn run_search(space: Space, search: SearchConfig) -> (usize, Vec<RuleId>) {
    let mut machine = Machine::new(Rc::new(space), search);
    while !machine.is_finished() && machine.expansion_count < MAX_COUNTED_EXPANSIONS {
        machine.step();
    }
    let visited = machine.tree.iter().filter(|(_, node)| node.is_visited);
    (
        machine.expansion_count,
        visited
            .filter_map(|(_, node)| Some(node.edge?.rule))
            .collect(),
    )
}
