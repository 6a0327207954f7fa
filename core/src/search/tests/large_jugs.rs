//! One amount or a total, beside a tap and a drain, on jugs too large to search.

use crate::puzzle::{InfeasibilityReason, MAX_CAPACITY, Puzzle};
use crate::search::{Limits, Objective, Solution, SolveError, SolveResult, Solver, solve};
use crate::testing::{check_property, list, puzzle, replays, scale_index};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::Cell;
use std::ops::ControlFlow;

/// Routes past this length are left unwritten, to keep the tests quick.
const LIMITS: Limits = Limits {
    max_move_count: 300_000,
    ..Limits::STANDARD
};

/// The first route or reason, and the slices that it took.
fn first_answer(puzzle: &Puzzle, limits: Limits) -> (SolveResult, usize) {
    let mut solver = match Solver::start(puzzle, Objective::MoveCount, limits) {
        ControlFlow::Continue(solver) => solver,
        ControlFlow::Break(answer) => return (answer, 0),
    };
    (1..)
        .find_map(|slices| {
            Some((
                solver
                    .advance()
                    .or_else(|| solver.get_best_solution().map(Ok))?,
                slices,
            ))
        })
        .unwrap()
}

prop_compose! {
    /// A puzzle with a tap, on jugs from `capacities`, with one of `goals`. Half start with water.
    fn generate_puzzle_on(capacities: impl Strategy<Value = Vec<u32>>, goals: &'static [&str])(
        capacities in capacities,
        goal in select(goals),
        has_water in any::<bool>(),
        amounts in vec(prop::option::weighted(0.75, any::<Index>()), 8),
        target in any::<Index>(),
    ) -> Puzzle {
        let start = capacities.iter().zip(amounts).map(|(&capacity, amount)| match amount {
            _ if !has_water => 0,
            Some(index) => scale_index(index, capacity),
            None => capacity,
        });
        let max_target = match goal {
            "total" | "any-or-total" => capacities.iter().map(|&litres| litres as usize).sum(),
            _ => capacities[0] as usize,
        };
        puzzle(&format!(
            "jugs={}&start={}&goal={goal}&target={}",
            list(&capacities),
            list(start),
            target.index(max_target + 1),
        ))
    }
}

/// Three to eight capacities, each at most `spread` below `max_capacity`.
fn generate_similar_capacities(max_capacity: u32, spread: u32) -> impl Strategy<Value = Vec<u32>> {
    vec(max_capacity - spread..=max_capacity, 3..=8)
}

#[test]
fn many_jugs_of_like_size_get_their_fewest_moves() {
    for (query, moves) in [
        ("jugs=996,997,998,999,1000&target=500", 496),
        ("jugs=193,194,195,196,197,198,199,200&target=100", 54),
        ("jugs=9973,9967,9949,9941,9931,9929&target=5000", 452),
        ("jugs=9973,9967,9949,0&target=5000", 2_485),
    ] {
        let puzzle = puzzle(query);
        let Ok(Solution::Optimal(route)) = solve(&puzzle, Limits::STANDARD) else {
            panic!("{query}")
        };
        assert!(replays(&puzzle, &route), "{query}");
        assert_eq!(route.len(), moves, "{query}");
    }
}

#[test]
fn one_amount_on_jugs_of_up_to_10_000_litres_is_always_proven() {
    let capacities = (100..=10_000_u32, select(&[9, 60, u32::MAX]))
        .prop_flat_map(|(max, spread)| generate_similar_capacities(max, spread.min(max - 1)));
    let strategy = generate_puzzle_on(capacities, &["any", "jug&jug=1"]);
    check_property(120, strategy, |puzzle| {
        match solve(&puzzle, Limits::STANDARD) {
            Ok(Solution::Optimal(route)) => assert!(replays(&puzzle, &route), "{puzzle}"),
            answer => assert!(matches!(answer, Err(SolveError::Infeasible(_))), "{puzzle}"),
        }
    });
}

