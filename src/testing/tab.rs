//! A browser tab without the browser: it runs a page's reducer, and carries out its effects.
//!
//! As in a browser, the worker answers later and in slices, and can answer after a timeout. Before
//! it starts, a small request is answered during the dispatch. A navigation arrives only after the
//! action that started it.

use super::{Memory, day};
use crate::storage::{RoundRepository, Timestamp};
use crate::store::{Effect, Notice, Reducer, ResponseMapper, Task, TaskContext};
use crate::worker::{Job, SliceContext, Tables, WorkerError};
use std::cell::Cell;
use std::rc::Rc;

pub const HOUR: u64 = 3_600_000;

thread_local! {
    static TABLES: Tables = Tables::default();
}

/// A time slice ends after a job has read the clock this many times.
const CLOCK_READS_PER_SLICE: f64 = 100.0;

/// A request that the worker has not finished.
struct PendingRequest<Action> {
    job: Job,
    to_action: ResponseMapper<Action>,
}

pub struct Tab<R: Reducer> {
    pub page: R,
    pub store: Rc<Memory>,
    /// Since the start of 2027.
    pub milliseconds: u64,
    pub address: String,
    pub said: Vec<String>,
    pub notices: Vec<Notice>,
    /// The effects that only a browser can perform, in order.
    pub browser_effects: Vec<Effect<R>>,
    /// If `false`, a small request is answered during the dispatch.
    pub is_worker_started: bool,
    pub later: Option<R::Action>,
    after_motion: Option<R::Action>,
    request: Option<PendingRequest<R::Action>>,
    pub(super) is_navigation_pending: bool,
}

impl<R: Reducer> Tab<R> {
    pub fn new(page: R, store: &Rc<Memory>) -> Self {
        let (address, said, notices) = Default::default();
        Self {
            page,
            store: store.clone(),
            milliseconds: 12 * HOUR,
            address,
            said,
            notices,
            browser_effects: Vec::new(),
            is_worker_started: true,
            later: None,
            after_motion: None,
            request: None,
            is_navigation_pending: false,
        }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp {
            milliseconds: self.milliseconds,
            day: day("2027-01-01").add_days((self.milliseconds / (24 * HOUR)) as i32),
        }
    }

    pub fn context(&self) -> TaskContext<'_> {
        TaskContext {
            repository: RoundRepository::new(&*self.store),
            now: self.now(),
            seed: self.milliseconds,
        }
    }

    pub fn dispatch(&mut self, action: R::Action) {
        self.milliseconds += 1;
        for effect in self.page.reduce(action) {
            match effect {
                Effect::Announce(sentence) => self.said.push(sentence),
                Effect::Notify(notice) => self.notices.push(notice),
                Effect::Navigate(route) => {
                    self.is_navigation_pending = true;
                    self.address = route.to_string();
                }
                Effect::ReplaceUrl(route) => self.address = route.to_string(),
                Effect::Schedule(_, action) => self.later = Some(action),
                Effect::ScheduleAfterAnimation(_, action) => self.after_motion = Some(action),
                Effect::SendRequest(request, to_action)
                    if request.is_small() && !self.is_worker_started =>
                {
                    self.request = None;
                    self.dispatch(to_action(Ok(request.run_to_completion())));
                }
                Effect::SendRequest(request, to_action) => {
                    self.is_worker_started = true;
                    let job = request.into_job();
                    self.request = Some(PendingRequest { job, to_action });
                }
                Effect::CancelRequest => self.request = None,
                Effect::RunTask(task) => {
                    task.run(self.context())
                        .into_iter()
                        .for_each(|action| self.dispatch(action));
                }
                Effect::PlaySound(_)
                | Effect::ApplyPreferences(_)
                | Effect::DownloadBackup(_)
                | Effect::CopyText { .. }
                | Effect::BroadcastErase
                | Effect::MoveFocus
                | Effect::ScrollToTop => self.browser_effects.push(effect),
            }
        }
    }

    /// Runs one time slice of the pending request. Returns `false` if there is none.
    pub fn run_worker_slice(&mut self) -> bool {
        let Some(request) = &mut self.request else {
            return false;
        };
        let read_count = Cell::new(0.0);
        let get_elapsed_fraction =
            &|| read_count.replace(read_count.get() + 1.0) / CLOCK_READS_PER_SLICE;
        let response = TABLES.with(|tables| {
            (request.job)(&SliceContext {
                tables,
                get_elapsed_fraction,
            })
        });
        let is_final = response.is_final();
        let action = (request.to_action)(Ok(response));
        if is_final {
            self.request = None;
        }
        self.dispatch(action);
        true
    }

    /// Lets the worker finish.
    pub fn finish_request(&mut self) {
        while self.run_worker_slice() {}
    }

    /// Reports a timeout. The request stays pending.
    pub fn time_out_request(&mut self) {
        let request = self.request.as_ref().expect("a request is pending");
        self.dispatch((request.to_action)(Err(WorkerError::Timeout)));
    }

    /// Lets time pass until the page has nothing waiting.
    pub fn settle(&mut self) {
        self.finish_request();
        while let Some(action) = self.later.take().or_else(|| self.after_motion.take()) {
            self.dispatch(action);
            self.finish_request();
        }
    }
}
