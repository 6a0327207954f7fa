//! How good a level a puzzle would make.

use crate::puzzle::{Position, Puzzle};
use crate::search::DistanceTable;
use rustc_hash::FxHashMap;

pub struct Grade {
    pub moves: u32,
    /// How many shortest routes there are.
    pub routes: u64,
    /// The moves tried, on average, by someone who tries them at random and takes back each one
    /// that is on no shortest route.
    pub tries: f64,
    /// How many moves off a shortest route put the goal out of reach.
    pub dead_ends: usize,
}

/// How a position on a shortest route is reached.
#[derive(Clone, Copy, Default)]
struct Approach {
    routes: u64,
    /// Of passing through it, for someone who picks among the best moves at random.
    chance: f64,
}

impl Grade {
    /// `None` if the puzzle is impossible.
    pub fn from_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let distances = DistanceTable::new(puzzle)?;
        let moves = distances.get_distance(&puzzle.start())?;
        let mut tries = 0.0;
        let mut dead_ends = 0;
        let start = Approach {
            routes: 1,
            chance: 1.0,
        };
        let mut reached = FxHashMap::from_iter([(puzzle.start(), start)]);
        for left in (0..moves).rev() {
            for (position, approach) in std::mem::take(&mut reached) {
                let options: Vec<Position> = puzzle
                    .successors(position)
                    .map(|step| step.position)
                    .collect();
                let mut best = Vec::new();
                for &next in &options {
                    match distances.get_distance(&next) {
                        None => dead_ends += 1,
                        Some(distance) if distance == left => best.push(next),
                        Some(_) => {}
                    }
                }
                tries += approach.chance * (options.len() + 1) as f64 / (best.len() + 1) as f64;
                for &next in &best {
                    let onward = reached.entry(next).or_default();
                    onward.routes += approach.routes;
                    onward.chance += approach.chance / best.len() as f64;
                }
            }
        }
        Some(Self {
            moves,
            routes: reached.values().map(|approach| approach.routes).sum(),
            tries,
            dead_ends,
        })
    }

    /// Higher for few routes, many moves to choose from, and something to lose.
    pub(crate) fn interest(&self) -> f64 {
        let choice = self.tries / f64::from(self.moves);
        choice / (self.routes as f64).sqrt() + self.dead_ends.min(2) as f64
    }
}
