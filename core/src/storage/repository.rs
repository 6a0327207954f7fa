//! Opens and saves rounds. Each round has its own key, so a move rewrites one short record, and
//! corruption or a write from another tab affects no other round.

use super::{KeyValueStore, RecordError, RoundRecord, StorageKey, Timestamp};
use crate::game::{Day, Round};

/// The user's stored data, on top of a [`KeyValueStore`].
#[derive(Clone, Copy)]
pub struct RoundRepository<'a> {
    pub(super) storage: &'a dyn KeyValueStore,
}

/// A stored round, with the `id` that opens it even after its board has a newer round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRound {
    pub id: String,
    pub record: RoundRecord,
}

/// The key of an open round, and the record that this tab last read or wrote there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundHandle {
    pub(super) storage_key: StorageKey,
    saved: Option<RoundRecord>,
}

impl RoundHandle {
    /// Returns the time of the first move, or `None` if the round has not been saved.
    pub fn began(&self) -> Option<Timestamp> {
        self.saved.as_ref().map(|record| record.began)
    }

    /// Returns `None` if the round has not been saved.
    pub fn id(&self) -> Option<String> {
        match &self.storage_key.id {
            Some(id) => Some(id.clone()),
            None => Some(self.began()?.to_round_id(0)),
        }
    }

    /// Returns `None` for the board's primary round, which opens without an id.
    pub fn explicit_id(&self) -> Option<String> {
        self.storage_key.id.clone()
    }
}

#[derive(Clone, Debug)]
pub struct OpenedRound {
    pub round: Round,
    pub handle: RoundHandle,
    /// Why the stored record could not be opened.
    pub error: Option<RecordError>,
}

