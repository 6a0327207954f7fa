use gloo::timers::callback::Timeout;
use gloo::utils::document;
use std::cell::Cell;
use web_sys::Element;

/// A screen reader ignores a live region until the page has loaded.
const LOAD_DELAY_MS: u32 = 300;

thread_local! {
    static DEFERRED_ANNOUNCEMENT: Cell<Option<Timeout>> = Cell::default();
}

/// Has a screen reader speak a sentence. The live region is in `index.html`, since one that is
/// added later may go unheard.
pub fn announce(sentence: &str) {
    DEFERRED_ANNOUNCEMENT.take();
    write_to_live_region(sentence);
}

/// Like [`announce`], after [`LOAD_DELAY_MS`]. A later announcement cancels it.
pub fn announce_after_load(sentence: String) {
    let timer = Timeout::new(LOAD_DELAY_MS, move || write_to_live_region(&sentence));
    DEFERRED_ANNOUNCEMENT.set(Some(timer));
}

fn write_to_live_region(sentence: &str) {
    let Some(region) = document().get_element_by_id("speech") else {
        return;
    };
    take_caret_from(&region);
    let mut text = sentence.to_owned();
    // Text that has not changed is not spoken again.
    if region.text_content().as_ref() == Some(&text) {
        text.push('\u{a0}');
    }
    region.set_text_content(Some(&text));
}

/// A screen reader leaves the caret in text that it has read. New text there would move the caret,
/// and so be read a second time.
fn take_caret_from(region: &Element) {
    if let Ok(Some(selection)) = document().get_selection()
        && region.contains(selection.focus_node().as_ref())
    {
        let _ = selection.remove_all_ranges();
    }
}