#[test]
fn every_amount_and_total_gets_a_route_or_a_reason_in_a_few_slices() {
    let similar = (select(&[1_000, 1_000_000, MAX_CAPACITY]), 0..20_u32)
        .prop_flat_map(|(max, shift)| generate_similar_capacities(max, (max - 1) >> shift));
    let shifts = vec(prop::option::weighted(0.2, 0..31_u32), 7);
    let capacities = (similar, shifts).prop_map(|(mut capacities, shifts)| {
        for (capacity, shift) in capacities[1..].iter_mut().zip(shifts) {
            *capacity >>= shift.unwrap_or(0);
        }
        capacities
    });
    let strategy = generate_puzzle_on(capacities, &["any", "jug&jug=1", "total", "any-or-total"]);
    let solved_count = Cell::new(0);
    check_property(1_000, strategy, |puzzle| {
        let (answer, slices) = first_answer(&puzzle, LIMITS);
        assert!(slices < 120, "{slices} slices for {puzzle}");
        match answer {
            Ok(Solution::Optimal(route)) | Ok(Solution::Unproven { path: route, .. }) => {
                assert!(replays(&puzzle, &route), "{puzzle}");
                solved_count.update(|count| count + 1);
            }
            Err(SolveError::PathTooLong { move_count: moves }) => {
                assert!(moves > LIMITS.max_move_count as u64, "{puzzle}")
            }
            answer => assert!(matches!(answer, Err(SolveError::Infeasible(_))), "{puzzle}"),
        }
    });
    assert!(solved_count.get() > 800, "{solved_count:?}");
}

#[test]
fn the_first_route_is_nearly_as_short_as_the_shortest() {
    let strategy = generate_puzzle_on(generate_similar_capacities(10_000, 40), &["any"]);
    check_property(60, strategy, |puzzle| {
        if let (Ok(Solution::Unproven { path: route, .. }), _) = first_answer(&puzzle, LIMITS) {
            let Ok(Solution::Optimal(best)) = solve(&puzzle, LIMITS) else {
                panic!("{puzzle}")
            };
            assert!(route.len() <= best.len() * 5 / 4 + 16, "{puzzle}");
        }
    });
}

#[test]
fn huge_jugs_get_a_short_route_even_if_no_few_of_them_would_do() {
    for (query, most) in [
        (
            "jugs=11371575,40139143,14465712,92578793&target=3308057",
            9_000,
        ),
        (
            "jugs=6926617,8520835,8007317,5799947,5503521,5171174,5197011&goal=total&target=18740003",
            80,
        ),
        // Any seven of these share a factor.
        (
            "jugs=4849845,3233230,1939938,1385670,881790,746130,570570,510510&target=1",
            80,
        ),
    ] {
        let puzzle = puzzle(query);
        let (Ok(Solution::Unproven { path: route, .. }), _) = first_answer(&puzzle, LIMITS) else {
            panic!("{query}")
        };
        assert!(replays(&puzzle, &route), "{query}");
        assert!(route.len() <= most, "{} moves for {query}", route.len());
    }
}

#[test]
fn a_route_past_the_limit_is_refused_with_its_length() {
    let puzzle = puzzle("jugs=1000000000,999999999&target=500000000");
    let moves = 1_999_999_996;
    assert_eq!(
        solve(&puzzle, Limits::STANDARD),
        Err(SolveError::PathTooLong { move_count: moves })
    );
}

#[test]
fn a_long_route_is_written_in_slices() {
    let puzzle = puzzle("jugs=999983,1000000&target=500000");
    let (_, slices) = first_answer(&puzzle, Limits::STANDARD);
    assert!(slices > 20, "{slices}");
}

#[test]
fn a_jug_of_0_litres_changes_nothing() {
    let moves = |query| match solve(&puzzle(query), Limits::STANDARD) {
        Ok(Solution::Optimal(route)) if replays(&puzzle(query), &route) => Ok(route.len()),
        answer => Err(answer),
    };
    assert_eq!(moves("jugs=0,998,0,999,1000&target=499"), Ok(997));
    assert_eq!(
        moves("jugs=0,248,249,250&goal=exact&target=0,*,*,124"),
        Ok(246)
    );
    assert_eq!(
        moves("jugs=999999999,0,1000000000&goal=exact&target=5,0,6"),
        Err(Err(SolveError::Infeasible(
            InfeasibilityReason::NoJugEmptyOrFull
        )))
    );
}
