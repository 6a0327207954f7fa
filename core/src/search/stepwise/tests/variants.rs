use crate::puzzle::{Goal, Puzzle};
use crate::search::find_fewest_moves;
use crate::search::stepwise::{Algorithm, MAX_VARIANT_COUNT, Problem, SearchConfig, VariantFinder};
use crate::testing::{
    check_property, generate_tiny_puzzle, list_searches, puzzle, run_query, run_search,
};
use num_integer::gcd;
use std::collections::HashSet;
use std::iter;

fn find_variants(original: &Puzzle, move_order: &[usize], search: SearchConfig) -> Vec<Puzzle> {
    let mut finder = VariantFinder::new(original.clone(), move_order.into(), search).unwrap();
    iter::repeat_with(|| finder.advance())
        .flatten()
        .next()
        .unwrap()
}

fn count_expansions(puzzle: &Puzzle, search: SearchConfig) -> usize {
    run_search(&Problem::Jugs(puzzle.clone()), &[], search)
        .end
        .expansion_count
}

/// A lecturer's saved URL must give the sheets that the class already has. Never edit these lists.
#[test]
fn a_url_gives_the_same_variants_in_every_release() {
    let mut actual = String::new();
    for query in [
        "jugs=4,3&jug=1&target=2",
        "jugs=4,3&jug=1&target=2&goal-test=generation",
        "jugs=4,3&jug=1&target=2&order=depth&variant=recursive",
        "jugs=3,5&target=4&order=deepening&moves=2,1",
        "jugs=1.5,2.5&target=2&order=cheapest",
        "jugs=4,6&target=5",
        "jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,*&order=astar",
        "jugs=10,14,17&goal=any&target=5&order=greedy",
    ] {
        let end = &run_query(query).end;
        let variants = find_variants(
            end.space.problem.puzzle().unwrap(),
            &end.space.move_order,
            end.search,
        );
        actual += query;
        for variant in variants {
            let text = variant.to_string();
            let values = text
                .split('&')
                .filter_map(|pair| pair.strip_prefix("jugs=").or(pair.strip_prefix("target=")));
            actual += &format!(" {}", Vec::from_iter(values).join(":"));
        }
        actual += "\n";
    }

    assert_eq!(actual, include_str!("variants.txt"));
}

#[test]
fn variants_are_valid_distinct_puzzles_of_the_same_kind_and_length() {
    let searches = list_searches();
    check_property(
        24,
        (generate_tiny_puzzle(), 0..searches.len()),
        |(original, index)| {
            let variants = find_variants(&original, &[], searches[index]);
            assert_eq!(variants[0], original);
            let capacities: HashSet<_> = variants.iter().map(Puzzle::capacities).collect();
            assert_eq!(capacities.len(), variants.len());
            let get_rules =
                |puzzle: &Puzzle| (puzzle.goal().kind(), Vec::from_iter(puzzle.moves()));
            for variant in &variants {
                assert_eq!(&puzzle(&variant.to_string()), variant);
                assert_eq!(get_rules(variant), get_rules(&original));
                assert_eq!(
                    find_fewest_moves(variant),
                    find_fewest_moves(&original),
                    "{variant}"
                );
            }
        },
    );
}

#[test]
fn no_puzzle_in_range_is_nearer_in_expansions_than_a_variant() {
    let original = puzzle("jugs=4,3&goal=jug&jug=1&target=2");
    for search in list_searches() {
        let get_difference = |puzzle: &Puzzle| {
            count_expansions(puzzle, search).abs_diff(count_expansions(&original, search))
        };
        let mut expected = Vec::new();
        for (a, b) in (3..=20)
            .flat_map(|a| (2..a).map(move |b| (a, b)))
            .filter(|&(a, b)| gcd(a, b) == 1)
        {
            let puzzles =
                (1..=a).map(|target| Puzzle::from_empty(&[a, b], Goal::Jug(0, target.into())));
            expected.extend(
                puzzles
                    .filter(|puzzle| find_fewest_moves(puzzle) == Some(6))
                    .map(|puzzle| get_difference(&puzzle))
                    .min(),
            );
        }
        expected.sort_unstable();
        let actual = Vec::from_iter(
            find_variants(&original, &[], search)
                .iter()
                .map(get_difference),
        );
        assert_eq!(actual.len(), MAX_VARIANT_COUNT);
        assert!(
            actual
                .iter()
                .zip(&expected)
                .all(|(actual, expected)| actual <= expected),
            "{search:?}"
        );
    }
}

#[test]
fn a_multiple_or_a_mirror_image_of_a_puzzle_is_not_a_variant() {
    let search = SearchConfig::new(Algorithm::BreadthFirst);
    assert_eq!(
        find_variants(&puzzle("jugs=5&target=5"), &[], search).len(),
        1
    );
    let variants = find_variants(&puzzle("jugs=3,5&target=4"), &[], search);
    for copy in [[6, 10], [5, 3]] {
        assert!(variants.iter().all(|variant| variant.capacities() != copy));
    }
}

#[test]
fn equally_near_variants_differ_in_their_rule_numbers() {
    let end = &run_query("jugs=4,3&jug=1&target=2&goal-test=generation").end;
    let list_rules = |variant: &Puzzle| {
        let run = run_search(&Problem::Jugs(variant.clone()), &[], end.search);
        assert_eq!(run.end.expansion_count, 11);
        Vec::from_iter(
            run.iter_stops()
                .map(|machine| machine.get_current_node().edge.map(|edge| edge.rule)),
        )
    };
    let variants = find_variants(end.space.problem.puzzle().unwrap(), &[], end.search);
    let sequences: HashSet<_> = variants[..3].iter().map(list_rules).collect();
    assert_eq!(sequences.len(), 3);
}
