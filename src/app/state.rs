//! What lasts from one page to the next: the notices above them, the preferences that style them,
//! and the retry of failed writes.

use super::text;
use crate::features::play::FirstFill;
use crate::puzzle::Jug;
use crate::storage::Preferences;
use crate::store::{Effect, Notice, Reducer, Task, TaskContext};

/// A toast is shown for this long, plus the time needed to read it.
const TOAST_BASE_MS: u32 = 3_000;
const TOAST_MS_PER_CHARACTER: u32 = 40;

#[derive(Clone, Debug, Default)]
pub struct Shell {
    /// Whether a round exists only in memory.
    pub has_unsaved_rounds: bool,
    pub shows_save_warning: bool,
    pub is_update_dismissed: bool,
    pub toast: Option<String>,
    pub to_copy: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Show(Notice),
    /// This jug was filled on the pre-rendered board, whichever page is open now.
    FirstFillMade(Jug),
    DismissWarning,
    DismissUpdate,
    DismissText,
    Fade,
    /// Another tab may have changed a preference.
    SavesChanged,
    RetryWrites,
    /// Some tab erased the saved data.
    Erased,
    Read(Preferences),
    /// No write is pending any more.
    Flushed,
}

pub enum ShellTask {
    SaveFirstFill(Jug),
    ReadPreferences,
    RetryWrites,
    DiscardWrites,
}

impl Shell {
    fn show(&mut self, notice: Notice) -> Vec<Effect<Self>> {
        match notice {
            Notice::SaveFailed => {
                // A dismissed warning does not return with each further move.
                self.shows_save_warning |= !self.has_unsaved_rounds;
                self.has_unsaved_rounds = true;
                Vec::new()
            }
            Notice::Erased => {
                self.clear_save_warning();
                self.show(Notice::Toast(text::ERASED.into()))
            }
            Notice::Toast(sentence) => {
                let duration = TOAST_BASE_MS + TOAST_MS_PER_CHARACTER * sentence.len() as u32;
                self.toast = Some(sentence.clone());
                vec![
                    Effect::Announce(sentence),
                    Effect::Schedule(duration, Action::Fade),
                ]
            }
            Notice::ManualCopy(text) => {
                self.to_copy = Some(text);
                Vec::new()
            }
        }
    }

    fn clear_save_warning(&mut self) {
        self.has_unsaved_rounds = false;
        self.shows_save_warning = false;
    }
}

impl Reducer for Shell {
    type Action = Action;
    type Task = ShellTask;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Show(notice) => return self.show(notice),
            Action::FirstFillMade(jug) => {
                return vec![Effect::RunTask(ShellTask::SaveFirstFill(jug))];
            }
            Action::DismissWarning => self.shows_save_warning = false,
            Action::DismissUpdate => self.is_update_dismissed = true,
            Action::DismissText => self.to_copy = None,
            Action::Fade => self.toast = None,
            Action::SavesChanged => return vec![Effect::RunTask(ShellTask::ReadPreferences)],
            Action::RetryWrites => return vec![Effect::RunTask(ShellTask::RetryWrites)],
            Action::Erased => {
                self.clear_save_warning();
                return vec![Effect::RunTask(ShellTask::DiscardWrites)];
            }
            Action::Read(preferences) => return vec![Effect::ApplyPreferences(preferences)],
            Action::Flushed if self.has_unsaved_rounds => {
                self.clear_save_warning();
                return self.show(Notice::Toast(text::SAVED_AFTER_RETRY.into()));
            }
            Action::Flushed => {}
        }
        Vec::new()
    }
}

impl Task<Action> for ShellTask {
    fn run(self, context: TaskContext) -> Option<Action> {
        let repository = context.repository;
        match self {
            Self::SaveFirstFill(jug) => {
                FirstFill::of(jug).save(context);
                None
            }
            Self::ReadPreferences => Some(Action::Read(repository.load_preferences())),
            Self::RetryWrites => repository.retry_pending_writes().then_some(Action::Flushed),
            Self::DiscardWrites => {
                repository.discard_pending_writes();
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::text::{ERASED, SAVED_AFTER_RETRY};
    use crate::testing::Tab;
    use std::rc::Rc;

    #[test]
    fn the_warning_is_shown_once_until_a_retry_succeeds() {
        let mut tab = Tab::new(Shell::default(), &Rc::default());
        let report_failure = Action::Show(Notice::SaveFailed);
        tab.dispatch(report_failure.clone());
        assert!(tab.page.shows_save_warning);
        tab.dispatch(Action::DismissWarning);
        tab.dispatch(report_failure.clone());
        assert!(tab.page.has_unsaved_rounds && !tab.page.shows_save_warning);

        tab.dispatch(Action::RetryWrites);
        tab.dispatch(Action::RetryWrites);
        assert_eq!(tab.said, [SAVED_AFTER_RETRY]);
        tab.dispatch(report_failure);
        assert!(tab.page.shows_save_warning);

        tab.dispatch(Action::Show(Notice::Erased));
        tab.dispatch(Action::RetryWrites);
        assert_eq!(tab.said, [SAVED_AFTER_RETRY, ERASED]);
    }
}
