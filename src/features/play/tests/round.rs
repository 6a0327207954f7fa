//! A round on the board.

use super::fixtures::{BOARD, PRACTICE, tab};

use crate::features::play::state::{Action, GameNotice, Phase, Play};
use crate::game::{Claim, Coaching, Difficulty, Gesture, Outcome};
use crate::puzzle::Move;
use crate::router::{Arrival, Route};
use crate::search::find_fewest_moves;
use crate::storage::RoundRepository;
use crate::testing::{Tab, parse_route};
use std::cmp::Ordering;
use std::rc::Rc;

#[test]
fn the_second_press_gives_up_however_the_round_was_reached() {
    for address in ["play?new", "daily", "play", BOARD] {
        let mut tab = tab();
        tab.launch("play?jugs=3,5&target=4")
            .go(address)
            .press(Action::GiveUp);
        assert_eq!(tab.round().get_outcome(), None);
        assert_eq!(
            tab.press(Action::GiveUp).round().get_outcome(),
            Some(Outcome::GaveUp),
            "{address}"
        );
    }
}

#[test]
fn the_difficulty_label_describes_the_board_on_screen() {
    let mut tab = tab();
    let get_label = |tab: &Tab<Play>| tab.page.game().unwrap().get_difficulty();
    assert_eq!(get_label(tab.launch(BOARD)), Difficulty::Mixed);
    assert_eq!(
        get_label(tab.press(Action::Difficulty(Difficulty::Hard))),
        Difficulty::Hard
    );
    assert_eq!(get_label(tab.go(BOARD)), Difficulty::Easy);
    assert_eq!(
        get_label(tab.press(Action::Difficulty(Difficulty::Hard))),
        Difficulty::Hard
    );
}

#[test]
fn a_hint_or_a_wrong_reason_announces_the_lost_star() {
    let mut tab = tab();
    tab.launch("play?jugs=2,5&target=3&mode=journey");
    assert!(tab.round().hint_costs_star());
    tab.press(Action::Gesture(Gesture::Hint));
    assert!(!tab.round().hint_costs_star());
    assert!(tab.said.last().unwrap().contains("at most 2 stars"));
    assert!(tab.win().said.last().unwrap().contains("Solved!"));

    tab.go("play?jugs=4,6&target=3&mode=journey")
        .press(Action::Gesture(Gesture::Declare(Claim::Water)));
    assert!(tab.said.last().unwrap().contains("at most 2 stars"));
    tab.press(Action::Gesture(Gesture::Declare(Claim::Divisor)));
    assert_eq!(tab.round().get_stars(), Some(2));
}

#[test]
fn a_win_counts_is_saved_and_is_spoken_at_once_and_is_shown_when_the_water_lands() {
    let store = Rc::default();
    let mut tab = Tab::play(&store);
    tab.launch("play?jugs=2,5&target=3&mode=journey")
        .moves("f2 p21");
    assert!(tab.said.last().unwrap().contains("Perfect!"));
    assert!(RoundRepository::new(&*store).list_rounds()[0].record.over);
    let game = tab.page.game().unwrap();
    assert!(!game.board.shows_result() && !game.board.shows_tick(1));
    assert_eq!(*game.board.get_displayed_position(), [0, 5]);

    tab.settle();
    let game = tab.page.game().unwrap();
    assert!(game.board.is_celebrating() && game.board.shows_tick(1));
    assert_eq!(*game.board.get_displayed_position(), [2, 3]);

    let address = tab.address.clone();
    let game = tab.launch(&address).page.game().unwrap();
    assert!(game.board.shows_result() && !game.board.is_celebrating());
}

#[test]
fn a_large_board_reports_progress_in_every_time_slice() {
    let Route::Play(params) = parse_route("play?jugs=201,202,203&target=100") else {
        panic!("the URL is not for Play")
    };
    let mut tab = tab();
    tab.dispatch(Action::Arrive(params, Arrival::Launch));
    for _ in 0..10 {
        tab.run_worker_slice();
        assert_eq!(tab.page.phase, Phase::Loading);
    }
    tab.finish_request();
    let puzzle = tab.round().puzzle();
    assert_eq!(tab.round().get_distance(), find_fewest_moves(puzzle));
}

#[test]
fn only_a_move_that_was_just_made_has_a_trend() {
    let mut tab = tab();
    let get_trend = |tab: &Tab<Play>| tab.page.game().unwrap().board.session.trend;
    tab.launch(PRACTICE).moves("f3");
    assert_eq!(get_trend(&tab), Some(Ordering::Less));
    assert_eq!(get_trend(tab.moves("e3")), Some(Ordering::Greater));
    for (gesture, expected) in [
        (Gesture::Undo, None),
        (Gesture::Touch(Some(2)), None),
        (Gesture::Redo, Some(Ordering::Greater)),
        (Gesture::Hint, Some(Ordering::Greater)),
        (Gesture::Make(Move::Empty(0)), None),
        (Gesture::Make(Move::Fill(2)), Some(Ordering::Less)),
        (Gesture::Restart, None),
        (Gesture::Undo, None),
    ] {
        tab.press(Action::Gesture(gesture));
        assert_eq!(get_trend(&tab), expected, "{gesture:?}");
    }
    assert_eq!(get_trend(tab.launch(PRACTICE)), None);
}

#[test]
fn feedback_precedes_the_apps_notice_which_precedes_a_tip() {
    let mut tab = tab();
    let find_notices = |tab: &Tab<Play>| {
        [false, true].map(|has_app_notice| {
            tab.page
                .game()
                .unwrap()
                .find_notice(has_app_notice)
                .unwrap()
        })
    };
    assert_eq!(
        find_notices(tab.launch(BOARD).moves("f3")),
        [GameNotice::Tip(Coaching::PickUp), GameNotice::App]
    );
    assert!(matches!(
        find_notices(tab.moves("f3")),
        [GameNotice::Feedback(_), GameNotice::Feedback(_)]
    ));
    tab.win().settle();
    assert_eq!(
        find_notices(&tab),
        [GameNotice::BackupReminder, GameNotice::App]
    );
}
