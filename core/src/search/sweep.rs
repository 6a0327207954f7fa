//! The breadth-first search itself.

use super::MoveList;
use super::blocks::Blocks;
use super::goal_filter::GoalFilter;
use super::prune::{MoveSet, NO_MOVE};
use super::seen::Seen;
use super::trail::Trail;
use super::unrolled::compiled_for;
use crate::puzzle::{Litres, MAX_JUGS, Move, Position, Puzzle};

pub(super) enum SweepState {
    Going,
    Found(MoveList),
    Exhausted,
    /// It has run out of room.
    Overflowed,
}

/// A search under way, whatever its number of jugs.
pub(super) trait Sweep {
    /// Takes up to `positions` from the queue and tries their moves.
    fn advance(&mut self, puzzle: &Puzzle, positions: usize) -> SweepState;
    /// No route costs less than this.
    fn floor(&self) -> u64;
    fn found(&self) -> usize;
    /// The most memory in use at any moment, if `more` positions are found.
    fn peak_bytes(&self, more: usize) -> u64;
}

/// A breadth-first search, which can also say what it will take next.
pub(super) trait BreadthSweep: Sweep {
    /// The position, padded with zeros, and the fewest moves that reach it.
    fn front(&self) -> Option<(&[Litres], u32)>;
}

pub(super) fn begin(puzzle: &Puzzle, goal_filter: GoalFilter) -> Box<dyn BreadthSweep> {
    compiled_for!(puzzle, Breadth::new(puzzle, goal_filter))
}

/// Gives every reachable position, nearest first, with the fewest moves that reach it.
pub(super) struct Explorer(Box<dyn BreadthSweep>);

impl Explorer {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(begin(puzzle, GoalFilter::NOTHING))
    }

    pub fn next(&mut self, puzzle: &Puzzle) -> Option<(Position, u32)> {
        let (amounts, depth) = self.0.front()?;
        let position = Position::new(&amounts[..puzzle.capacities().len()]);
        self.0.advance(puzzle, 1);
        Some((position, depth))
    }

    pub fn found(&self) -> usize {
        self.0.found()
    }

    pub fn peak_bytes(&self, more: usize) -> u64 {
        self.0.peak_bytes(more)
    }
}

/// Calls `visit` on every reachable position, nearest first, with the fewest moves that reach it.
/// Gives up, and returns `false`, if there are more than `limit`.
pub fn explore(puzzle: &Puzzle, limit: usize, visit: &mut dyn FnMut(&[Litres], u32)) -> bool {
    let mut explorer = Explorer::new(puzzle);
    while let Some((position, depth)) = explorer.next(puzzle) {
        visit(&position, depth);
        if explorer.found() > limit {
            return false;
        }
    }
    true
}

/// Calls `visit` with each move that meets the goal from here, and the litres that it moves. The
/// amounts may be padded.
pub(super) fn finishing_moves(
    puzzle: &Puzzle,
    amounts: &[Litres],
    visit: &mut dyn FnMut(Move, Litres),
) {
    let position = Position::new(&amounts[..puzzle.capacities().len()]);
    let capacities = puzzle.full().padded::<MAX_JUGS>();
    let fittings = MoveSet::fittings(puzzle);
    MoveSet::possible(&capacities, &position.padded(), fittings).for_each::<MAX_JUGS>(|mv| {
        let mut next = position;
        if let Ok(litres) = mv.apply(&capacities, &mut next)
            && puzzle.goal().is_met(&next)
        {
            visit(mv, litres);
        }
    });
}

/// The first of them.
pub(super) fn finishing_move(puzzle: &Puzzle, amounts: &[Litres]) -> Option<Move> {
    let mut first = None;
    finishing_moves(puzzle, amounts, &mut |mv, _| first = first.or(Some(mv)));
    first
}

/// A position, and the code of the move that led to it.
#[derive(Clone, Copy)]
struct Queued<const N: usize> {
    amounts: [Litres; N],
    by: u8,
}

struct Breadth<const N: usize> {
    capacities: [Litres; N],
    goal_filter: GoalFilter,
    queue: Blocks<Queued<N>>,
    /// The depth of the front of the queue, and how many positions are that deep or less.
    depth: u32,
    within_depth: usize,
    seen: Seen<N>,
    trail: Trail,
    /// What one position has found. Queueing these in one place lets that be inlined.
    children: [Queued<N>; Move::CODES as usize],
}

impl<const N: usize> Breadth<N> {
    fn new(puzzle: &Puzzle, goal_filter: GoalFilter) -> Self {
        let capacities = puzzle.full().padded();
        let start = Queued {
            amounts: puzzle.start().padded(),
            by: NO_MOVE,
        };
        let mut seen = Seen::new(puzzle);
        seen.insert(&start.amounts);
        Self {
            capacities,
            goal_filter,
            queue: Blocks::new(start),
            depth: 0,
            within_depth: 1,
            seen,
            trail: Trail::new(),
            children: [start; _],
        }
    }
}

impl<const N: usize> Sweep for Breadth<N> {
    fn advance(&mut self, puzzle: &Puzzle, positions: usize) -> SweepState {
        let capacities = self.capacities;
        let fittings = MoveSet::fittings(puzzle);
        for _ in 0..positions {
            let Some(Queued { amounts, by }) = self.queue.pop() else {
                return SweepState::Exhausted;
            };
            let mut count = 0;
            MoveSet::worth_trying(&capacities, &amounts, fittings, by, false).for_each::<N>(
                #[inline(always)]
                |mv| {
                    let mut amounts = amounts;
                    if mv.apply(&capacities, &mut amounts).is_ok() && self.seen.insert(&amounts) {
                        self.children[count] = Queued {
                            amounts,
                            by: mv.code(),
                        };
                        count += 1;
                    }
                },
            );
            for place in 0..count {
                let next = self.children[place];
                self.queue.push(next);
                if self.goal_filter.is_near(&capacities, &next.amounts)
                    && let Some(finish) = finishing_move(puzzle, &{ next.amounts })
                {
                    let mut codes = self.trail.route(by);
                    codes.extend([next.by, finish.code()]);
                    return SweepState::Found(MoveList::from_codes(codes));
                }
            }
            self.trail.add(by, count as u8);
            if self.trail.len() == self.within_depth {
                self.depth += 1;
                self.within_depth = self.found();
            }
        }
        SweepState::Going
    }

    /// Every position as deep as the front has been found, and none is a move from the goal.
    fn floor(&self) -> u64 {
        u64::from(self.depth) + 2
    }

    #[inline(always)]
    fn found(&self) -> usize {
        self.trail.len() + self.queue.len()
    }

    fn peak_bytes(&self, more: usize) -> u64 {
        let queue = self.queue.peak_bytes(more);
        queue + self.seen.peak_bytes(more) + self.trail.peak_bytes(more)
    }
}

impl<const N: usize> BreadthSweep for Breadth<N> {
    fn front(&self) -> Option<(&[Litres], u32)> {
        let front = self.queue.first()?;
        Some((&front.amounts, self.depth))
    }
}
