//! Messages about saved rounds.

use crate::storage::RecordError;

pub const AT_RISK: &str = "Safari may delete your rounds after a week without a visit.";
pub const BACKUP_BUTTON_LOCATION: &str = "The button before the jugs saves a backup.";
pub const PRACTICE_KEPT: &str = "Your earlier attempt on this board is listed in Statistics.";

pub fn unreadable(why: RecordError) -> &'static str {
    match why {
        RecordError::Damaged => {
            "The saved round on this board is damaged, so a new round has started."
        }
        RecordError::Newer => {
            "A newer version saved a round on this board, so this round will not be saved."
        }
    }
}
