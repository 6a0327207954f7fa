//! Opening and closing the side panel, the key table and a chapter's ending.

use super::action::SidePanel;
use super::game::Game;
use super::page::Effects;
use super::task::PlayTask;
use crate::storage::Preference;
use crate::store::Effect;

pub fn open_side_panel(game: &mut Game, panel: SidePanel) -> Effects {
    game.side_panel = Some(panel);
    Vec::new()
}

pub fn close_side_panel(game: &mut Game) -> Effects {
    game.side_panel = None;
    vec![Effect::ScrollToTop]
}

pub fn show_chapter_ending(game: &mut Game) -> Effects {
    let Some(ending) = game.get_chapter_ending() else {
        return Vec::new();
    };
    game.shows_chapter_ending = true;
    game.side_panel = None;
    vec![Effect::Announce(ending.to_announcement())]
}

/// Opens the key table for a player who has neither closed it nor poured with the keyboard.
pub fn show_keys_if_new(game: &mut Game) -> Effects {
    game.shows_keys |= game.preferences.legend;
    Vec::new()
}

pub fn toggle_keys(game: &mut Game) -> Effects {
    game.shows_keys = !game.shows_keys;
    stop_showing_keys_automatically(game)
}

/// After a pour by keyboard, later boards do not open the key table. It stays open on this one,
/// because closing it would resize the jugs during the pour.
pub fn record_key_use(game: &mut Game) -> Effects {
    if game.round().has_poured() {
        stop_showing_keys_automatically(game)
    } else {
        Vec::new()
    }
}

fn stop_showing_keys_automatically(game: &Game) -> Effects {
    if game.preferences.legend {
        vec![Effect::RunTask(PlayTask::PreferQuietly(
            Preference::Legend(false),
        ))]
    } else {
        Vec::new()
    }
}
