//! Checks the claims that the articles make.

use super::text::reasoning;
use super::text::stories::STORIES;
use crate::features::solve::text::classics::{CLASSICS, INTERVIEW, POISSON};
use crate::puzzle::{Move, Puzzle};
use crate::search::{AnnotatedSolution, Limits, Report, find_fewest_moves, solve};
use crate::testing::puzzle;

fn solved(puzzle: &Puzzle) -> AnnotatedSolution {
    let solution = Report::new(puzzle, solve(puzzle, Limits::STANDARD), 0);
    solution.result.unwrap()
}

#[test]
fn every_classic_is_told_in_one_article() {
    let told = STORIES.iter().flat_map(|story| story.classics);
    assert!(told.chain([&INTERVIEW]).eq(&CLASSICS));
}

#[test]
fn a_path_is_explained_by_the_pours_that_make_its_amounts() {
    let fountain = puzzle("jugs=3,5&target=4");
    assert_eq!(
        reasoning::discoveries(&fountain, &solved(&fountain)),
        [
            "Move 2: the 3-litre jug has room for 3, and 5 − 3 leaves 2 litres.",
            "Move 6: the 3-litre jug has room for 1, and 5 − 1 leaves 4 litres.",
        ]
    );
    assert_eq!(
        reasoning::summing_up(&fountain, &solved(&fountain)),
        "The solution adds and subtracts full jugs: 4 = 2×5 − 2×3. A state is a list of the \
         amounts in the jugs. This puzzle has 16 reachable states, including the start. None of \
         the 12 within 5 moves of the start is a goal, so no solution is shorter."
    );

    let halving = puzzle("jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0");
    let discoveries = reasoning::discoveries(&halving, &solved(&halving));
    assert_eq!(
        discoveries.last().unwrap(),
        "Move 7: the 8-litre jug has room for all of it, and 1 + 3 makes 4 litres."
    );
}

/// The moves that the article's method takes, pouring from one jug of two.
fn by_routine(puzzle: &Puzzle, from: u8) -> Option<u32> {
    let to = 1 - from;
    let mut position = puzzle.start();
    (1..200).find(|_| {
        let mv = if position.of(from) == 0 {
            Move::Fill(from)
        } else if position.of(to) == puzzle.full().of(to) {
            Move::Empty(to)
        } else {
            Move::Pour(from, to)
        };
        position = puzzle.apply_move(position, mv).unwrap();
        puzzle.goal().is_met(&position)
    })
}

#[test]
fn the_better_way_round_of_the_two_jug_method_is_a_shortest_path() {
    for large in 1..=20 {
        for small in 1..=large {
            for target in 1..=large {
                let puzzle = puzzle(&format!("jugs={small},{large}&target={target}"));
                let ways = [0, 1].map(|from| by_routine(&puzzle, from));
                assert_eq!(
                    ways.into_iter().flatten().min(),
                    find_fewest_moves(&puzzle),
                    "{puzzle}"
                );
            }
        }
    }
}

#[test]
fn the_equal_split_takes_one_more_move_than_aragos_version() {
    let arago = puzzle("jugs=12,8,5&start=12,0,0&tap=no&goal=jug&jug=2&target=6");
    assert_eq!(find_fewest_moves(&arago), Some(6));
    assert_eq!(find_fewest_moves(&POISSON.puzzle()), Some(7));
}
