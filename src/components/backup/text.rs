use crate::text::count;

pub const CHECK_DOWNLOADS: &str =
    "Look for water-jugs.json in your downloads. If it is not there, copy the backup as text.";
pub const BACKUP_COPIED: &str =
    "The backup is on the clipboard. Paste it into a note or a message to keep it.";

/// Empty if `record_count` is 0.
pub fn describe_unreadable_records(record_count: usize) -> String {
    if record_count == 0 {
        return String::new();
    }
    format!(
        "The backup includes {} that this version cannot open. The rest can be restored.",
        count(record_count as u64, "round")
    )
}
