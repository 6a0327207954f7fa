//! Read-only page data that is computed from storage and one worker response.

use crate::store::{Effect, Reducer, Task, TaskContext};
use crate::worker::{Message, Request, WorkerError};
use std::rc::Rc;

pub trait Load: Clone + 'static {
    type Request: Message;
    const REQUEST: Self::Request;

    fn load(response: Response<Self>, context: TaskContext) -> Self;
}

type Response<T> = <<T as Load>::Request as Request>::Response;

#[derive(Clone, Debug)]
pub enum Loading<T> {
    Waiting,
    TimedOut,
    Ready(Rc<T>),
}

pub enum LoadAction<T: Load> {
    /// Dispatched on mount, and whenever the stored data may have changed.
    Refresh,
    ResponseReceived(Result<Response<T>, WorkerError>),
    Loaded(T),
}

pub struct LoadTask<T: Load>(Response<T>);

impl<T: Load> Reducer for Loading<T> {
    type Action = LoadAction<T>;
    type Task = LoadTask<T>;

    fn reduce(&mut self, action: LoadAction<T>) -> Vec<Effect<Self>> {
        match action {
            LoadAction::Refresh => {
                // Loaded data stays on screen until newer data arrives.
                if let Self::TimedOut = self {
                    *self = Self::Waiting;
                }
                return vec![Effect::send_request(
                    T::REQUEST,
                    LoadAction::ResponseReceived,
                )];
            }
            LoadAction::ResponseReceived(Ok(response)) => {
                return vec![Effect::RunTask(LoadTask(response))];
            }
            LoadAction::ResponseReceived(Err(WorkerError::Timeout)) => *self = Self::TimedOut,
            LoadAction::Loaded(data) => *self = Self::Ready(Rc::new(data)),
        }
        Vec::new()
    }
}

impl<T: Load> Task<LoadAction<T>> for LoadTask<T> {
    fn run(self, context: TaskContext) -> Option<LoadAction<T>> {
        Some(LoadAction::Loaded(T::load(self.0, context)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::stats::Stats;
    use crate::game::journey::Scorecard;
    use crate::testing::Tab;

    fn stalls_waits_and_loads<T: Load>() {
        let mut tab = Tab::new(Loading::<T>::Waiting, &Rc::default());
        tab.dispatch(LoadAction::Refresh);
        tab.time_out_request();
        assert!(matches!(tab.page, Loading::TimedOut));
        tab.dispatch(LoadAction::Refresh);
        assert!(matches!(tab.page, Loading::Waiting));
        tab.finish_request();
        tab.dispatch(LoadAction::Refresh);
        assert!(matches!(tab.page, Loading::Ready(_)));
    }

    #[test]
    fn a_retry_takes_the_warning_down_and_a_refresh_leaves_the_page_up() {
        stalls_waits_and_loads::<Stats>();
        stalls_waits_and_loads::<Scorecard>();
    }
}
