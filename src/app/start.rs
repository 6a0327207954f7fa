use super::root::{App, AppProps};
use crate::platform::{boot, focus, history, repeats, worker_host};
use crate::router::{Arrival, Visit};

/// Starts the page or, in a thread with no window, the worker.
pub fn start() {
    match web_sys::window() {
        Some(_) => start_page(),
        None => worker_host::start_worker(),
    }
}

/// Renders the app in place of the copy that `sitegen` rendered.
fn start_page() {
    // `static/boot.js` shows the user's error message, so that it survives a panic.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
    repeats::guard();
    focus::keep_within(&boot::root());
    boot::report_starting();
    let first_fill = boot::first_fill();
    let arrival = if boot::is_first_visit() {
        Arrival::FirstEver(first_fill)
    } else {
        Arrival::Launch
    };
    let opening = Some(Visit {
        route: history::read_route(),
        arrival,
    });
    let props = AppProps {
        opening,
        first_fill,
    };
    yew::Renderer::<App>::with_root_and_props(boot::root(), props).render();
}
