//! What Solve is asked besides the fewest moves.

use crate::puzzle::Puzzle;
use crate::search::{
    Limits, ListItem, ListKind, Objective, Report, Solution, SolveError, SolveResult, Solver,
    solve, solve_for,
};
use crate::testing::{
    build_list, check_property, fewest, generate_puzzle, least_cost, list, plain_search, puzzle,
    replays, scale_index,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// What is known before any search.
fn first_answer(puzzle: &Puzzle) -> Option<SolveResult> {
    match Solver::start(puzzle, Objective::MoveCount, Limits::STANDARD) {
        ControlFlow::Break(answer) => Some(answer),
        ControlFlow::Continue(mut solver) => loop {
            if let Some(answer) = solver
                .get_best_solution()
                .map(Ok)
                .or_else(|| solver.advance())
            {
                break Some(answer);
            }
            solver.try_heuristic();
            if solver.get_state_count() > 1 {
                while solver.get_best_solution().is_none() && solver.try_heuristic() {}
                break solver.get_best_solution().map(Ok);
            }
        },
    }
}

fn assert_least_water_is_right(puzzle: &Puzzle) {
    for objective in [Objective::WaterMoved, Objective::WaterDrawn] {
        let found = match solve_for(puzzle, objective, Limits::STANDARD) {
            Ok(Solution::Optimal(route)) if replays(puzzle, &route) => {
                Some((objective.get_path_cost(puzzle, &route), route.len()))
            }
            _ => None,
        };
        assert_eq!(
            found,
            least_cost(puzzle, objective),
            "{puzzle} {objective:?}"
        );
    }
}

#[test]
fn the_least_water_matches_a_plain_search_and_ties_go_to_fewer_moves() {
    check_property(2_500, generate_puzzle(), |puzzle| {
        assert_least_water_is_right(&puzzle);
    });
}

#[test]
fn the_least_water_is_proven_above_a_trillion_litres() {
    for query in [
        "jugs=999999999,1000000000&target=3000",
        "jugs=1000000000,499999999,500000000&start=1000000000,0,0&tap=no&target=2500",
        "jugs=999999999,1000000000&start=0,7&goal=exact&target=0,2000",
    ] {
        let puzzle = puzzle(query);
        // The textbook search is unbounded, so it also shows that the water exceeds 40 bits.
        let (water, _) = least_cost(&puzzle, Objective::WaterMoved).unwrap();
        assert!(water > 1 << 40, "{query}: {water}");
        assert_least_water_is_right(&puzzle);
    }

    let puzzle = puzzle("jugs=999983,1000000&target=500000");
    let Ok(Solution::Optimal(route)) = solve_for(&puzzle, Objective::WaterMoved, Limits::STANDARD)
    else {
        panic!("{puzzle} is not proven")
    };
    let actual = (
        Objective::WaterMoved.get_path_cost(&puzzle, &route),
        route.len(),
    );
    // `least_cost` gives the same pair, but takes several seconds on 4 million states.
    assert_eq!(actual, (1_499_972_500_000, 1_999_980));
}

#[test]
fn the_bound_on_water_keeps_rising_above_a_trillion_litres() {
    let puzzle = puzzle("jugs=999999999,1000000000&target=30000");
    let limits = Limits {
        max_state_count: 50_000,
        ..Limits::STANDARD
    };
    let Ok(Solution::Unproven {
        lower_bound: at_least,
        ..
    }) = solve_for(&puzzle, Objective::WaterMoved, limits)
    else {
        panic!("{puzzle} should reach the limit of 50,000 states")
    };
    let (water, _) = least_cost(&puzzle, Objective::WaterMoved).unwrap();
    assert!((1 << 42..=water).contains(&at_least), "{at_least}");
}

/// Their costs have many digits, and their positions are hashed, or too large to number.
#[test]
fn the_least_water_matches_a_plain_search_on_larger_jugs() {
    let sizes = prop_oneof![
        vec(1..=2_000_u32, 2),
        vec(1..=60_u32, 3),
        vec(1..=14_u32, 4),
        vec(1..=6_u32, 5)
    ];
    let strategy = (sizes, select(&[1, 1, 9_999, 400_000]), any::<Index>());
    check_property(48, strategy, |(sizes, unit, target)| {
        let jugs = sizes.len();
        let capacities: Vec<u32> = sizes.iter().map(|size| size * unit).collect();
        let start = list((0..jugs).map(|jug| u32::from(jug == 0)));
        let target = scale_index(target, sizes[0] - 1) * unit + 1;
        let puzzle = puzzle(&format!(
            "jugs={}&start={start}&goal=exact&target={target},0{}",
            list(&capacities),
            ",*".repeat(jugs - 2)
        ));
        assert_least_water_is_right(&puzzle);
    });
}

#[test]
fn a_search_cut_short_gives_a_route_that_replays_and_a_bound_that_holds() {
    let unproven_count = Cell::new(0);
    let strategy = (generate_puzzle(), select(&Objective::ALL), 1..60_usize);
    check_property(6_000, strategy, |(puzzle, objective, max_state_count)| {
        let limits = Limits {
            max_state_count,
            ..Limits::STANDARD
        };
        let best = || match objective {
            Objective::MoveCount => fewest(&puzzle, &plain_search(&puzzle)).unwrap() as u64,
            _ => least_cost(&puzzle, objective).unwrap().0,
        };
        match solve_for(&puzzle, objective, limits) {
            Ok(Solution::Unproven {
                path: route,
                lower_bound: at_least,
            }) => {
                assert!(
                    replays(&puzzle, &route) && at_least <= best(),
                    "{puzzle} {objective:?}"
                );
                unproven_count.update(|count| count + 1);
            }
            Ok(Solution::Optimal(route)) => {
                assert_eq!(
                    objective.get_path_cost(&puzzle, &route),
                    best(),
                    "{puzzle} {objective:?}"
                )
            }
            _ => {}
        }
    });
    assert!(unproven_count.get() > 100, "{unproven_count:?}");
}

#[test]
fn large_puzzles_with_a_tap_have_a_route_or_a_proof_before_any_search() {
    let check_query = |query: &str| {
        let puzzle = puzzle(query);
        match first_answer(&puzzle) {
            Some(Ok(Solution::Optimal(path) | Solution::Unproven { path, .. })) => {
                assert!(replays(&puzzle, &path), "{puzzle}")
            }
            result => assert!(
                matches!(result, Some(Err(SolveError::Infeasible(_)))),
                "{puzzle}"
            ),
        }
    };
    check_query("jugs=207,293,585,763&goal=total&target=219");
    check_query("jugs=72,494,669,954&goal=any-or-total&target=338");
    check_query("jugs=239,326,577,766&goal=exact&target=0,0,102,106");
    let strategy = (
        vec((1..=1_000_u32, any::<Index>()), 3..=8),
        select(&["any", "total", "any-or-total", "jug&jug=2"]),
        1..=1_000,
    );
    check_property(100, strategy, |(jugs, goal, target)| {
        let capacities = list(jugs.iter().map(|&(capacity, _)| capacity));
        let start = list(
            jugs.iter()
                .map(|&(capacity, amount)| scale_index(amount, capacity)),
        );
        check_query(&format!(
            "jugs={capacities}&start={start}&goal={goal}&target={target}"
        ));
    });
}

#[test]
fn the_lists_and_the_nearest_amounts_match_a_plain_search() {
    check_property(2_000, generate_puzzle(), |puzzle| {
        let depths = plain_search(&puzzle);
        let matches = build_list(&puzzle, ListKind::Matches).entries;
        assert_eq!(
            matches.len(),
            depths
                .keys()
                .filter(|amounts| puzzle.goal().is_met(amounts))
                .count(),
            "{puzzle}"
        );
        for entry in matches {
            let ListItem::State(state) = entry.item else {
                panic!("{puzzle}: expected a state, got {entry:?}");
            };
            assert_eq!(entry.moves as usize, depths[&state.to_vec()], "{puzzle}");
        }

        let Some(target) = puzzle.goal().target() else {
            return;
        };
        let mut amounts = BTreeMap::new();
        for (position, &depth) in &depths {
            for amount in puzzle.goal().list_measured_amounts(position) {
                amounts
                    .entry(amount)
                    .and_modify(|best| *best = depth.min(*best))
                    .or_insert(depth);
            }
        }
        let listed = build_list(&puzzle, ListKind::Amounts)
            .entries
            .into_iter()
            .map(|entry| (entry.item, entry.moves as usize));
        assert_eq!(
            listed.collect::<Vec<_>>(),
            Vec::from_iter(
                amounts
                    .iter()
                    .map(|(&amount, &depth)| (ListItem::Amount(amount), depth))
            ),
            "{puzzle}"
        );
        let report = Report::new(&puzzle, solve(&puzzle, Limits::STANDARD), 0);
        if report.is_impossible() {
            let expected = [
                amounts.range(..target).next_back(),
                amounts.range(target..).next(),
            ];
            assert_eq!(
                report.nearest_amounts,
                expected.map(|entry| entry.map(|entry| *entry.0)),
                "{puzzle}"
            );
        }
    });
}

#[test]
fn decimals_are_solved_exactly() {
    let Ok(Solution::Optimal(route)) = solve(&puzzle("jugs=0.3,0.5&target=0.4"), Limits::STANDARD)
    else {
        panic!()
    };
    assert_eq!(route.len(), 6);
    assert!(matches!(
        solve(&puzzle("jugs=1.5,2.5&target=0.25"), Limits::STANDARD),
        Err(SolveError::Infeasible(_))
    ));
}
