//! A round on the board.

use super::fixtures::{BOARD, tab};

use crate::features::play::state::{Action, Play};
use crate::game::{Claim, Difficulty, Gesture, Outcome};
use crate::storage::RoundRepository;
use crate::testing::Tab;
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
