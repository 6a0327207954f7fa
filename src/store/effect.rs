use super::{Notice, Reducer};
use crate::game::Sound;
use crate::router::Route;
use crate::storage::Preferences;
use crate::worker::{Message, RequestMessage, ResponseMessage, WorkerError};

/// Converts each response to a request into an action.
pub type ResponseMapper<Action> = Box<dyn Fn(Result<ResponseMessage, WorkerError>) -> Action>;

/// A side effect that a reducer requests. `use_store` runs it.
pub enum Effect<R: Reducer> {
    /// Writes to the live region for screen readers.
    Announce(String),
    PlaySound(Sound),
    /// Applies the theme, motion and sound preferences to the page.
    ApplyPreferences(Preferences),
    Notify(Notice),
    /// Starts the download of an export file with this text. The browser may silently drop it.
    DownloadBackup(String),
    /// Puts `text` on the clipboard and shows `confirmation`, or else shows `text`.
    CopyText {
        text: String,
        confirmation: String,
    },
    /// Tells every tab that the saved data is being erased.
    BroadcastErase,
    /// Navigates to the route. A visit always follows, even if the URL does not change.
    Navigate(Route),
    /// Replaces the URL, with no visit and no history entry. The write may be throttled, so no
    /// action may read the URL back.
    ReplaceUrl(Route),
    /// Focuses `Store::focus_ref` after the next render.
    MoveFocus,
    ScrollToTop,
    /// Cancels this store's pending request, and sends another. Construct it with
    /// [`Effect::send_request`].
    SendRequest(RequestMessage, ResponseMapper<R::Action>),
    CancelRequest,
    /// Dispatches the action after a delay in milliseconds, replacing any scheduled action.
    Schedule(u32, R::Action),
    /// Like `Schedule`, on a separate timer. If motion is off, there is no delay.
    ScheduleAfterAnimation(u32, R::Action),
    RunTask(R::Task),
}

impl<R: Reducer> Effect<R> {
    /// Sends `request` to the worker, and dispatches `to_action` of each response or timeout.
    pub fn send_request<M: Message>(
        request: M,
        to_action: fn(Result<M::Response, WorkerError>) -> R::Action,
    ) -> Self {
        Self::SendRequest(
            request.into_message(),
            Box::new(move |result| to_action(result.map(M::unwrap_response))),
        )
    }
}
