//! Which copy of a round an import keeps, and where Play resumes afterwards.

use crate::features::play::state::{Action, Play};
use crate::features::stats::Stats;
use crate::game::journey::levels;
use crate::game::{Gesture, Mode};
use crate::search::find_fewest_moves;
use crate::storage::{Preference, RoundRepository};
use crate::testing::{CATALOGUE, HOUR, Memory, Tab, build_backup, day, exported, import};
use std::rc::Rc;

const LEVEL: &str = "play?jugs=2,5&target=3&mode=journey";
const STANDARD: &str = "play?jugs=4,10,16&target=8";

fn create_tab() -> Tab<Play> {
    Tab::play(&Rc::default())
}

fn get_stats(store: &Memory) -> Stats {
    let pars: Vec<_> = levels()
        .iter()
        .map(|level| find_fewest_moves(&level.puzzle))
        .collect();
    Stats::new(
        RoundRepository::new(store).list_rounds(),
        &CATALOGUE,
        &pars,
        day("2027-01-01"),
    )
}

#[test]
fn a_restarted_attempt_is_not_replaced_by_an_older_export() {
    let mut tab = create_tab();
    tab.launch(LEVEL).moves("f2 f1 e1");
    let backup = exported(&tab.press(Action::Gesture(Gesture::Hint)).store);
    tab.press(Action::Gesture(Gesture::Restart)).moves("f2");
    import(&tab.store, backup).unwrap();
    assert_eq!(tab.launch(LEVEL).made(), 1);
    assert_eq!(tab.win().round().get_stars(), Some(3));
}

#[test]
fn an_undo_on_a_second_device_is_imported_whatever_its_clock() {
    for second_clock in [0, 48 * HOUR] {
        let mut first = create_tab();
        let mut second = create_tab();
        second.milliseconds = second_clock;
        import(
            &second.store,
            exported(&first.launch(LEVEL).moves("f1 e1").store),
        )
        .unwrap();
        second.launch(LEVEL).press(Action::Gesture(Gesture::Undo));
        import(&first.store, exported(&second.store)).unwrap();
        assert_eq!(first.launch(LEVEL).made(), 1);
        assert_eq!(get_stats(&first.win().store).unfinished, []);
    }
}

#[test]
fn copies_with_no_timestamp_are_both_kept_until_one_is_won() {
    let lines = ["f1", "f2"].map(|moves| {
        format!("v=2&jugs=2,5&target=3&mode=journey&began=5&day=2027-01-01&moves={moves}&over=no")
    });
    let mut tab = create_tab();
    import(&tab.store, build_backup(&lines)).unwrap();
    assert_eq!(get_stats(&tab.store).unfinished.len(), 2);

    let level = tab.launch(LEVEL).win().round().rules().level.unwrap();
    assert_eq!(get_stats(&tab.store).unfinished, []);
    assert!(
        !RoundRepository::new(&*tab.store)
            .load_progress()
            .is_in_progress(level)
    );
}

#[test]
fn play_resumes_the_same_round_as_the_exporting_device() {
    let urls = [LEVEL, STANDARD, "daily", "play?jugs=3,7,10&target=5"];
    for last_url in urls {
        let mut old = create_tab();
        for url in urls {
            old.go(url).moves("f1");
        }
        old.go(last_url).moves("f2");
        let mut new = create_tab();
        import(&new.launch("").store, exported(&old.store)).unwrap();
        assert_eq!(new.go("play").round(), old.launch("").round(), "{last_url}");
        assert_eq!(new.made(), 2, "{last_url}");
    }
}

#[test]
fn a_round_played_after_the_export_is_still_resumed() {
    let backup = exported(&create_tab().launch(LEVEL).moves("f1").store);
    let mut tab = create_tab();
    tab.milliseconds += HOUR;
    import(&tab.launch(STANDARD).moves("f1").store, backup).unwrap();
    assert_eq!(tab.launch("").address, STANDARD);
}

#[test]
fn an_import_that_adds_nothing_does_not_resume_an_abandoned_level() {
    let mut tab = create_tab();
    let backup = exported(&tab.launch(LEVEL).moves("f1").press(Action::NewBoard).store);
    import(&tab.store, backup).unwrap();
    assert_eq!(tab.launch("").round().mode(), Mode::Standard);
}

#[test]
fn importing_a_pour_turns_the_coach_off_unless_the_player_turned_it_on() {
    for (moves, is_requested, expected) in [
        ("f3 p31", false, false),
        ("f3 p31", true, true),
        ("f3", false, true),
    ] {
        let backup = exported(&create_tab().launch(STANDARD).moves(moves).store);
        let mut tab = create_tab();
        if is_requested {
            RoundRepository::new(&*tab.store).save_preference(Preference::Coach(true));
        }
        import(&tab.store, backup).unwrap();
        let coaching = tab.launch("play?new").page.game().unwrap().coaching();
        assert_eq!(coaching.is_some(), expected, "{moves}");
    }
}
