use super::reference::Reference;
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, Line, Machine, Problem, Run, SearchConfig, Space};
use crate::testing::{
    check_property, fewest, generate_tiny_puzzle, get_path_length, least_cost, list_searches,
    plain_search, run_query, run_search,
};
use proptest::prelude::*;

/// Checks the maze, the lock and `case_count` jug puzzles, each with its moves in a random order.
fn check_problems(case_count: u32, check: impl Fn(Problem, Vec<usize>)) {
    let add_move_order = |problem: Problem| {
        let move_order = Just(Vec::from_iter(0..problem.move_count())).prop_shuffle();
        (Just(problem), move_order)
    };
    let check = |(problem, move_order)| check(problem, move_order);
    check_property(2, add_move_order(Problem::Maze), check);
    check_property(2, add_move_order(Problem::Lock), check);
    let jug_problems = generate_tiny_puzzle().prop_map(Problem::Jugs);
    check_property(
        case_count,
        jug_problems.prop_flat_map(add_move_order),
        check,
    );
}

/// Returns the search at each stop that visits a state.
fn iter_visits(run: &Run) -> impl Iterator<Item = Machine> {
    run.iter_stops().filter(|machine| machine.current.is_some())
}

fn assert_matches_reference(problem: &Problem, move_order: &[usize], search: SearchConfig) {
    let run = run_search(problem, move_order, search);
    let limits = match search.algorithm {
        Algorithm::IterativeDeepening => 0..=run.end.depth_limit as u64,
        _ => u64::MAX..=u64::MAX,
    };
    let mut reference = Reference {
        problem,
        move_order,
        search,
        visited: Vec::new(),
    };
    let expected_length = limits.into_iter().find_map(|limit| reference.run(limit));
    let visited = Vec::from_iter(
        iter_visits(&run).map(|machine| machine.space[machine.get_current_node().state].position),
    );
    assert_eq!(visited, reference.visited, "{problem:?} {search:?}");
    assert_eq!(run.end.expansion_count, visited.len());
    assert_eq!(
        get_path_length(&run.end).map(|length| length as u64),
        expected_length,
        "{problem:?} {search:?}"
    );
}

#[test]
fn each_search_visits_the_states_that_the_reference_visits() {
    // A path check can take the whole expansion limit, so the next test gives it fewer cases.
    let searches = Vec::from_iter(
        list_searches()
            .into_iter()
            .filter(|search| search.has_seen_set()),
    );
    check_problems(250, |problem, move_order| {
        for &search in &searches {
            assert_matches_reference(&problem, &move_order, search);
        }
    });
}

#[test]
fn each_search_without_a_seen_set_visits_the_states_that_the_reference_visits() {
    let mut searches = Vec::from_iter(
        list_searches()
            .into_iter()
            .map(SearchConfig::without_seen_set),
    );
    searches.extend(
        list_searches()
            .into_iter()
            .filter(|search| !search.has_seen_set()),
    );
    check_problems(12, |problem, move_order| {
        for &search in &searches {
            assert_matches_reference(&problem, &move_order, search);
        }
    });
}

#[test]
fn the_usual_assignment_has_the_textbook_trace_under_each_convention() {
    let breadth_first = "00 40 03 43 13 30 10 33 01 42 41";
    for (parameters, expected, path_length) in [
        ("order=breadth", &*format!("{breadth_first} 02 23"), 6),
        ("goal-test=generation", breadth_first, 6),
        ("order=depth", "00 03 30 33 42 02 20", 6),
        (
            "order=depth&variant=recursive",
            "00 40 43 03 30 33 42 02 20",
            8,
        ),
    ] {
        let run = run_query(&format!("jugs=4,3&jug=1&target=2&{parameters}"));
        let names = iter_visits(&run).map(|machine| {
            machine
                .get_name(machine.get_current_id())
                .replace(['(', ',', ' ', ')'], "")
        });
        assert_eq!(Vec::from_iter(names).join(" "), expected);
        assert_eq!(get_path_length(&run.end), Some(path_length));
    }
}

