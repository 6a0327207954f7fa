//! The worker's side of the connection. Jobs run round-robin, one time slice each.

use crate::worker::{Job, RequestId, RequestMessage, ResponseMessage, SliceContext, Tables};
use gloo::timers::callback::Timeout;
use gloo::worker::{HandlerId, Registrable, Worker, WorkerScope};
use js_sys::Date;
use std::collections::VecDeque;

/// How long a job runs before it reports progress and yields to other messages.
const SLICE_DURATION_MS: f64 = 80.0;

/// Makes this thread the worker.
pub fn start_worker() {
    WorkerHost::registrar().register();
}

#[derive(Default)]
pub struct WorkerHost {
    tables: Tables,
    queue: VecDeque<QueuedJob>,
    next_slice_timer: Option<Timeout>,
}

struct QueuedJob {
    client_id: HandlerId,
    request_id: RequestId,
    job: Job,
}

impl WorkerHost {
    fn run_slice(&mut self, scope: &WorkerScope<Self>, mut queued: QueuedJob) {
        let start_time = Date::now();
        let response = (queued.job)(&SliceContext {
            tables: &self.tables,
            get_elapsed_fraction: &|| (Date::now() - start_time) / SLICE_DURATION_MS,
        });
        let is_final = response.is_final();
        scope.respond(queued.client_id, (queued.request_id, response));
        if !is_final {
            self.queue.push_back(queued);
        }
    }

    fn schedule_next_slice(&mut self, scope: &WorkerScope<Self>) {
        let scope = scope.clone();
        self.next_slice_timer = if self.queue.is_empty() {
            None
        } else {
            Some(Timeout::new(0, move || scope.send_message(())))
        };
    }
}

impl Worker for WorkerHost {
    /// Runs the next slice.
    type Message = ();
    /// `None` cancels the request.
    type Input = (RequestId, Option<RequestMessage>);
    type Output = (RequestId, ResponseMessage);

    fn create(_: &WorkerScope<Self>) -> Self {
        Self::default()
    }

    fn received(&mut self, scope: &WorkerScope<Self>, input: Self::Input, client_id: HandlerId) {
        let (request_id, request) = input;
        let create_job = |request: RequestMessage| QueuedJob {
            client_id,
            request_id,
            job: request.into_job(),
        };
        match request {
            None => self.queue.retain(|queued| queued.request_id != request_id),
            // The next message may cancel it, so its first slice is deferred.
            Some(request) if request.is_unbounded() => self.queue.push_back(create_job(request)),
            Some(request) => self.run_slice(scope, create_job(request)),
        }
        self.schedule_next_slice(scope);
    }

    fn update(&mut self, scope: &WorkerScope<Self>, (): ()) {
        if let Some(queued) = self.queue.pop_front() {
            self.run_slice(scope, queued);
        }
        self.schedule_next_slice(scope);
    }
}
