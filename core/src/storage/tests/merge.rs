//! The algebraic properties of a merge.

use crate::game::{Gesture, Mode};
use crate::storage::{KeyValueStore, RoundRecord, RoundRepository, Timestamp};
use crate::testing::{Memory, build_backup, check_property, day, exported, import, played};
use proptest::prelude::*;
use std::collections::BTreeMap;

const LEVEL: &str = "jugs=2,5&target=3";
const STANDARD: &str = "jugs=4,10,16&target=8";

/// Few boards, times and moves, so that most records are conflicting copies of one another.
fn generate_record() -> impl Strategy<Value = RoundRecord> {
    const SMALL_MOVES: &[&str] = &["", "f1", "f2", "f1 e1", "f1 f2", "f2 p21", "f1 e1 f2 p21"];
    const LARGE_MOVES: &[&str] = &["f1", "f3", "f3 p31", "f3 f1", "f3 p31 e1 p31"];
    let boards = [
        (LEVEL, Mode::Journey, SMALL_MOVES),
        (LEVEL, Mode::Practice, SMALL_MOVES),
        (STANDARD, Mode::Standard, LARGE_MOVES),
    ];
    let mut rounds = Vec::new();
    for (query, mode, move_lists) in boards {
        for moves in move_lists {
            for gesture in [Gesture::Read, Gesture::Hint, Gesture::GiveUp] {
                let mut session = played(query, mode, moves);
                session.apply(gesture);
                rounds.push(session.round);
            }
        }
    }
    let modified = prop::option::of(5..8u64);
    (prop::sample::select(rounds), 1..3u64, modified).prop_map(|(round, milliseconds, modified)| {
        let began = Timestamp {
            milliseconds,
            day: day("2027-01-01"),
        };
        RoundRecord {
            modified,
            ..RoundRecord::from_round(&round, began)
        }
    })
}

fn import_files<'a>(files: impl IntoIterator<Item = &'a Vec<RoundRecord>>) -> Memory {
    let store = Memory::default();
    for records in files {
        let lines: Vec<String> = records.iter().map(RoundRecord::to_string).collect();
        let summary = import(&store, build_backup(&lines)).unwrap();
        assert_eq!(summary.added_count + summary.known_count, lines.len());
    }
    store
}

fn get_round_entries(store: &Memory) -> BTreeMap<String, Option<String>> {
    let keys = store.keys().into_iter();
    keys.filter(|key| key.starts_with("round:"))
        .map(|key| (key.clone(), store.get(&key)))
        .collect()
}

fn generate_files() -> impl Strategy<Value = Vec<Vec<RoundRecord>>> {
    prop::collection::vec(prop::collection::vec(generate_record(), 0..7), 1..4)
}

#[test]
fn merging_is_order_independent_and_idempotent() {
    check_property(2_000, generate_files(), |files| {
        let expected = get_round_entries(&import_files(&files));
        let reversed_records = files.concat().into_iter().rev().collect();
        for store in [
            import_files(files.iter().rev()),
            import_files(files.iter().chain(&files)),
            import_files([&reversed_records]),
        ] {
            assert_eq!(get_round_entries(&store), expected);
            assert_eq!(import(&store, exported(&store)).unwrap().added_count, 0);
            assert_eq!(get_round_entries(&store), expected);
        }
    });
}

#[test]
fn merging_keeps_every_result_and_the_newest_unfinished_copy() {
    check_property(2_000, generate_files(), |files| {
        let merged = RoundRepository::new(&import_files(&files)).list_rounds();
        for original in files.concat() {
            let copies: Vec<&RoundRecord> = merged
                .iter()
                .map(|saved| &saved.record)
                .filter(|copy| (copy.began, copy.mode) == (original.began, original.mode))
                .collect();
            let is_preserved_by = |copy: &&RoundRecord| {
                if original.over {
                    copy.over
                        && (&copy.moves, copy.was_helped) == (&original.moves, original.was_helped)
                } else if original.rules().allows_undo {
                    copy.over || copy.modified >= original.modified
                } else {
                    copy.moves.starts_with(&original.moves)
                }
            };
            assert!(copies.iter().any(is_preserved_by), "lost {original}");
            if original.rules().allows_undo && original.modified.is_some() {
                assert!(copies.len() == 1 || copies.iter().all(|copy| copy.over));
            }
        }
    });
}