impl OpenedRound {
    fn new(round: Round, storage_key: StorageKey, saved: Option<RoundRecord>) -> Self {
        Self {
            round,
            handle: RoundHandle { storage_key, saved },
            error: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Unchanged,
    Written,
    Failed,
    /// Another tab has changed or erased the round. Nothing was written, and the caller must reopen
    /// it.
    Conflict,
}

impl<'a> RoundRepository<'a> {
    pub const fn new(storage: &'a dyn KeyValueStore) -> Self {
        Self { storage }
    }

    /// The underlying store, for a feature that has a key of its own.
    pub fn storage(self) -> &'a dyn KeyValueStore {
        self.storage
    }

    pub(super) fn read_record(
        self,
        storage_key: &StorageKey,
    ) -> Option<Result<RoundRecord, RecordError>> {
        let text = self.storage.get(&storage_key.to_round_key())?;
        Some(text.parse::<RoundRecord>())
    }

    /// Returns `None` if the record is absent or unreadable.
    pub(super) fn find_record(self, storage_key: &StorageKey) -> Option<RoundRecord> {
        self.read_record(storage_key)?.ok()
    }

    pub(super) fn find_saved_round(self, storage_key: StorageKey) -> Option<SavedRound> {
        let record = self.find_record(&storage_key)?;
        let id = storage_key
            .id
            .unwrap_or_else(|| record.began.to_round_id(0));
        Some(SavedRound { id, record })
    }

    pub(super) fn list_keys(self) -> impl Iterator<Item = StorageKey> {
        let keys = self.storage.keys();
        keys.into_iter()
            .filter_map(|key| StorageKey::from_round_key(&key))
    }

    /// Returns every readable round.
    pub fn list_rounds(self) -> Vec<SavedRound> {
        self.list_keys()
            .filter_map(|storage_key| self.find_saved_round(storage_key))
            .collect()
    }

    pub fn has_daily_round(self, day: Day) -> bool {
        self.read_record(&StorageKey::for_daily(day)).is_some()
    }

    /// Opens the round with `id` on the board of `new_round`, or else that board's primary round.
    /// Returns `new_round` if no readable round is stored.
    pub fn open_round(self, new_round: Round, id: Option<&str>) -> OpenedRound {
        let primary = StorageKey::for_board(new_round.puzzle(), new_round.mode());
        let storage_key = match id.map(|id| primary.with_id(id)) {
            Some(named) if self.read_record(&named).is_some() => named,
            _ => primary,
        };
        let error = match self.read_record(&storage_key) {
            None => None,
            Some(Err(error)) => Some(error),
            Some(Ok(record)) => match record.to_round(new_round.analyzed_puzzle().clone()) {
                Some(round) => return OpenedRound::new(round, storage_key, Some(record)),
                None => Some(RecordError::Damaged),
            },
        };
        if error == Some(RecordError::Damaged) {
            self.rename(&storage_key.to_round_key(), &storage_key.to_damaged_key());
            // The key is freed for the new round even if the copy could not be written.
            self.storage.remove(&storage_key.to_round_key());
        }
        OpenedRound {
            error,
            ..OpenedRound::new(new_round, storage_key, None)
        }
    }

    /// Allocates a key for a new round on a board. The current primary round moves to a key with
    /// its id. If storage is full, it stays, and the new round gets an id instead.
    pub fn begin_round(self, round: Round, now: Timestamp) -> OpenedRound {
        let mut storage_key = StorageKey::for_board(round.puzzle(), round.mode());
        if let Some(record) = self.find_record(&storage_key) {
            self.rename(
                &storage_key.to_round_key(),
                &self
                    .find_free_key(&storage_key, record.began, 0)
                    .to_round_key(),
            );
        }
        if self.read_record(&storage_key).is_some() {
            storage_key = self.find_free_key(
                &storage_key,
                self.find_unused_timestamp(&storage_key, now),
                0,
            );
        }
        OpenedRound::new(round, storage_key, None)
    }

    /// Writes `round` if it has changed in this tab and not in another.
    pub fn save_round(
        self,
        handle: &mut RoundHandle,
        round: &Round,
        now: Timestamp,
    ) -> SaveOutcome {
        // A pending write hides the persisted record, and with it any change by another tab.
        self.retry_pending_writes();
        match self.read_record(&handle.storage_key) {
            Some(Err(RecordError::Newer)) => return SaveOutcome::Unchanged,
            Some(Ok(stored)) if Some(&stored) != handle.saved.as_ref() => {
                return SaveOutcome::Conflict;
            }
            None if handle.saved.is_some() => return SaveOutcome::Conflict,
            _ => {}
        }
        let mut record = match &handle.saved {
            Some(saved) if round.is_over() || !saved.over => RoundRecord {
                modified: saved.modified,
                ..RoundRecord::from_round(round, saved.began)
            },
            // Undoing a finished practice round starts a new one, so that the result is kept.
            _ => {
                RoundRecord::from_round(round, self.find_unused_timestamp(&handle.storage_key, now))
            }
        };
        let is_unchanged = match &handle.saved {
            Some(saved) => *saved == record,
            None => round.is_untouched(),
        };
        if is_unchanged {
            return SaveOutcome::Unchanged;
        }
        // The previous state may come from a device whose clock is ahead of this one's.
        let earliest = record.modified.map_or(0, |time| time.saturating_add(1));
        record.modified = Some(now.milliseconds.max(earliest));
        let is_stored = self
            .storage
            .set(&handle.storage_key.to_round_key(), &record.to_string());
        handle.saved = Some(record);
        if is_stored {
            SaveOutcome::Written
        } else {
            SaveOutcome::Failed
        }
    }

    /// Returns the first free key from `first_fork` on for a round that began at `began`. Forks
    /// are copies of one round that were continued differently.
    pub(super) fn find_free_key(
        self,
        primary_key: &StorageKey,
        began: Timestamp,
        first_fork: u32,
    ) -> StorageKey {
        (first_fork..)
            .map(|fork| primary_key.with_id(began.to_round_id(fork)))
            .find(|storage_key| self.read_record(storage_key).is_none())
            .expect("storage is finite")
    }

    /// Increments `now` until no other round on the board has it, since a clock can stop or go
    /// back.
    fn find_unused_timestamp(self, storage_key: &StorageKey, mut now: Timestamp) -> Timestamp {
        let began_at =
            |storage_key: &StorageKey| self.find_record(storage_key).map(|record| record.began);
        let primary = began_at(&StorageKey::primary(storage_key.board_key.clone()));
        while primary == Some(now)
            || began_at(&storage_key.with_id(now.to_round_id(0))) == Some(now)
        {
            now.milliseconds += 1;
        }
        now
    }

    /// If the write to `to` fails, `from` is kept.
    fn rename(self, from: &str, to: &str) {
        let Some(text) = self.storage.get(from) else {
            return;
        };
        if self.storage.set(to, &text) {
            self.storage.remove(from);
        } else {
            self.storage.remove(to);
        }
    }

    pub fn erase_all(self) {
        for key in self.storage.keys() {
            self.storage.remove(&key);
        }
    }
}
