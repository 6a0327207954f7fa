use super::fixtures::{KEY, line};
use crate::storage::{ImportError, KeyValueStore, RoundRepository, SkippedCounts};
use crate::testing::{
    Memory, WIN, build_backup, check_property, checked, exported, generate_mangled_text, import,
    session,
};
use proptest::sample::select;
use std::cell::Cell;
use std::collections::BTreeMap;

#[test]
fn import_merges_and_is_harmless_to_repeat() {
    let store = Memory::default();
    store.set(KEY, &line("f3", 1));
    let backup = build_backup(&[line(WIN, 1), line("f1", 2), line("f3 p31", 1)]);
    let summary = import(&store, backup.clone()).unwrap();
    assert_eq!((summary.added_count, summary.known_count), (2, 1));
    let before = store.items.borrow().clone();
    let summary = import(&store, backup).unwrap();
    assert_eq!((summary.added_count, summary.known_count), (0, 3));
    assert_eq!(*store.items.borrow(), before);
}

#[test]
fn a_round_is_one_round_with_or_without_its_time_of_ending() {
    let timed = line(WIN, 1)
        .replace("v=4", "v=1")
        .replace("&moves", "&ended=9&moves");
    for lines in [[line(WIN, 1), timed.clone()], [timed.clone(), line(WIN, 1)]] {
        let store = Memory::default();
        lines
            .into_iter()
            .for_each(|line| _ = import(&store, build_backup(&[line])));
        assert_eq!(RoundRepository::new(&store).list_rounds().len(), 1);
        let expected = line(WIN, 1).replace("&moves", "&modified=9&moves");
        assert_eq!(store.get(KEY), Some(expected));
    }
}

#[test]
fn a_board_opens_on_its_round_in_progress_whatever_the_order_of_the_file() {
    let [one, other] =
        [[line(WIN, 1), line("f1", 2)], [line("f1", 2), line(WIN, 1)]].map(|lines| {
            let store = Memory::default();
            import(&store, build_backup(&lines)).unwrap();
            store.items.take()
        });
    assert_eq!((&one, &one[KEY]), (&other, &line("f1", 2)));
}

#[test]
fn an_export_includes_unreadable_records_and_restores_every_valid_one() {
    let store = Memory::default();
    let illegal = line("f3", 2).replace("f3", "e3");
    let unreadable = [
        (format!("{KEY}&round=2"), illegal.as_str()),
        (format!("{KEY}&round=3"), "v=99&anything"),
        (format!("{KEY}&round=4"), "{\0\"💧"),
        (KEY.replace("round:", "damaged:"), "v=1&jugs=4"),
    ];
    store.set(KEY, &line(WIN, 1));
    for (key, text) in &unreadable {
        store.set(key, text);
    }
    let export = RoundRepository::new(&store).export();
    assert_eq!(export.unreadable_count, 4);
    for (_, text) in unreadable {
        assert!(export.json.contains(&serde_json::to_string(text).unwrap()));
    }

    let restored = Memory::default();
    let summary = import(&restored, checked(&export.json).unwrap()).unwrap();
    let expected = SkippedCounts {
        damaged: 2,
        newer: 1,
        illegal: 1,
        wrong_board: 0,
    };
    assert_eq!((summary.added_count, summary.skipped), (1, expected));
    assert_eq!(restored.get(KEY), Some(line(WIN, 1)));
}

#[test]
fn a_backup_replaces_a_damaged_local_copy_and_not_a_newer_version() {
    let valid = line("f3", 1);
    let over_budget = valid.replace("f3", "f3,e3,f3,e3,f3,e3,f3,e3,f3,e3,f3");
    let wrong_board = line("f3 p31", 2).replace("target=8", "target=2");
    for damaged in [
        valid.replace("f3", "f3,f3"),
        "{oops".into(),
        over_budget,
        wrong_board,
    ] {
        let store = Memory::default();
        store.set(KEY, &damaged);
        import(&store, build_backup(std::slice::from_ref(&valid))).unwrap();
        assert_eq!(store.get(KEY).as_ref(), Some(&valid));
        assert_eq!(store.get(&KEY.replace("round:", "damaged:")), Some(damaged));
    }
    let store = Memory::default();
    store.set(KEY, "v=99");
    import(&store, build_backup(std::slice::from_ref(&valid))).unwrap();
    assert_eq!(store.get(KEY).as_deref(), Some("v=99"));
    assert_eq!(store.get(&format!("{KEY}&round=1")), Some(valid));
}

#[test]
fn an_export_reformatted_by_an_editor_or_a_message_is_read_identically() {
    let store = Memory::default();
    store.set(KEY, &line(WIN, 1));
    let text = RoundRepository::new(&store).export().json;
    for variant in [
        format!("\u{feff}{text}\n"),
        text.replace('\n', "\r\n"),
        text.replace(' ', "\u{a0}"),
        text.replace([' ', '\n'], ""),
        format!("[12:05] My backup:\n```json\n{text}\n```\u{200b}\nSent from my phone"),
        text.replacen('"', "“", 1).replace('"', "”"),
        text.replace("&mode", "&mo\nde").replace('\n', "\n> "),
        text.replace('&', "&amp;"),
    ] {
        assert_eq!(checked(&variant), Ok(exported(&store)), "{variant}");
    }
    // Reading only the first of two backups would silently drop the second.
    assert_eq!(checked(&text.repeat(2)), Err(ImportError::NotJson(7)));
}

#[test]
fn a_file_cut_off_anywhere_is_called_that() {
    let store = Memory::default();
    store.set(KEY, &line(WIN, 1));
    let text = RoundRepository::new(&store).export().json;
    assert!((1..text.len()).all(|end| checked(&text[..end]) == Err(ImportError::Truncated)));
    assert_eq!(checked(" \n"), Err(ImportError::Empty));
    assert_eq!(checked(&" ".repeat(20_000_001)), Err(ImportError::TooLarge));
    assert_eq!(
        checked(&text.replace(": 1", " 1")),
        Err(ImportError::NotJson(3))
    );
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let store = Memory::default();
    store.set(KEY, &line("f3", 1));
    store.room.set(Some(2));
    assert_eq!(
        import(
            &store,
            build_backup(&[1, 2, 3].map(|began| line(WIN, began)))
        ),
        Err(ImportError::StorageFull)
    );
    assert_eq!(
        *store.items.borrow(),
        BTreeMap::from([(KEY.into(), line("f3", 1))])
    );
}

#[test]
fn whatever_import_accepts_can_be_opened() {
    let accepted_count = Cell::new(0);
    let originals = vec![
        line(WIN, 1),
        line("f1 e1 f1 e1 f1 e1 f1 e1", 1),
        line("f2", 1),
    ];
    check_property(30_000, generate_mangled_text(select(originals)), |text| {
        let backup = build_backup(&[text]);
        if backup.skipped == SkippedCounts::default() {
            let store = Memory::default();
            import(&store, backup).unwrap();
            let record = RoundRepository::new(&store).list_rounds().remove(0).record;
            let analyzed_puzzle = session(&record.puzzle.to_string(), record.mode)
                .round
                .analyzed_puzzle()
                .clone();
            assert!(record.to_round(analyzed_puzzle).is_some(), "{record}");
            accepted_count.update(|count| count + 1);
        }
    });
    assert!(accepted_count.get() > 100, "{accepted_count:?}");
}
