//! A month of daily boards, with their results.

use crate::game::{DailyResults, Day, DayResult};
use crate::store::{Effect, Reducer, Task, TaskContext};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// The first of the month.
    pub month: Day,
    results: DailyResults,
}

#[derive(Clone)]
pub enum Action {
    /// On arrival, and whenever the saves may have changed.
    Refresh,
    Earlier,
    Later,
    Read(Calendar),
}

/// With the first of the month.
pub struct ReadMonth(Day);

impl Calendar {
    /// The month that a day is in, not yet read.
    pub fn new(day: Day) -> Self {
        Self {
            month: day.month_start(),
            results: DailyResults::default(),
        }
    }

    pub fn days(&self) -> impl Iterator<Item = Day> {
        (0..31)
            .map(|days| self.month.add_days(days))
            .filter(|day| day.month_start() == self.month)
    }

    pub fn result(&self, day: Day) -> Option<DayResult> {
        self.results.get(&day).copied()
    }
}

impl Reducer for Calendar {
    type Action = Action;
    type Task = ReadMonth;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        let day = match action {
            Action::Refresh => self.month,
            Action::Earlier => self.month.add_days(-1),
            Action::Later => self.month.add_days(31),
            Action::Read(calendar) => {
                *self = calendar;
                return Vec::new();
            }
        };
        vec![Effect::RunTask(ReadMonth(day.month_start()))]
    }
}

impl Task<Action> for ReadMonth {
    fn run(self, TaskContext { repository, .. }: TaskContext) -> Option<Action> {
        Some(Action::Read(Calendar {
            month: self.0,
            results: repository.load_daily_results(),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::play::state;
    use crate::testing::{Memory, Tab, day};
    use std::rc::Rc;

    #[test]
    fn the_calendar_has_each_months_results() {
        let store = Rc::<Memory>::default();
        let mut play = Tab::play(&store);
        play.launch("daily").win();
        play.go("daily?date=2026-12-31")
            .press(state::Action::GiveUp)
            .press(state::Action::GiveUp);

        let mut tab = Tab::new(Calendar::new(day("2027-01-20")), &store);
        tab.dispatch(Action::Refresh);
        assert!(
            tab.page
                .result(day("2027-01-01"))
                .is_some_and(|result| !result.is_lost)
        );
        assert_eq!(tab.page.result(day("2027-01-02")), None);
        tab.dispatch(Action::Earlier);
        assert!(
            tab.page
                .result(day("2026-12-31"))
                .is_some_and(|result| result.is_lost)
        );
        tab.dispatch(Action::Later);
        tab.dispatch(Action::Later);
        assert_eq!(tab.page.month, day("2027-02-01"));
        assert_eq!(tab.page.days().count(), 28);
    }
}
