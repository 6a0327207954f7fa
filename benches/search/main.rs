//! Both sides of the search benchmark, as a WebAssembly program for `benches/search.js` and
//! `benches/coverage.js` to call.

mod coverage;
mod inputs;
mod peer;

use wasm_bindgen::prelude::wasm_bindgen;
use water_jugs_core::puzzle::Puzzle;
use water_jugs_core::search::{Limits, Objective, Solution, SolveError, solve_for};

/// The app's own.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}

fn read(query: &str) -> Puzzle {
    query.parse().expect("a valid input")
}

/// A puzzle, and what its route is to have least of.
#[wasm_bindgen]
pub struct Input {
    puzzle: Puzzle,
    objective: Objective,
}

#[wasm_bindgen]
impl Input {
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str, objective: &str) -> Self {
        Self {
            puzzle: read(query),
            objective: match objective {
                "moved" => Objective::WaterMoved,
                "drawn" => Objective::WaterDrawn,
                _ => Objective::MoveCount,
            },
        }
    }

    /// Whether arithmetic gives a route or a bound.
    pub fn has_shortcut(&self) -> bool {
        let puzzle = &self.puzzle;
        self.objective == Objective::MoveCount
            && puzzle.has_tap_and_drain()
            && puzzle.goal().target().is_some()
    }

    pub fn run_ours(&self) {
        let _ = std::hint::black_box(solve_for(&self.puzzle, self.objective, Limits::STANDARD));
    }

    /// Gives how many positions it took.
    pub fn run_peer(&self) -> usize {
        std::hint::black_box(peer::solve(&self.puzzle, self.objective)).positions
    }

    /// How many positions the peer takes; nothing if neither side searches, or either is cut off.
    ///
    /// # Panics
    /// If the two sides disagree.
    pub fn check(&self) -> Option<usize> {
        let Self { puzzle, objective } = self;
        let peer = peer::solve(puzzle, *objective);
        if peer.was_cut_off {
            return None;
        }
        let best = match solve_for(puzzle, *objective, Limits::STANDARD) {
            Ok(Solution::Optimal(route)) => {
                Some((objective.get_path_cost(puzzle, &route), route.len()))
            }
            Err(SolveError::Exhausted { .. }) => None,
            _ => return None,
        };
        assert_eq!(best, peer.best, "{puzzle}");
        Some(peer.positions)
    }
}
