//! Retries the writes that failed while storage was full.

use super::backend::PendingWrite;
use super::{RoundRecord, RoundRepository, StorageKey};

impl RoundRepository<'_> {
    /// Returns whether no write remains pending.
    pub fn retry_pending_writes(self) -> bool {
        let mut is_flushed = true;
        for (key, write) in self.storage.take_pending_writes() {
            if let Some(key) = self.choose_key(key, &write) {
                is_flushed &= self.storage.set(&key, &write.value);
            }
        }
        is_flushed
    }

    /// Prevents a retry from restoring what another tab has erased.
    pub fn discard_pending_writes(self) {
        self.storage.take_pending_writes();
    }

    /// Returns the key to store `write` under, or `None` if another tab has made it obsolete. If
    /// neither tab's round supersedes the other, this one gets a new key.
    fn choose_key(self, key: String, write: &PendingWrite) -> Option<String> {
        let current = self.storage.get(&key);
        if current.is_none() || current == write.base {
            return Some(key);
        }
        let storage_key = StorageKey::from_round_key(&key)?;
        let record = write.value.parse::<RoundRecord>().ok()?;
        match self.read_record(&storage_key)? {
            Ok(stored) if stored.supersedes(&record) => None,
            Ok(stored) if record.supersedes(&stored) => Some(key),
            // Fork 0 is the id of the stored round if both have the same `began`.
            _ => Some(
                self.find_free_key(&storage_key, record.began, 1)
                    .to_round_key(),
            ),
        }
    }
}
