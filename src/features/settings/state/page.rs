//! The Settings page.

use crate::storage::{Preference, Preferences};
use crate::store::{Effect, Notice, Reducer, Task, TaskContext};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub preferences: Preferences,
}

#[derive(Clone)]
pub enum Action {
    /// On arrival, and whenever the saves may have changed.
    Refresh,
    Prefer(Preference),
    Erase,
    Read(Preferences),
    NotSaved,
}

pub enum SettingsTask {
    Read,
    Write(Preference),
    Erase,
}

impl Reducer for Settings {
    type Action = Action;
    type Task = SettingsTask;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Refresh => vec![Effect::RunTask(SettingsTask::Read)],
            Action::Prefer(preference) => vec![Effect::RunTask(SettingsTask::Write(preference))],
            Action::Erase => vec![
                Effect::BroadcastErase,
                Effect::RunTask(SettingsTask::Erase),
                Effect::Notify(Notice::Erased),
            ],
            Action::Read(preferences) => {
                self.preferences = preferences;
                vec![Effect::ApplyPreferences(preferences)]
            }
            Action::NotSaved => vec![
                Effect::RunTask(SettingsTask::Read),
                Effect::Notify(Notice::setting_not_saved()),
            ],
        }
    }
}

impl Task<Action> for SettingsTask {
    fn run(self, TaskContext { repository, .. }: TaskContext) -> Option<Action> {
        match self {
            Self::Read => {}
            Self::Write(preference) => {
                if !repository.save_preference(preference) {
                    return Some(Action::NotSaved);
                }
            }
            Self::Erase => repository.erase_all(),
        }
        Some(Action::Read(repository.load_preferences()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Theme;
    use crate::testing::Tab;
    use std::rc::Rc;

    #[test]
    fn a_preference_lasts_until_everything_is_erased() {
        let mut tab = Tab::new(Settings::default(), &Rc::default());
        tab.dispatch(Action::Prefer(Preference::Theme(Theme::Dark)));
        assert_eq!(tab.page.preferences.theme, Theme::Dark);
        tab.dispatch(Action::Erase);
        assert_eq!(tab.page.preferences, Preferences::default());
    }
}
