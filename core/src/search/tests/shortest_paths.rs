use crate::puzzle::{Goal, InfeasibilityReason, Puzzle};
use crate::search::{DistanceTable, Limits, Objective, SolveError, Solver, explore, solve};
use crate::testing::{
    assert_table_is_right, check_property, checked_length, fewest, generate_puzzle, plain_search,
    puzzle,
};
use proptest::collection::vec;

#[test]
fn the_tuned_search_and_the_arithmetic_agree_with_a_plain_search() {
    check_property(12_000, generate_puzzle(), |puzzle| {
        let depths = plain_search(&puzzle);
        let expected = fewest(&puzzle, &depths);
        assert_eq!(checked_length(&puzzle), expected, "{puzzle}");
        assert!(
            expected.is_some() || !puzzle.is_provably_solvable(),
            "{puzzle}"
        );
        match solve(&puzzle, Limits::STANDARD) {
            Err(SolveError::Exhausted {
                state_count: positions,
            }) => assert_eq!(positions, depths.len(), "{puzzle}"),
            answer => assert!(
                !matches!(answer, Err(SolveError::LimitReached { .. })),
                "{puzzle}"
            ),
        }
    });
}

#[test]
fn exploring_meets_each_position_once_at_its_depth() {
    check_property(2_000, generate_puzzle(), |puzzle| {
        let mut depths = plain_search(&puzzle);
        explore(&puzzle, usize::MAX, &mut |amounts, depth| {
            assert_eq!(
                depths.remove(amounts),
                Some(depth as usize),
                "{puzzle} at {amounts:?}"
            );
        });
        assert!(depths.is_empty(), "{puzzle}");
    });
}

/// Compares every target, under every goal that names one amount, with a full exploration.
fn check_every_target(capacities: &[u32]) {
    let room = capacities.iter().sum::<u32>() as usize + 1;
    let mut in_jug = vec![vec![None; room]; capacities.len()];
    let mut in_total = vec![None; room];
    explore(
        &Puzzle::from_empty(capacities, Goal::Any(0)),
        usize::MAX,
        &mut |amounts, depth| {
            for (jug, &litres) in amounts.iter().enumerate() {
                in_jug[jug][litres as usize].get_or_insert(depth as usize);
            }
            in_total[amounts.iter().sum::<u32>() as usize].get_or_insert(depth as usize);
        },
    );
    for litres in 0..room {
        let (target, any) = (
            litres as u64,
            in_jug.iter().filter_map(|jug| jug[litres]).min(),
        );
        let mut goals = vec![
            (Goal::Any(target), any),
            (Goal::Total(target), in_total[litres]),
            (
                Goal::AnyOrTotal(target),
                any.into_iter().chain(in_total[litres]).min(),
            ),
        ];
        goals.extend(
            (0..)
                .zip(&in_jug)
                .map(|(jug, depths)| (Goal::Jug(jug, target), depths[litres])),
        );
        for (goal, expected) in goals {
            let puzzle = Puzzle::from_empty(capacities, goal);
            assert_eq!(checked_length(&puzzle), expected, "{puzzle}");
        }
    }
}

#[test]
fn routes_built_from_the_cheapest_sum_are_shortest() {
    for a in 1..=40 {
        (1..=40).for_each(|b| check_every_target(&[a, b]));
    }
    for a in 1..=14 {
        for b in 1..=14 {
            (1..=14).for_each(|c| check_every_target(&[a, b, c]));
        }
    }
    for (jug_count, max_capacity, case_count) in [
        (3, 90_u32, 150),
        (4, 30, 100),
        (5, 14, 40),
        (6, 9, 15),
        (8, 4, 4),
    ] {
        check_property(
            case_count,
            vec(1..=max_capacity, jug_count),
            |capacities: Vec<u32>| check_every_target(&capacities),
        );
    }
}

#[test]
fn tables_give_the_fewest_moves_for_every_kind_of_puzzle() {
    check_property(
        1_500,
        generate_puzzle(),
        |puzzle| match DistanceTable::new(&puzzle) {
            Some(table) => assert_table_is_right(&puzzle, &table),
            None => assert!(
                puzzle.capacities().len() > DistanceTable::MAX_JUGS,
                "{puzzle}"
            ),
        },
    );
}

#[test]
fn large_puzzles_are_solved() {
    for (query, moves) in [
        ("jugs=998,999,1000&target=499", 997),
        ("jugs=701,853,997&target=500", 70),
        ("jugs=999983,1000000&target=500000", 1_999_980),
        ("jugs=248,249,250&goal=exact&target=*,*,124", 246),
        ("jugs=1009,2003,3001,4001,5003,9001&target=5989", 3),
        (
            "jugs=1000000000,999999999,999999998,7,999999996&start=0,1,0,0,0&goal=jug&jug=4&target=3",
            3,
        ),
    ] {
        assert_eq!(checked_length(&puzzle(query)), Some(moves), "{query}");
    }
}

#[test]
fn arithmetic_names_its_reason_at_any_size() {
    for (query, reason) in [
        (
            "jugs=3,5&target=6",
            InfeasibilityReason::TooLarge {
                target: 6,
                capacity: 5,
            },
        ),
        (
            "jugs=3,5&goal=total&target=9",
            InfeasibilityReason::TooLarge {
                target: 9,
                capacity: 8,
            },
        ),
        (
            "jugs=1000000000,999999998&target=7",
            InfeasibilityReason::NotAMultiple {
                target: 7,
                divisor: 2,
            },
        ),
        (
            "jugs=9,8&start=3,2&tap=no&target=7",
            InfeasibilityReason::TooLittleWater {
                target: 7,
                water: 5,
            },
        ),
        (
            "jugs=9,8&start=3,2&tap=no&goal=total&target=4",
            InfeasibilityReason::TooMuchWater {
                capacity: 4,
                water: 5,
            },
        ),
        (
            "jugs=999999999,1000000000&goal=exact&target=5,6",
            InfeasibilityReason::NoJugEmptyOrFull,
        ),
    ] {
        assert_eq!(
            solve(&puzzle(query), Limits::STANDARD),
            Err(SolveError::Infeasible(reason)),
            "{query}"
        );
    }
}

#[test]
fn a_search_stops_at_either_limit_and_keeps_what_arithmetic_proves() {
    let few_positions = Limits {
        max_state_count: 5_000,
        ..Limits::STANDARD
    };
    let little_memory = Limits {
        max_bytes: 1_000_000,
        ..Limits::STANDARD
    };
    for (query, limits, expected) in [
        (
            "jugs=1000000000,999999999&goal=exact&target=500000000,0",
            few_positions,
            true,
        ),
        (
            "jugs=1000,499,500,501&start=1000,0,0,0&tap=no&target=250",
            few_positions,
            false,
        ),
        (
            "jugs=1999983,999983,1000000&start=1999983,0,0&tap=no&target=500000",
            little_memory,
            false,
        ),
    ] {
        assert_eq!(
            solve(&puzzle(query), limits),
            Err(SolveError::LimitReached {
                is_solvable: expected
            }),
            "{query}"
        );
    }
    let mut solver = Solver::start(
        &puzzle("jugs=998,999,1000&goal=exact&target=499,0,*"),
        Objective::MoveCount,
        few_positions,
    )
    .continue_value()
    .unwrap();
    while solver.advance().is_none() {}
    assert!(
        (5_000..5_012).contains(&solver.get_state_count()),
        "{}",
        solver.get_state_count()
    );
}