/// A URL's `step` counts lines, so these totals must not change.
#[test]
fn each_search_keeps_its_number_of_lines() {
    let count_lines = |search| run_query(&format!("jugs=3,5&target=4&order={search}")).last_step();
    let searches = [
        "breadth",
        "depth",
        "cheapest",
        "deepening",
        "astar",
        "greedy",
        "breadth&seen=no",
        "breadth&goal-test=generation",
        "depth&variant=recursive",
        "deepening&variant=recursive",
    ];
    assert_eq!(
        searches.map(count_lines),
        [135, 65, 124, 361, 113, 113, 3863, 122, 63, 1005]
    );
}

#[test]
fn a_convention_does_not_affect_another_algorithm() {
    for algorithm in ["cheapest", "astar", "greedy"] {
        let query = format!("jugs=3,5&target=4&order={algorithm}");
        assert_eq!(
            run_query(&format!("{query}&goal-test=generation&variant=recursive"))
                .end
                .tree,
            run_query(&query).end.tree
        );
    }
}

#[test]
fn in_recursion_the_frontier_is_the_path_to_the_visited_state() {
    for algorithm in ["depth", "deepening"] {
        for machine in iter_visits(&run_query(&format!(
            "jugs=4,9&target=6&order={algorithm}&variant=recursive"
        ))) {
            assert_eq!(machine.frontier, machine.build_path());
        }
    }
}

#[test]
fn each_search_is_complete_and_optimal_where_it_claims_to_be() {
    let searches = Vec::from_iter(
        list_searches()
            .into_iter()
            .filter(|search| search.has_seen_set()),
    );
    check_property(1_000, generate_tiny_puzzle(), |puzzle| {
        let expected = fewest(&puzzle, &plain_search(&puzzle));
        for &search in &searches {
            let end = run_search(&Problem::Jugs(puzzle.clone()), &[], search).end;
            let length = get_path_length(&end);
            assert_eq!(length.is_some(), expected.is_some(), "{puzzle} {search:?}");
            assert!(
                end.get_minimized_objective() != Some(Objective::MoveCount) || length == expected,
                "{puzzle} {search:?}"
            );
        }
    });
}

#[test]
fn a_path_check_proves_a_puzzle_impossible() {
    assert_eq!(
        run_query("jugs=2,4&target=3&order=deepening&variant=recursive")
            .end
            .line,
        Line::Exhausted
    );
}

#[test]
fn uniform_cost_search_minimizes_its_objective() {
    check_property(600, generate_tiny_puzzle(), |puzzle| {
        for objective in [Objective::WaterMoved, Objective::WaterDrawn] {
            let end = run_search(
                &Problem::Jugs(puzzle.clone()),
                &[],
                SearchConfig::for_objective(objective),
            )
            .end;
            let expected = least_cost(&puzzle, objective).map(|(cost, _)| cost);
            assert_eq!(
                end.get_goal_node().map(|goal| goal.cost),
                expected,
                "{puzzle} {objective:?}"
            );
        }
    });
}

#[test]
fn the_heuristic_is_consistent() {
    check_problems(1_000, |problem, _| {
        let space = Space::new(problem.clone(), &[]).unwrap();
        for state in space.iter_states().filter(|&state| space.is_goal(state)) {
            assert_eq!(space.get_heuristic(state), 0, "{problem:?}");
        }
        for (source, successor) in space.iter_edges() {
            assert!(
                space.get_heuristic(source) <= space.get_heuristic(successor.state) + 1,
                "{problem:?}"
            );
        }
    });
}

#[test]
fn with_the_goal_test_on_generation_a_start_that_is_a_goal_is_never_enqueued() {
    let end = &run_query("jugs=3,5&target=0&goal-test=generation").end;
    assert_eq!(
        (end.line, end.expansion_count, end.max_frontier_size),
        (Line::Found, 0, 0)
    );
}
