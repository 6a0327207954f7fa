//! The daily board: midnight, future dates and the streak.

use super::fixtures::{statistics, tab, tick};
use crate::features::play::state::{Action, Play};
use crate::features::play::text::boards;
use crate::game::Mode;
use crate::testing::{HOUR, Tab, day};
use std::rc::Rc;

#[test]
fn only_a_finished_daily_round_shows_the_streak() {
    let mut tab = Tab::play(&Rc::default());
    let streak = |tab: &mut Tab<Play>| {
        tab.settle();
        tab.page.game().unwrap().streak
    };
    assert_eq!(streak(tab.launch("daily").win()), Some(1));
    tab.milliseconds += 24 * HOUR;
    assert_eq!(streak(tab.launch("daily")), None);
    assert_eq!(streak(tab.win()), Some(2));
    assert_eq!(streak(tab.launch("daily")), Some(2));
    assert_eq!(streak(tab.go("play?new").win()), None);

    assert_eq!(streak(tab.go("daily?date=2027-01-02")), Some(2));
    tab.milliseconds += 48 * HOUR;
    assert_eq!(streak(tab.press(Action::Tick(tab.now()))), Some(0));
}

#[test]
fn midnight_changes_the_daily_board_only_if_nothing_is_swept_away() {
    let [friday, saturday] = ["2027-01-01", "2027-01-02"].map(|date| Mode::Daily(day(date)));
    for address in ["daily", "Daily", "daily/"] {
        assert_eq!(tick(tab().launch(address), 12), saturday, "{address}");
    }
    assert_eq!(tick(tab().launch("daily").moves("f1"), 12), friday);
    assert_eq!(tick(tab().launch("daily").win(), 20), saturday);

    let mut late = tab();
    late.milliseconds = 24 * HOUR - 1_000;
    late.launch("daily").win().milliseconds += 30_000;
    assert_eq!(
        (tick(&mut late, 0), late.address.as_str()),
        (friday, "daily?date=2027-01-01")
    );
}

#[test]
fn a_daily_begun_before_midnight_says_that_it_counts() {
    let (board, today) = (day("2027-01-01"), day("2027-01-02"));
    assert!(boards::daily_note(board, today, Some(board)).contains("extends your streak"));
    assert!(boards::daily_note(board, today, None).contains("does not count"));
}

#[test]
fn a_daily_board_beyond_tomorrow_is_practice_and_leaves_its_day_to_be_won() {
    const LATER: &str = "daily?date=2027-01-03";
    let mut tab = tab();
    assert_eq!(
        tab.launch("daily?date=2027-01-02").round().mode(),
        Mode::Daily(day("2027-01-02"))
    );
    assert_eq!(tab.launch(LATER).moves("f1").launch(LATER).made(), 1);
    assert!(
        tab.said
            .last()
            .unwrap()
            .starts_with("The board for Sun 3 Jan 2027 is not available yet")
    );
    assert_eq!(statistics(tab.win()).played, 0);

    tab.milliseconds += 48 * HOUR;
    assert_eq!(statistics(tab.launch("daily").win()).streaks.current, 1);
    tab.milliseconds = 0;
    assert_eq!(
        tab.launch(LATER).round().mode(),
        Mode::Daily(day("2027-01-03")),
        "a saved round stands"
    );
}
