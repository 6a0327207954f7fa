//! Play, with data that other tabs, imports and failures have changed.

use super::fixtures::{BOARD, PRACTICE, statistics, tab};
use crate::features::play::state::Action;
use crate::game::Gesture;
use crate::storage::{KeyValueStore, Preference, RecordError, RoundRepository};
use crate::testing::{Memory, Tab, WIN, exported, import};
use std::rc::Rc;

#[test]
fn a_tab_does_not_write_an_erased_round_back() {
    for action in [Action::SavesChanged, Action::Gesture(Gesture::Fill)] {
        let mut tab = tab();
        tab.launch(BOARD).moves("f3");
        RoundRepository::new(&*tab.store).erase_all();
        assert_eq!(tab.press(action).made(), 0);
        assert_eq!(*tab.store.items.borrow(), Default::default());
    }
}

#[test]
fn with_storage_full_a_new_board_is_never_a_finished_one() {
    let store = Rc::<Memory>::default();
    let dealt = Tab::play(&store)
        .launch("play?new")
        .win()
        .round()
        .puzzle()
        .clone();
    store.items.borrow_mut().remove("recent-boards");
    store.room.set(Some(0));
    let mut tab = Tab::play(&store);
    assert_eq!(
        (tab.launch("play?new").made(), tab.round().puzzle()),
        (0, &dealt)
    );
    assert_eq!(RoundRepository::new(&*store).list_rounds().len(), 1);
}

#[test]
fn an_export_from_before_a_restart_or_an_undo_does_not_reopen_a_round_that_was_won() {
    for address in ["play?jugs=2,5&target=3&mode=journey", PRACTICE] {
        for way_back in [Gesture::Restart, Gesture::Undo] {
            let mut tab = tab();
            let backup = exported(&tab.launch(address).moves("f1 e1 f1 f2 e2").store);
            tab.press(Action::Gesture(way_back))
                .press(Action::Gesture(way_back))
                .win();
            let before = tab.store.items.borrow().clone();
            let summary = import(&tab.store, backup).unwrap();
            assert_eq!((summary.added_count, summary.known_count), (0, 1));
            assert_eq!(*tab.store.items.borrow(), before, "{address}");
        }
    }
}

#[test]
fn practice_wound_back_from_its_end_outlasts_an_export_of_that_end() {
    let mut tab = tab();
    let backup = exported(&tab.launch(PRACTICE).moves(WIN).store);
    tab.press(Action::Gesture(Gesture::Undo)).moves("f2 f3");
    import(&tab.store, backup).unwrap();
    assert_eq!(tab.launch(PRACTICE).made(), 5);
}

#[test]
fn the_round_that_ended_last_is_the_most_recent_however_long_ago_it_was_begun() {
    let mut tab = tab();
    let puzzle = tab.launch(BOARD).moves("f3").round().puzzle().clone();
    for _ in 0..12 {
        tab.go("play?new").win();
    }
    tab.go(BOARD).win();
    let elsewhere = Tab::play(&Rc::default());
    import(&elsewhere.store, exported(&tab.store)).unwrap();
    for device in [tab, elsewhere] {
        assert_eq!(statistics(&device).recent[0].0.record.puzzle, puzzle);
    }
}

#[test]
fn statistics_count_a_won_extra() {
    let mut tab = tab();
    assert_eq!(statistics(&tab).round_count, 0);
    let stats = statistics(tab.launch("play?new&like=two-jugs").win());
    assert_eq!(
        (stats.round_count, stats.extras_won, stats.played),
        (1, 1, 0)
    );
}

#[test]
fn the_damaged_notice_is_shown_on_each_damaged_board_and_on_no_other() {
    let mut tab = tab();
    for url in [BOARD, PRACTICE] {
        tab.store.set(&format!("round:{url}"), "v=1");
    }
    for (url, expected) in [
        (BOARD, Some(RecordError::Damaged)),
        ("daily", None),
        (PRACTICE, Some(RecordError::Damaged)),
        (BOARD, None),
    ] {
        assert_eq!(
            tab.go(url).page.game().unwrap().load_error,
            expected,
            "{url}"
        );
    }
}

#[test]
fn a_round_follows_a_setting_changed_in_another_tab() {
    let mut tab = tab();
    RoundRepository::new(&*tab.launch(BOARD).moves("f1").store)
        .save_preference(Preference::Counter(false));
    assert!(
        !tab.press(Action::SavesChanged)
            .page
            .game()
            .unwrap()
            .board
            .session
            .shows_shortest()
    );
    RoundRepository::new(&*tab.store).erase_all();
    assert!(
        tab.press(Action::SavesChanged)
            .page
            .game()
            .unwrap()
            .board
            .session
            .shows_shortest()
    );
}
