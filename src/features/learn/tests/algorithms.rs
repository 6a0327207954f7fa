use crate::features::learn::model::{Example, riddle};
use crate::features::learn::text::{comparison, narration};
use crate::search::stepwise::{Algorithm, Line, Problem, SearchConfig, SeenStatus, Traversal};
use crate::search::{Objective, Verdict, find_fewest_moves};
use crate::testing::{
    check_property, generate_tiny_puzzle, get_path_length, puzzle, run_search, run_url,
};
use std::cell::Cell;

#[test]
fn the_examples_make_their_points() {
    let found = |query, order| {
        get_path_length(
            &run_search(&Problem::Jugs(puzzle(query)), &[], SearchConfig::new(order)).end,
        )
        .unwrap()
    };
    assert_eq!(
        [Algorithm::BreadthFirst, Algorithm::DepthFirst]
            .map(|order| found("jugs=10,14,17&target=5", order)),
        [9, 39]
    );
    assert_eq!(
        [Algorithm::BreadthFirst, Algorithm::Greedy]
            .map(|order| found("jugs=5,11&target=7", order)),
        [8, 22]
    );
    assert_eq!(
        [Algorithm::BreadthFirst, Algorithm::DepthFirst]
            .map(|order| found("jugs=3,5&target=1", order)),
        [4, 8]
    );
    let problem = Problem::Jugs(Example::EstimateSaves.puzzle());
    let taken = |order| {
        run_search(&problem, &[], SearchConfig::new(order))
            .end
            .expansion_count
    };
    assert_eq!(
        [Algorithm::BreadthFirst, Algorithm::AStar].map(taken),
        [29, 7]
    );
    for problem in [Problem::Maze, Problem::Lock] {
        assert!(
            get_path_length(
                &run_search(&problem, &[], SearchConfig::new(Algorithm::BreadthFirst)).end
            )
            .is_some()
        );
    }
}

#[test]
fn with_no_seen_set_the_search_loops_until_it_is_stopped() {
    let blind = SearchConfig::new(Algorithm::DepthFirst).without_seen_set();
    let end = run_search(&Problem::Jugs(puzzle("jugs=3,5&target=4")), &[], blind).end;
    assert_eq!(
        (end.line, end.expansion_count, end.seen.len()),
        (Line::ExpansionLimitReached, 500, 0)
    );
    assert_eq!(narration::get_headline(&end), Some("Step limit reached"));
}

#[test]
fn every_riddle_has_one_of_the_answers_offered() {
    let answers: Vec<_> = (0..5_000)
        .map(|number| find_fewest_moves(&riddle(number)))
        .collect();
    assert!(
        answers
            .iter()
            .flatten()
            .all(|&moves| moves >= 8 || [2, 4, 6].contains(&moves))
    );
    assert!(answers.contains(&None));
}

#[test]
fn a_state_that_only_became_cheaper_is_not_called_added() {
    let improved_count = Cell::new(0);
    check_property(300, generate_tiny_puzzle(), |puzzle| {
        let run = run_search(
            &Problem::Jugs(puzzle),
            &[],
            SearchConfig::new(Algorithm::UniformCost),
        );
        for machine in run.iter_stops() {
            for (state, _) in machine
                .iter_generated()
                .filter(|&(_, status)| status == SeenStatus::Better)
            {
                let description = narration::describe_expansion(&machine);
                let (added, rest) = description.split_once("Found a better path to").unwrap();
                let name = machine.space.get_name(state);
                assert!(rest.contains(name) && !added.contains(name));
                improved_count.update(|count| count + 1);
            }
        }
    });
    assert!(improved_count.get() > 0);
}

#[test]
fn each_convention_is_narrated_in_its_own_terms() {
    for (parameters, expansion_count, expected) in [
        (
            "goal-test=generation",
            11,
            "Dequeued (4, 1). Already seen: (4, 3), (0, 1) and (4, 0). Generated (2, 3). (2, 3) is a goal. The path to it has 6 moves.",
        ),
        (
            "order=depth&variant=recursive",
            5,
            "Skipped (4, 3) and (0, 0), already in the seen set. Visited (3, 0), by “pour 3 to 4” from (0, 3).",
        ),
        (
            "order=deepening&variant=recursive",
            4,
            "Backtracked to (0, 0). Visited (0, 3), by “fill 3” from (0, 0). It is at the depth \
             limit.",
        ),
    ] {
        let run = run_url(&format!("jugs=4,3&jug=1&target=2&{parameters}"));
        assert_eq!(
            narration::describe_expansion(&run.replay_to(run.get_stop(expansion_count))),
            expected
        );
    }
}

#[test]
fn the_comparison_says_what_each_search_minimizes_and_names_each_unit() {
    let problem = Problem::Jugs(puzzle("jugs=10,14,17&target=5&unit=pints"));
    assert_eq!(
        comparison::list_column_titles(&problem, Objective::WaterDrawn)[1..],
        [
            "Minimizes",
            "Path length (moves)",
            "Water drawn (pints)",
            "Expanded (nodes)",
            "Largest frontier (nodes)",
            "Seen set (states)"
        ]
    );
    let format_row = |algorithm| {
        let search = SearchConfig {
            traversal: Traversal::Recursive,
            ..SearchConfig::new(algorithm)
        };
        comparison::format_row(&run_search(&problem, &[], search).end)
    };
    assert_eq!(format_row(Algorithm::AStar)[..3], ["A*", "Moves", "9"]);
    assert_eq!(
        format_row(Algorithm::UniformCost)[..2],
        ["Uniform-cost", "Water drawn"]
    );
    assert_eq!(
        format_row(Algorithm::DepthFirst)[..2],
        ["Depth-first, recursive", "Nothing"]
    );
}

#[test]
fn uniform_cost_search_finds_the_fewest_moves_when_its_cost_is_moves() {
    for (query, expected) in [
        ("problem=maze", true),
        ("problem=lock", true),
        ("jugs=3,5&target=4&least=moves", true),
        ("jugs=3,5&target=4", false),
    ] {
        let end = &run_url(&format!("{query}&order=cheapest")).end;
        let Some(Verdict::Found { is_shortest, .. }) = end.get_verdict() else {
            panic!("{query} has a solution")
        };
        assert_eq!(is_shortest, expected, "{query}");
        assert_eq!(
            narration::explain_result(end).contains("no path is shorter"),
            expected,
            "{query}"
        );
    }
}
