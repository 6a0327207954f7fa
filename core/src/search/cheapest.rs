//! Dijkstra's search, for the least water.

use super::buckets::Buckets;
use super::goal_filter::GoalFilter;
use super::memory::peak_bytes;
use super::prune::{MoveSet, NO_MOVE};
use super::seen::Seen;
use super::sweep::{Sweep, SweepState, finishing_moves};
use super::unrolled::compiled_for;
use super::{MoveList, Objective};
use crate::puzzle::{Litres, Move, Puzzle};

/// A route's cost is its water, above so many bits of its moves. So ties go to fewer moves.
/// They are a whole number of the queue's digits.
const MOVE_BITS: u32 = 24;
/// Below this cost, no move can overflow a `u64`. At this cost, the search calls `rebase_costs`.
const MAX_COST: u64 = u64::MAX - ((Litres::MAX as u64) << MOVE_BITS);

pub(super) fn begin(
    puzzle: &Puzzle,
    objective: Objective,
    goal_filter: GoalFilter,
) -> Box<dyn Sweep> {
    compiled_for!(puzzle, Cheapest::new(puzzle, objective, goal_filter))
}

/// How a position was reached: the place among those settled of the position that the move was
/// made from, above seven bits of the move's code.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    const MAX_PARENTS: usize = 1 << 25;

    #[inline(always)]
    fn new(parent: usize, by: u8) -> Self {
        Self((parent as u32) << 7 | u32::from(by))
    }

    fn parent(self) -> usize {
        (self.0 >> 7) as usize
    }

    #[inline(always)]
    fn by(self) -> u8 {
        self.0 as u8 & 0x7f
    }
}

struct Cheapest<const N: usize> {
    capacities: [Litres; N],
    objective: Objective,
    goal_filter: GoalFilter,
    /// A position may wait several times over. Only its cheapest is settled.
    queue: Buckets<([Litres; N], Origin)>,
    seen: Seen<N>,
    settled: Vec<Origin>,
    /// The cost of the position last settled.
    reached: u64,
    /// The cost of the cheapest route found to the goal, and its last move.
    to_beat: u64,
    finish: Option<Origin>,
    /// The water that `rebase_costs` has subtracted from every cost.
    water_offset: u64,
}

impl<const N: usize> Cheapest<N> {
    fn new(puzzle: &Puzzle, objective: Objective, goal_filter: GoalFilter) -> Self {
        let mut queue = Buckets::new();
        queue.push(0, (puzzle.start().padded(), Origin::new(0, NO_MOVE)));
        Self {
            capacities: puzzle.full().padded(),
            objective,
            goal_filter,
            queue,
            seen: Seen::new(puzzle),
            settled: Vec::new(),
            reached: 0,
            to_beat: u64::MAX,
            finish: None,
            water_offset: 0,
        }
    }

    /// The cost of a route that goes on from the position last settled.
    #[inline(always)]
    fn cost_after(&self, mv: Move, litres: Litres) -> u64 {
        self.reached + (self.objective.get_move_cost(mv, litres) << MOVE_BITS) + 1
    }

    /// Keeps the cheapest way to the goal from the position last settled, if it is the best yet.
    #[inline(never)]
    fn try_finishing(&mut self, puzzle: &Puzzle, amounts: [Litres; N]) {
        finishing_moves(puzzle, &amounts, &mut |mv, litres| {
            let cost = self.cost_after(mv, litres);
            if cost < self.to_beat {
                self.to_beat = cost;
                self.finish = Some(Origin::new(self.settled.len() - 1, mv.code()));
            }
        });
    }

    /// Subtracts the water in `minimum_cost`, the cost just dequeued, from every stored cost, and
    /// returns what is left of `minimum_cost`. Queued costs exceed it by at most one move, so each
    /// entry is rebased at most once.
    #[cold]
    fn rebase_costs(&mut self, minimum_cost: u64) -> u64 {
        let water = minimum_cost >> MOVE_BITS;
        let offset = water << MOVE_BITS;
        self.water_offset += water;
        self.queue.subtract_from_costs(offset);
        if self.finish.is_some() {
            self.to_beat -= offset;
        }
        minimum_cost - offset
    }

    /// Nothing that waits is cheaper than the best route, if there is one.
    fn conclude(&self) -> SweepState {
        match self.finish {
            Some(finish) => SweepState::Found(route(&self.settled, finish)),
            None => SweepState::Exhausted,
        }
    }
}

fn route(settled: &[Origin], mut origin: Origin) -> MoveList {
    let mut codes = Vec::new();
    while origin.by() != NO_MOVE {
        codes.push(origin.by());
        origin = settled[origin.parent()];
    }
    codes.reverse();
    MoveList::from_codes(codes)
}

impl<const N: usize> Sweep for Cheapest<N> {
    fn advance(&mut self, puzzle: &Puzzle, positions: usize) -> SweepState {
        let capacities = self.capacities;
        let fittings = MoveSet::fittings(puzzle);
        if self.settled.len() + positions > Origin::MAX_PARENTS {
            return SweepState::Overflowed;
        }
        for _ in 0..positions {
            let Some((mut cost, (amounts, origin))) = self.queue.pop() else {
                return self.conclude();
            };
            if cost >= self.to_beat {
                return self.conclude();
            }
            if !self.seen.insert(&amounts) {
                continue;
            }
            if cost >= MAX_COST {
                cost = self.rebase_costs(cost);
            }
            // The move count must not carry into the water. The memory limit is reached first.
            if (cost + 1).trailing_zeros() >= MOVE_BITS {
                return SweepState::Overflowed;
            }
            let parent = self.settled.len();
            self.settled.push(origin);
            self.reached = cost;
            if self.goal_filter.is_near(&capacities, &amounts) {
                self.try_finishing(puzzle, amounts);
            }
            MoveSet::worth_trying(&capacities, &amounts, fittings, origin.by(), true)
                .for_each::<N>(
                    #[inline(always)]
                    |mv| {
                        let mut next = amounts;
                        if let Ok(litres) = mv.apply(&capacities, &mut next) {
                            let cost = self.cost_after(mv, litres);
                            if cost < self.to_beat && !self.seen.contains(&next) {
                                self.queue
                                    .push(cost, (next, Origin::new(parent, mv.code())));
                            }
                        }
                    },
                );
        }
        SweepState::Going
    }

    fn floor(&self) -> u64 {
        self.water_offset + (self.reached >> MOVE_BITS)
    }

    fn found(&self) -> usize {
        self.settled.len()
    }

    fn peak_bytes(&self, more: usize) -> u64 {
        let settled = peak_bytes(
            self.settled.len() + more,
            self.settled.capacity(),
            size_of::<Origin>(),
        );
        settled + self.seen.peak_bytes(more) + self.queue.peak_bytes(more)
    }
}
