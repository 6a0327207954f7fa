//! The text of the frame around every page.

pub const READY_OFFLINE: &str = "✓ Ready to play offline.";
pub const NOT_OFFLINE: &str = "No offline copy could be saved, so this needs a connection for now.";
pub const COPY_BY_HAND: &str =
    "This browser would not copy it for you. Here it is, to copy by hand.";

pub fn bookmark(is_mac: bool) -> String {
    format!("Bookmark it with {}.", if is_mac { "⌘D" } else { "Ctrl+D" })
}

pub fn update(can_save: bool) -> &'static str {
    if can_save {
        "A new version is ready. Your round will carry over."
    } else {
        "A new version is ready. Updating will lose your unsaved moves."
    }
}

pub const CANNOT_SAVE: &str =
    "This browser cannot save your rounds. Its storage is full or blocked.";
pub const SAVED_AFTER_RETRY: &str = "Storage has room again, and your rounds are now saved.";
pub const ERASED: &str = "Everything has been erased.";
