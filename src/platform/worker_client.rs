//! The page's side of the connection to the worker.

use super::boot;
use super::worker_host::WorkerHost;
use crate::worker::{RequestId, RequestMessage, ResponseMessage, WorkerError};
use gloo::timers::callback::Timeout;
use gloo::worker::{Spawnable, WorkerBridge};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use yew::Callback;

/// gloo-worker reports no load or crash error, so a request with no response for this long fails.
/// A long job must therefore report progress between slices.
const WORKER_TIMEOUT_MS: u32 = 4_000;

/// WebAssembly memory never shrinks, so the worker is replaced after a search of more states.
const MAX_RETAINED_STATE_COUNT: usize = 1_000_000;

type ResponseCallback = Callback<Result<ResponseMessage, WorkerError>>;

thread_local! {
    static CLIENT: RefCell<WorkerClient> = RefCell::default();
}

/// The page's one connection to the worker.
#[derive(Default)]
pub struct WorkerClient {
    bridge: Option<WorkerBridge<WorkerHost>>,
    script_url: Option<String>,
    last_request_id: RequestId,
    pending: FxHashMap<RequestId, PendingRequest>,
    watchdog: Option<Timeout>,
    has_timed_out: bool,
    has_large_heap: bool,
}

#[derive(Clone)]
struct PendingRequest {
    request: RequestMessage,
    onresponse: ResponseCallback,
}

/// Cancels its request on drop.
#[must_use]
pub struct RequestHandle(RequestId);

impl Drop for RequestHandle {
    fn drop(&mut self) {
        // The callback may own another handle, so it is dropped after `CLIENT` is released.
        let _cancelled = CLIENT.with_borrow_mut(|client| client.cancel_request(self.0));
    }
}

impl WorkerClient {
    /// Spawns the worker, so that a later request does not wait for it to start.
    pub fn preload_worker() {
        CLIENT.with_borrow_mut(|client| _ = client.get_or_spawn_bridge());
    }

    /// Calls `onresponse` with each response to `request`. Until the worker has been spawned, a small
    /// request is answered during this call, which then returns `None`.
    #[must_use]
    pub fn run_request(
        request: RequestMessage,
        onresponse: ResponseCallback,
    ) -> Option<RequestHandle> {
        if request.is_small() && CLIENT.with_borrow(|client| client.bridge.is_none()) {
            onresponse.emit(Ok(request.run_to_completion()));
            None
        } else {
            Some(Self::send_request(request, onresponse))
        }
    }

    /// After a timeout, this first restarts the worker and resends every pending request.
    fn send_request(request: RequestMessage, onresponse: ResponseCallback) -> RequestHandle {
        CLIENT.with_borrow_mut(|client| {
            if client.has_timed_out {
                client.restart_worker();
            }
            client.last_request_id.0 += 1;
            let request_id = client.last_request_id;
            client
                .get_or_spawn_bridge()
                .send((request_id, Some(request.clone())));
            client.pending.insert(
                request_id,
                PendingRequest {
                    request,
                    onresponse,
                },
            );
            client.reset_watchdog();
            RequestHandle(request_id)
        })
    }

    fn cancel_request(&mut self, request_id: RequestId) -> Option<PendingRequest> {
        let cancelled = self.pending.remove(&request_id);
        if cancelled.is_some() {
            self.get_or_spawn_bridge().send((request_id, None));
        }
        if self.pending.is_empty() {
            self.watchdog = None;
            if self.has_large_heap {
                self.restart_worker();
            }
        }
        cancelled
    }

    fn get_or_spawn_bridge(&mut self) -> &WorkerBridge<WorkerHost> {
        self.bridge.get_or_insert_with(|| {
            WorkerHost::spawner()
                .callback(handle_response)
                .with_loader(true)
                .as_module(false)
                .spawn(self.script_url.get_or_insert_with(boot::create_worker_url))
        })
    }

    fn restart_worker(&mut self) {
        self.bridge = None;
        self.has_timed_out = false;
        self.has_large_heap = false;
        for (request_id, pending) in self.pending.clone() {
            self.get_or_spawn_bridge()
                .send((request_id, Some(pending.request)));
        }
    }

    fn reset_watchdog(&mut self) {
        self.watchdog = if self.pending.is_empty() {
            None
        } else {
            Some(Timeout::new(WORKER_TIMEOUT_MS, handle_timeout))
        };
    }
}

fn handle_timeout() {
    let pending = CLIENT.with_borrow_mut(|client| {
        client.has_timed_out = true;
        client.pending.clone()
    });
    for request in pending.into_values() {
        request.onresponse.emit(Err(WorkerError::Timeout));
    }
}

fn handle_response((request_id, response): (RequestId, ResponseMessage)) {
    let request = CLIENT.with_borrow_mut(|client| {
        client.has_timed_out = false;
        client.has_large_heap |= response.get_state_count() > MAX_RETAINED_STATE_COUNT;
        let request = if response.is_final() {
            client.pending.remove(&request_id)
        } else {
            client.pending.get(&request_id).cloned()
        };
        client.reset_watchdog();
        request
    });
    if let Some(request) = request {
        request.onresponse.emit(Ok(response));
    }
}
