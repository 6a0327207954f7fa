//! `bfs` and `dijkstra` from `pathfinding`, given their best chance: positions packed into an
//! integer, the number of jugs known to the compiler, no allocation per step, and the same
//! arithmetic check.

use pathfinding::prelude::{bfs, dijkstra};
use std::hash::Hash;
use std::ops::{BitOr, Shl, Shr};
use water_jugs_core::puzzle::{Goal, Litres, Move, Puzzle};
use water_jugs_core::search::Objective;

trait Packed:
    Copy
    + Eq
    + Hash
    + From<u32>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn low(self) -> u32;
}

impl Packed for u64 {
    fn low(self) -> u32 {
        self as u32
    }
}

impl Packed for u128 {
    fn low(self) -> u32 {
        self as u32
    }
}

/// The peer is cut off when it has tried this many moves, or one input could take an hour.
const MOST_TRIES: usize = 50_000_000;

/// A route's cost is its water, above so many bits of its moves. So ties go to fewer moves.
const MOVE_BITS: u32 = 23;

#[derive(Default)]
pub struct Outcome {
    /// How much the best route has of what was asked for, and its moves.
    pub best: Option<(u64, usize)>,
    pub positions: usize,
    pub was_cut_off: bool,
}

pub fn solve(puzzle: &Puzzle, objective: Objective) -> Outcome {
    if puzzle.find_infeasibility_reason().is_some() {
        return Outcome::default();
    }
    let bits = Litres::BITS - puzzle.get_largest_capacity().leading_zeros();
    match puzzle.capacities().len() {
        2 => search::<u64, 2, 6>(puzzle, objective, bits),
        3 => search::<u64, 3, 12>(puzzle, objective, bits),
        4 => search::<u64, 4, 20>(puzzle, objective, bits),
        5 => search::<u64, 5, 30>(puzzle, objective, bits),
        6 if bits <= 10 => search::<u64, 6, 42>(puzzle, objective, bits),
        6 => search::<u128, 6, 42>(puzzle, objective, bits),
        8 if bits <= 8 => search::<u64, 8, 72>(puzzle, objective, bits),
        8 => search::<u128, 8, 72>(puzzle, objective, bits),
        jugs => unimplemented!("{jugs} jugs"),
    }
}

fn search<P: Packed, const N: usize, const MOVES: usize>(
    puzzle: &Puzzle,
    objective: Objective,
    bits: u32,
) -> Outcome {
    let capacities: [Litres; N] = puzzle.full().padded();
    let pack = |amounts: [Litres; N]| {
        amounts
            .iter()
            .rev()
            .fold(P::from(0), |all, &one| all << bits | P::from(one))
    };
    let unpack = |packed: P| -> [Litres; N] {
        std::array::from_fn(|jug| (packed >> (jug as u32 * bits)).low() & ((1 << bits) - 1))
    };
    let mut taken = 0;
    let mut successors = |&packed: &P| {
        taken += 1;
        let amounts = unpack(packed);
        let mut found = [(packed, 0); MOVES];
        let mut count = 0;
        let mut attempt = |step: Move| {
            let mut next = amounts;
            if let Ok(litres) = step.apply(&capacities, &mut next) {
                let counts = objective == Objective::WaterMoved || matches!(step, Move::Fill(_));
                found[count] = (pack(next), if counts { litres } else { 0 });
                count += 1;
            }
        };
        let jugs = 0..N as u8;
        if puzzle.has_tap() {
            jugs.clone().for_each(|jug| attempt(Move::Fill(jug)));
            jugs.clone().for_each(|jug| attempt(Move::Empty(jug)));
        }
        for from in jugs.clone() {
            jugs.clone()
                .filter(|&to| to != from)
                .for_each(|to| attempt(Move::Pour(from, to)));
        }
        found
            .into_iter()
            .take(if taken < MOST_TRIES / MOVES { count } else { 0 })
    };
    let start = pack(puzzle.start().padded());
    let is_goal = |&packed: &P| match *puzzle.goal() {
        Goal::Any(litres) => unpack(packed).contains(&(litres as Litres)),
        ref goal => goal.is_met(&unpack(packed)),
    };
    let best = if objective == Objective::MoveCount {
        let neighbours = |packed: &P| successors(packed).map(|(next, _)| next);
        bfs(&start, neighbours, is_goal).map(|route| (route.len() as u64 - 1, route.len() - 1))
    } else {
        let priced = |(next, litres)| (next, (u64::from(litres) << MOVE_BITS) + 1);
        let neighbours = |packed: &P| successors(packed).map(priced);
        dijkstra(&start, neighbours, is_goal)
            .map(|(route, cost)| (cost >> MOVE_BITS, route.len() - 1))
    };
    Outcome {
        best,
        positions: taken,
        was_cut_off: taken >= MOST_TRIES / MOVES,
    }
}
