//! The result's actions, the side panel and the key table.

use super::fixtures::{BOARD, tab};
use crate::features::play::state::{Action, Game, Play, ResultAction, SidePanel};
use crate::game::Gesture;
use crate::testing::{Tab, WIN};

fn get_game(tab: &Tab<Play>) -> &Game {
    tab.page.game().unwrap()
}

#[test]
fn every_result_has_at_most_four_buttons_and_can_be_retried_and_shared() {
    let mut tab = tab();
    for url in [
        BOARD,
        "play?new",
        "daily",
        "play?jugs=3,5&target=4&mode=practice",
        "play?jugs=2,5&target=3&mode=journey",
        "play?jugs=4,9&target=3&mode=journey",
        "play?new&like=two-jugs",
    ] {
        let actions = get_game(tab.launch(url).win()).list_result_actions();
        assert_eq!(actions.in_panel.len(), 4, "{url}");
        assert!(actions.in_panel.contains(&ResultAction::Review), "{url}");
        let all_actions = [actions.in_panel, actions.in_review].concat();
        assert!(all_actions.contains(&ResultAction::Retry), "{url}");
        assert!(all_actions.contains(&ResultAction::Share), "{url}");
    }
}

#[test]
fn undoing_a_practice_win_closes_the_review() {
    let mut tab = tab();
    tab.launch("play?jugs=3,5&target=4&mode=practice").win();
    tab.press(Action::OpenSidePanel(SidePanel::Review));
    assert_eq!(get_game(&tab).side_panel, Some(SidePanel::Review));
    tab.press(Action::Gesture(Gesture::Undo));
    assert_eq!(get_game(&tab).side_panel, None);
}

#[test]
fn the_key_table_opens_itself_until_it_is_closed_or_a_pour_is_made_by_keyboard() {
    let close: fn(&mut Tab<Play>) = |tab| _ = tab.press(Action::ToggleKeys);
    let pour: fn(&mut Tab<Play>) = |tab| _ = tab.moves(WIN).press(Action::UsedKeys);
    for dismiss in [close, pour] {
        let mut tab = tab();
        assert!(!get_game(tab.launch(BOARD)).shows_keys);
        assert!(get_game(tab.press(Action::BoardKeyReleased)).shows_keys);
        dismiss(&mut tab);
        tab.press(Action::NewBoard);
        assert!(!get_game(tab.press(Action::BoardKeyReleased)).shows_keys);
        assert!(get_game(tab.press(Action::ToggleKeys)).shows_keys);
    }
}
