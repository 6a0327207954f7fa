//! How often a large puzzle gets a route or a proof, and how soon.

use crate::inputs::list;
use js_sys::Date;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;
use water_jugs_core::puzzle::{MAX_CAPACITY, Puzzle};
use water_jugs_core::search::{Limits, Objective, Solution, SolveError, Solver};

/// A twentieth of what the app allows, so that the run takes minutes.
const LIMITS: Limits = Limits {
    max_state_count: 1_000_000,
    ..Limits::STANDARD
};

fn capacities(rng: &mut Xoshiro256PlusPlus, sizes: &str) -> Vec<u32> {
    let (largest, spread) = match sizes {
        "small" => (1_000, 999),
        "alike" => (rng.random_range(200..=10_000), 60),
        "huge" => (MAX_CAPACITY, MAX_CAPACITY - 1),
        "huge, alike" => (MAX_CAPACITY, 10_u32.pow(rng.random_range(2..=7))),
        _ => unimplemented!("{sizes} jugs"),
    };
    (0..rng.random_range(3..=8))
        .map(|_| largest - rng.random_range(0..=spread))
        .collect()
}

/// Each goal is one that no glance rules out: it fits, and exact amounts leave a jug empty or full.
fn draw(rng: &mut Xoshiro256PlusPlus, sizes: &str, goal: &str, tap: &str) -> Puzzle {
    let jugs = capacities(rng, sizes);
    let mut amounts = || -> Vec<u32> {
        let amounts = jugs.iter().map(|&full| rng.random_range(0..=full));
        amounts.collect()
    };
    let mut start = amounts();
    let mut wanted = amounts();
    if tap == "yes" && rng.random_bool(0.5) {
        start.fill(0);
    }
    let target = match goal {
        "exact" if tap == "yes" => {
            wanted[0] = jugs[0] * rng.random_range(0..=1);
            list(&wanted)
        }
        "exact" => format!("0,{}{}", wanted[1], ",*".repeat(jugs.len() - 2)),
        "total" => {
            let room = jugs.iter().copied().map(u64::from).sum();
            rng.random_range(1..=room).to_string()
        }
        _ => wanted[0].to_string(),
    };
    crate::read(&format!(
        "jugs={}&start={}&tap={tap}&goal={goal}&target={target}",
        list(&jugs),
        list(&start)
    ))
}

/// How one puzzle fared. Times are in milliseconds.
#[wasm_bindgen(getter_with_clone)]
pub struct Trial {
    pub puzzle: String,
    pub outcome: String,
    /// Until there was a route or a reason.
    pub first_answer: f64,
    /// The longest that it could not be cancelled.
    pub longest_slice: f64,
}

#[wasm_bindgen]
pub fn trial(seed: u32, sizes: &str, goal: &str, tap: &str) -> Trial {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let puzzle = draw(&mut rng, sizes, goal, tap);
    let began = Date::now();
    let mut first_route = None;
    let mut longest_slice = 0_f64;
    let answer = match Solver::start(&puzzle, Objective::MoveCount, LIMITS) {
        ControlFlow::Break(answer) => answer,
        ControlFlow::Continue(mut solver) => loop {
            let slice_began = Date::now();
            if let Some(answer) = solver.advance() {
                break answer;
            }
            if first_route.is_none() {
                solver.try_heuristic();
                if solver.get_best_score().is_some() {
                    first_route = Some(Date::now());
                }
            }
            longest_slice = longest_slice.max(Date::now() - slice_began);
        },
    };
    let outcome = match answer {
        Ok(Solution::Optimal(_)) => "shortest",
        Ok(Solution::Unproven { .. }) => "unproven",
        Err(SolveError::Infeasible(_) | SolveError::Exhausted { .. }) => "impossible",
        Err(SolveError::PathTooLong { .. }) => "too long",
        Err(SolveError::LimitReached { .. }) => "no answer",
    };
    Trial {
        puzzle: puzzle.to_string(),
        outcome: outcome.into(),
        first_answer: first_route.unwrap_or_else(Date::now) - began,
        longest_slice,
    }
}
