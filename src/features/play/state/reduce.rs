use super::action::Action;
use super::page::{Effects, Play};
use super::task::PlayTask;
use super::{panels, playing};
use crate::game::{Difficulty, Sound};
use crate::router::Route;
use crate::storage::{Preference, RoundHandle, SaveOutcome, Timestamp};
use crate::store::{Effect, Notice, Reducer};

impl Reducer for Play {
    type Action = Action;
    type Task = PlayTask;

    fn reduce(&mut self, action: Action) -> Effects {
        match action {
            Action::Arrive(wanted, arrival) => self.arrive(wanted, arrival),
            Action::Gesture(gesture) => self.with_game(|game| playing::make(game, gesture)),
            Action::GiveUp => self.with_game(playing::give_up),
            Action::PlayOn => self.with_game(playing::play_on),
            Action::Practise(moves) => self.with_game(|game| playing::practise(game, moves)),
            Action::NewBoard => vec![Effect::Navigate(Route::NEW_BOARD)],
            Action::Difficulty(difficulty) => self.choose_difficulty(difficulty),
            Action::Prefer(preference) => prefer(preference),
            Action::UsedKeys => self.with_game(panels::record_key_use),
            Action::BoardKeyReleased => self.with_game(panels::show_keys_if_new),
            Action::ToggleKeys => self.with_game(panels::toggle_keys),
            Action::OpenSidePanel(panel) => {
                self.with_game(|game| panels::open_side_panel(game, panel))
            }
            Action::CloseSidePanel => self.with_game(panels::close_side_panel),
            Action::ShowChapterEnding => self.with_game(panels::show_chapter_ending),
            Action::DismissLoadError => self.with_game(playing::dismiss_load_error),
            Action::Retry => self.retry_open(),

            Action::SavesChanged => self.with_game(playing::catch_up),
            Action::Tick(now) => self.tick(now),
            Action::BoardReceived(result) => self.handle_board_response(result),
            Action::Landed => self.with_game(playing::land),
            Action::ParsReceived(result) => self.with_game(|game| playing::set_pars(game, result)),
            Action::CountStreak => vec![Effect::RunTask(PlayTask::CountStreak)],

            Action::Refreshed(read) => self.with_game(|game| playing::refresh(game, *read)),
            Action::JourneyStatusLoaded(read) => {
                self.with_game(|game| playing::set_journey_status(game, read))
            }
            Action::SettingNotSaved => vec![
                Effect::RunTask(PlayTask::Refresh),
                Effect::Notify(Notice::setting_not_saved()),
            ],
            Action::Resolved(pending_board) => self.wait_for(pending_board),
            Action::Opened(opening) => self.open(*opening),
            Action::Saved(outcome, handle, now) => self.saved(outcome, *handle, now),
            Action::Branched {
                practice,
                has_displaced,
            } => self.go_to_branch(practice, has_displaced),
            Action::StreakCounted(days) => self.with_game(|game| playing::show_streak(game, days)),
        }
    }
}

impl Play {
    fn choose_difficulty(&mut self, difficulty: Difficulty) -> Effects {
        match self.game() {
            Some(game)
                if game.preferences.difficulty != difficulty
                    || game.get_difficulty() != difficulty =>
            {
                let mut effects = prefer(Preference::Difficulty(difficulty));
                effects.push(Effect::Navigate(Route::NEW_BOARD));
                effects
            }
            _ => Vec::new(),
        }
    }

    /// A round that has just been saved may have gained an id, which its address then needs.
    fn saved(&mut self, outcome: SaveOutcome, handle: RoundHandle, now: Timestamp) -> Effects {
        let after_saving = self.with_game(|game| playing::note_saved(game, outcome, handle, now));
        self.today = Some(now.day);
        let mut effects = self.rename();
        effects.extend(after_saving);
        effects
    }
}

/// Turning sound on plays one, so that the player can tell that it works.
fn prefer(preference: Preference) -> Effects {
    let mut effects = vec![Effect::RunTask(PlayTask::Prefer(preference))];
    if preference == Preference::Sound(true) {
        effects.push(Effect::PlaySound(Sound::Tap { from: 0.0, to: 0.5 }));
    }
    effects
}
