//! The warning, after a round, that this browser may delete the saves.

use crate::features::play::text::saves;
use crate::game::Rules;
use crate::store::{Effect, Reducer, Task, TaskContext};

#[derive(Clone, Debug, Default)]
pub struct Reminder {
    pub is_shown: bool,
}

#[derive(Clone)]
pub enum Action {
    /// A round with these rules has ended, and the browser has not agreed to keep the saves.
    AtRisk(Rules),
    Due,
    Dismiss,
}

pub enum ReminderTask {
    Check(Rules),
    PutOff,
}

impl Reducer for Reminder {
    type Action = Action;
    type Task = ReminderTask;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::AtRisk(rules) => vec![Effect::RunTask(ReminderTask::Check(rules))],
            Action::Due => {
                self.is_shown = true;
                let sentence = format!("{} {}", saves::AT_RISK, saves::BACKUP_BUTTON_LOCATION);
                vec![Effect::Announce(sentence)]
            }
            Action::Dismiss => {
                self.is_shown = false;
                vec![Effect::RunTask(ReminderTask::PutOff)]
            }
        }
    }
}

impl Task<Action> for ReminderTask {
    fn run(self, TaskContext { repository, .. }: TaskContext) -> Option<Action> {
        match self {
            Self::Check(rules) => repository.is_backup_due(rules).then_some(Action::Due),
            Self::PutOff => {
                repository.record_reminder_dismissed();
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Memory, Tab};
    use std::rc::Rc;

    #[test]
    fn a_reminder_that_is_dismissed_does_not_come_straight_back() {
        let store = Rc::<Memory>::default();
        let rules = Tab::play(&store).launch("daily").win().round().rules();
        let mut tab = Tab::new(Reminder::default(), &store);
        tab.dispatch(Action::AtRisk(rules));
        assert!(tab.page.is_shown);
        assert_eq!(tab.said.len(), 1);
        tab.dispatch(Action::Dismiss);
        tab.dispatch(Action::AtRisk(rules));
        assert!(!tab.page.is_shown);
    }
}
