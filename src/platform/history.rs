//! Reads and writes the URL.

use super::events::closest;
use crate::router::{Route, RouteError};
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use js_sys::Date;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ScrollRestoration;
use web_sys::{Event, MouseEvent, Url};

/// Safari throws at 100 `replaceState` calls in 30 s. This limit leaves room for one more call per
/// second.
const BURST: usize = 65;
const BURST_MILLISECONDS: f64 = 30_000.0;

thread_local! {
    /// The address of the page on screen. The browser's can be ahead of it, until the visit comes.
    static VISITED: RefCell<String> = RefCell::default();
    /// When the address was lately renamed.
    static WRITTEN: RefCell<Vec<f64>> = RefCell::default();
    static PUT_OFF: Cell<Option<Timeout>> = Cell::default();
    /// The route of a navigation that did not change the URL.
    static UNWRITTEN_ROUTE: Cell<Option<Route>> = Cell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Parses the URL of the page that is about to be rendered.
pub fn read_route() -> Result<Route, RouteError> {
    PUT_OFF.take();
    VISITED.set(hash());
    UNWRITTEN_ROUTE.take().map_or_else(|| hash().parse(), Ok)
}

/// Navigates to `route`. The browser fires no `hashchange` if the URL already names `route`, or if
/// it rate-limits the change, so the event is then dispatched here.
pub fn navigate(route: &Route) {
    let previous_hash = hash();
    let _ = window().location().set_hash(&route.href());
    if hash() == previous_hash
        && let Ok(event) = Event::new("hashchange")
    {
        UNWRITTEN_ROUTE.set(Some(route.clone()));
        let _ = window().dispatch_event(&event);
    }
}

/// Whether a click follows a link to the address already shown, of which the browser says nothing.
pub fn is_link_to_here(click: &Event) -> bool {
    let opens_elsewhere =
        |click: &MouseEvent| click.ctrl_key() || click.meta_key() || click.shift_key();
    let link = closest(click, "a").and_then(|link| link.get_attribute("href"));
    link == Some(hash()) && !click.dyn_ref().is_some_and(opens_elsewhere)
}

/// Replaces the URL, with no visit and no history entry. After [`BURST`] recent calls, a URL is
/// written only once it has been unchanged for one second.
pub fn replace_url(route: &Route) {
    let href = route.href();
    let now = Date::now();
    let recent = WRITTEN.with_borrow_mut(|written| {
        written.retain(|&then| (now - then).abs() < BURST_MILLISECONDS);
        written.len()
    });
    if recent < BURST {
        PUT_OFF.take();
        write(&href);
    } else {
        PUT_OFF.set(Some(Timeout::new(1_000, move || write(&href))));
    }
}

/// If the player has just left the page, the address is no longer its own to rename.
fn write(href: &str) {
    if VISITED.with_borrow(|visited| *visited == hash() && visited != href) {
        replace_state(href);
        VISITED.set(hash());
        WRITTEN.with_borrow_mut(|written| written.push(Date::now()));
    }
}

fn replace_state(url: &str) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(url));
}

/// Removes the route from the URL, until [`restore_route`].
pub fn hide_route() {
    replace_state(&window().location().pathname().unwrap_or_default());
}

pub fn restore_route() {
    VISITED.with_borrow(|visited| replace_state(visited));
}

/// Returns the absolute URL of `route`, for sharing.
pub fn get_absolute_url(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    Url::new_with_base(&route.href(), &here).map_or(here, |url| url.href())
}

/// Sets whether the browser restores the current entry's scroll position.
pub fn set_scroll_restoration(is_enabled: bool) {
    let mode = if is_enabled {
        ScrollRestoration::Auto
    } else {
        ScrollRestoration::Manual
    };
    let _ = gloo::utils::history().set_scroll_restoration(mode);
}
