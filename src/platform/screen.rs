//! The size, kind and colours of the screen, and scrolling.

use crate::storage::Preferences;
use gloo::utils::{document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::{NodeRef, TargetCast};

/// Applies the preferences that the whole page's styles depend on.
pub fn apply(preferences: Preferences) {
    let _ = document_element().set_attribute("data-theme", preferences.theme.name());
    set_root_flag("data-still", !preferences.motion);
}

/// Sets or removes the attribute `name` on the root element, for the styles in `static/base.css`.
pub fn set_root_flag(name: &str, is_set: bool) {
    let _ = document_element().toggle_attribute_with_force(name, is_set);
}

pub fn wants_motion() -> bool {
    !document_element().has_attribute("data-still") && !matches("(prefers-reduced-motion: reduce)")
}

/// Takes the reader to a part of the page.
pub fn go_to(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        element.scroll_into_view();
        let _ = element.focus();
    }
}

/// Scrolls the page no further than it takes to show a part of it.
pub fn bring_into_view(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        scroll_to_nearest(&element);
    }
}

/// The same for the marked row of a table, and what goes with it. The styles are given that part's
/// height, as `--cover`, for where it is stuck over the table.
pub fn bring_marked_row_into_view(table: &NodeRef, cover: &NodeRef) -> Option<()> {
    let table = table.cast::<HtmlElement>()?;
    let row = table.query_selector(".marked").ok()??;
    let cover = cover.cast::<HtmlElement>()?;
    let height = format!("{}px", cover.offset_height());
    let _ = table.style().set_property("--cover", &height);
    scroll_to_nearest(&row);
    scroll_to_nearest(&cover);
    Some(())
}

pub fn scroll_to_centre(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        scroll_into_view(&element, ScrollLogicalPosition::Center);
    }
}

fn scroll_to_nearest(element: &Element) {
    scroll_into_view(element, ScrollLogicalPosition::Nearest);
}

fn scroll_into_view(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn is_in_view(node: &NodeRef) -> bool {
    node.cast::<Element>().is_some_and(|element| {
        let bounds = element.get_bounding_client_rect();
        bounds.bottom() > 0.0 && bounds.top() < document_element().client_height().into()
    })
}

/// Scrolls `scroller`, and not the page, unless all its descendants that match `selector` are in
/// view. It centres them if they fit, and otherwise shows the first at the top.
pub fn reveal_matches(scroller: &NodeRef, selector: &str) -> Option<()> {
    let scroller = scroller.cast::<Element>()?;
    let matches = scroller.query_selector_all(selector).ok()?;
    let first: HtmlElement = matches.get(0)?.unchecked_into();
    let last: HtmlElement = matches.get(matches.length() - 1)?.unchecked_into();
    let top = first.offset_top();
    let bottom = last.offset_top() + last.offset_height();
    let height = scroller.client_height();
    if top < scroller.scroll_top() || bottom > scroller.scroll_top() + height {
        scroller.set_scroll_top(top - (height - (bottom - top)).max(0) / 2);
    }
    Some(())
}

/// Centres a point of the content of `scroller`, unless it is already well in view. `x` and `y` are
/// fractions of the content's width and height.
pub fn reveal_point(scroller: &NodeRef, x: f32, y: f32) {
    let Some(scroller) = scroller.cast::<Element>() else {
        return;
    };
    let get_offset = |fraction: f32, content_length: i32, view_length: i32, offset: i32| {
        let centred = (fraction * content_length as f32) as i32 - view_length / 2;
        if (centred - offset).abs() > view_length / 4 {
            centred
        } else {
            offset
        }
    };
    scroller.set_scroll_left(get_offset(
        x,
        scroller.scroll_width(),
        scroller.client_width(),
        scroller.scroll_left(),
    ));
    scroller.set_scroll_top(get_offset(
        y,
        scroller.scroll_height(),
        scroller.client_height(),
        scroller.scroll_top(),
    ));
}

/// Scrolls a box, and not the page, to put something inside it at its top.
pub fn put_at_top(scroller: &NodeRef, item: &NodeRef) {
    if let Some((scroller, item)) = scroller.cast::<Element>().zip(item.cast::<HtmlElement>()) {
        scroller.set_scroll_top(item.offset_top() - 3);
    }
}

/// Tells the styles where the page begins, as `--page-top`: under this element.
pub fn begin_page_under(node: &NodeRef) {
    let root = document_element().unchecked_into::<HtmlElement>();
    if let Some(element) = node.cast::<HtmlElement>() {
        let bottom = element.offset_top() + element.offset_height();
        let _ = root
            .style()
            .set_property("--page-top", &format!("{bottom}px"));
    }
}

/// Leaves the styles to go by the header's height again.
pub fn begin_page_under_header() {
    let root = document_element().unchecked_into::<HtmlElement>();
    let _ = root.style().remove_property("--page-top");
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn matches(media: &str) -> bool {
    window()
        .match_media(media)
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Whether a page's cards stand in one column.
pub fn has_one_column() -> bool {
    !matches("(min-width: 44rem)")
}

/// A screen reader's click can look like a mouse's in every way, except that no pointer is over it.
pub fn is_by_mouse(click: &MouseEvent) -> bool {
    let is_hovered = click.target_unchecked_into::<Element>().matches(":hover") == Ok(true);
    click.detail() > 0 && is_hovered && !matches("(pointer: coarse)")
}
