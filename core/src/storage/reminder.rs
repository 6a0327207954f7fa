//! When to remind a player whose browser may delete the saves.

use super::RoundRepository;
use crate::game::Rules;

/// How many rounds there were when the reminder was last dismissed.
const REMINDED: &str = "reminded";

/// The first reminder is due at this many rounds, or after one daily round.
const FIRST_REMINDER_ROUND_COUNT: usize = 3;
/// A later one is due when the round count has doubled, with the increase clamped to this range.
const MIN_NEW_ROUND_COUNT: usize = 10;
const MAX_NEW_ROUND_COUNT: usize = 100;

impl RoundRepository<'_> {
    /// Whether a backup is due, now that a round with `rules` has ended.
    pub fn is_backup_due(self, rules: Rules) -> bool {
        let round_count = self.list_keys().count();
        match self
            .storage
            .get(REMINDED)
            .and_then(|text| text.parse::<usize>().ok())
        {
            Some(previous_count) => {
                round_count.saturating_sub(previous_count)
                    >= previous_count.clamp(MIN_NEW_ROUND_COUNT, MAX_NEW_ROUND_COUNT)
            }
            None => round_count >= FIRST_REMINDER_ROUND_COUNT || rules.day.is_some(),
        }
    }

    /// The player has dismissed the reminder, with or without a backup.
    pub fn record_reminder_dismissed(self) {
        self.storage
            .set(REMINDED, &self.list_keys().count().to_string());
    }
}
