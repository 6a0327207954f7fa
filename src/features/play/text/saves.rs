//! Messages about saved rounds.

use crate::storage::RecordError;

pub const AT_RISK: &str = "Safari may delete your rounds after a week without a visit.";
pub const BACKUP_FOLLOWS_JUGS: &str = "The button after the jugs saves a backup.";
pub const CONFIRM_DOWNLOAD: &str = "If the file did not download, copy the backup as text.";
pub const PRACTICE_KEPT: &str = "Your earlier attempt on this board is listed in Statistics.";

pub fn unreadable(why: RecordError) -> &'static str {
    match why {
        RecordError::Damaged => {
            "The saved round on this board is damaged, so a new round has started."
        }
        RecordError::Newer => {
            "A newer version saved a round on this board. It is unchanged, and this round will \
             not be saved."
        }
    }
}
