use crate::game::Claim;
use crate::game::generation::extra::extra_lengths;
use crate::game::generation::{Family, RECENT_EXTRAS, generate_extra_puzzle};
use crate::game::journey::{self, Chapter};
use crate::puzzle::{Puzzle, get_common_divisor};
use crate::search::needs_every_jug;
use crate::testing::{check_property, fewest, plain_search};
use proptest::prelude::*;
use std::cell::RefCell;
use std::collections::HashSet;

/// So many in a row, each dealt with the others remembered.
fn extras(family: Family, count: u64) -> Vec<Puzzle> {
    let mut dealt = Vec::new();
    for seed in 0..count {
        dealt.push(generate_extra_puzzle(seed, family, &dealt));
    }
    dealt
}

/// What makes two puzzles alike.
fn kind(puzzle: &Puzzle) -> impl PartialEq {
    (
        puzzle.capacities().len(),
        puzzle.has_tap(),
        puzzle.has_drain(),
        puzzle.goal().kind(),
    )
}

#[test]
fn an_extra_is_new_has_its_chapters_rules_and_needs_every_jug() {
    for family in Family::ALL {
        let dealt = extras(family, 31);
        let levels = Chapter::of(family).levels();
        let mut lengths = HashSet::new();
        for puzzle in &dealt {
            assert!(journey::find(puzzle).is_none(), "{puzzle}");
            let is_alike = levels
                .iter()
                .any(|level| kind(&level.puzzle) == kind(puzzle));
            assert!(is_alike, "{puzzle}");
            let moves = fewest(puzzle, &plain_search(puzzle));
            lengths.insert(moves);
            match moves {
                Some(moves) => {
                    assert!(extra_lengths(family).contains(&(moves as u32)), "{puzzle}");
                    assert!(needs_every_jug(puzzle), "{puzzle}");
                }
                None => assert_eq!(family, Family::InDoubt, "{puzzle}"),
            }
        }
        assert!(lengths.len() > 1, "{family:?}");
        let different: HashSet<String> = dealt.iter().map(Puzzle::to_string).collect();
        assert_eq!(different.len(), dealt.len());
    }
}

#[test]
fn an_impossible_extra_has_one_true_reason_and_it_is_accepted() {
    let claim_names = RefCell::new(HashSet::new());
    check_property(200, any::<u64>(), |seed| {
        let puzzle = generate_extra_puzzle(seed, Family::InDoubt, &[]);
        if fewest(&puzzle, &plain_search(&puzzle)).is_some() {
            return;
        }
        let wanted = |jug| puzzle.goal().get_required_amount(jug).unwrap() as u32;
        let is_exact = puzzle.goal().target().is_none();
        let factor = get_common_divisor(puzzle.capacities());
        let is_true = |claim| match claim {
            Claim::TooLarge => puzzle.jugs().all(|jug| wanted(jug) > puzzle.full().of(jug)),
            Claim::Divisor => puzzle.jugs().any(|jug| wanted(jug) % factor != 0),
            Claim::Water => !puzzle.has_tap() && u64::from(wanted(0)) > puzzle.start().total(),
            Claim::NoJugEmptyOrFull => {
                is_exact && puzzle.jugs().all(|jug| wanted(jug) < puzzle.full().of(jug))
            }
        };
        let reasons: Vec<Claim> = Claim::ALL
            .into_iter()
            .filter(|&claim| is_true(claim))
            .collect();
        assert_eq!(reasons.len(), 1, "{puzzle}");
        assert!(reasons[0].is_true_of(&puzzle), "{puzzle}");
        claim_names.borrow_mut().insert(reasons[0].name());
    });
    assert_eq!(
        claim_names.into_inner(),
        HashSet::from(["divisor", "water", "rim"])
    );
}

/// One seed always draws the same pattern, so this would never end if a pattern ran out.
#[test]
fn no_pattern_runs_out_of_boards() {
    for family in [Family::TwoJugs, Family::InDoubt, Family::FairShares] {
        check_property(16, any::<u64>(), |seed| {
            let mut recent = Vec::new();
            for _ in 0..=RECENT_EXTRAS {
                let puzzle = generate_extra_puzzle(seed, family, &recent);
                assert!(!recent.contains(&puzzle));
                recent.push(puzzle);
            }
        });
    }
}
