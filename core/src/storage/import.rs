//! Writes a validated backup to storage, in batches, with rollback.

use super::backup::BoardLines;
use super::merge::{MergedRound, merge_rounds};
use super::{
    Backup, ImportError, RecordError, RoundRecord, RoundRepository, SkippedCounts, StorageKey,
};
use crate::puzzle::Move;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;

/// Rounds merged per batch. The page handles input between batches.
const BATCH_SIZE: usize = 200;

/// An upper bound on how long one tab's write takes to become visible in another.
const STORAGE_SYNC_DELAY_MS: u64 = 3_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    pub added_count: usize,
    /// Rounds that were already stored, in the same or a newer state.
    pub known_count: usize,
    pub skipped: SkippedCounts,
}

/// An import, and the writes that it has made.
#[derive(Debug, PartialEq, Eq)]
pub struct Import {
    remaining: Vec<BoardLines>,
    /// The occupied keys that have an id, by board key.
    storage_keys: FxHashMap<String, Vec<StorageKey>>,
    transactions: Vec<Transaction>,
    /// Whether any imported round has a pour, which is what the coach teaches.
    has_pour: bool,
    summary: ImportSummary,
    pub round_count: usize,
}

impl Import {
    pub fn new(repository: RoundRepository, backup: Backup) -> Self {
        let mut storage_keys = FxHashMap::<String, Vec<StorageKey>>::default();
        for storage_key in repository
            .list_keys()
            .filter(|storage_key| storage_key.id.is_some())
        {
            storage_keys
                .entry(storage_key.board_key.clone())
                .or_default()
                .push(storage_key);
        }
        Self {
            round_count: backup.boards.iter().map(|board| board.lines.len()).sum(),
            remaining: backup.boards,
            storage_keys,
            transactions: Vec::new(),
            has_pour: false,
            summary: ImportSummary {
                skipped: backup.skipped,
                ..ImportSummary::default()
            },
        }
    }

    pub fn get_merged_count(&self) -> usize {
        self.summary.added_count + self.summary.known_count
    }

    /// Merges one batch at `now`, in milliseconds since 1970. Returns `None` until the import ends.
    pub fn advance(
        &mut self,
        repository: RoundRepository,
        now: u64,
    ) -> Option<Result<ImportSummary, ImportError>> {
        let batch_end = self.get_merged_count() + BATCH_SIZE;
        while let Some(board) = self.remaining.pop() {
            let transaction = Transaction {
                time: now,
                writes: self.plan_writes(repository, board),
            };
            if !transaction.commit(repository) {
                transaction.roll_back(repository);
                self.roll_back(repository);
                return Some(Err(ImportError::StorageFull));
            }
            self.transactions.push(transaction);
            if self.get_merged_count() >= batch_end {
                return None;
            }
        }
        if self.summary.added_count > 0 {
            repository.set_last_round_to_newest();
        }
        if self.has_pour {
            repository.disable_coach_by_default();
        }
        Some(Ok(self.summary))
    }

    /// Ends the import after an erase at `erase_time`. The erasing tab cannot see the latest
    /// writes, so they are removed here. Earlier keys have been erased, and may be in use again.
    pub fn cancel(&self, repository: RoundRepository, erase_time: u64) {
        let writes = self
            .transactions
            .iter()
            .filter(|transaction| transaction.time + STORAGE_SYNC_DELAY_MS >= erase_time)
            .flat_map(|transaction| &transaction.writes);
        for write in writes.filter(|write| write.is_current(repository)) {
            repository.storage.remove(&write.key);
        }
    }

    /// Returns the writes that merge a board's imported rounds with its local ones.
    fn plan_writes(&mut self, repository: RoundRepository, board: BoardLines) -> Vec<KeyWrite> {
        let imported: Vec<RoundRecord> = board
            .lines
            .iter()
            .filter_map(|line| line.parse::<RoundRecord>().ok())
            .collect();
        let mut moves = imported.iter().flat_map(|record| &record.moves);
        self.has_pour |= moves.any(|mv| matches!(mv, Move::Pour(..)));

        let is_valid = |record: &RoundRecord| {
            let is_on_board = imported
                .first()
                .is_some_and(|first| first.puzzle == record.puzzle);
            is_on_board && record.is_replayable(board.move_limit)
        };
        let board = StorageKey::primary(board.board_key);
        let mut local = self.read_board(repository, &board, is_valid);
        let mut writes = Vec::new();
        for (storage_key, _) in local.iter().filter(|(_, record)| record.is_none()) {
            let text = repository.storage.get(&storage_key.to_round_key());
            writes.push(KeyWrite::new(
                repository,
                storage_key.to_damaged_key(),
                text,
            ));
        }

        let local_records = local.values().flatten().cloned().collect();
        let imported_count = imported.len();
        let merged = merge_rounds(local_records, imported);
        let added_count = merged.iter().filter(|round| round.is_new).count();
        self.summary.added_count += added_count;
        self.summary.known_count += imported_count - added_count;

        let mut assigned = FxHashSet::default();
        for MergedRound { record, .. } in merged {
            let is_free = |storage_key: &StorageKey| {
                !assigned.contains(storage_key)
                    && (local.contains_key(storage_key)
                        || repository.read_record(storage_key).is_none())
            };
            let storage_key = iter::once(board.clone())
                .chain((0..).map(|fork| board.with_id(record.began.to_round_id(fork))))
                .find(is_free)
                .expect("storage is finite");
            if local.remove(&storage_key).flatten().as_ref() != Some(&record) {
                writes.push(KeyWrite::new(
                    repository,
                    storage_key.to_round_key(),
                    Some(record.to_string()),
                ));
            }
            assigned.insert(storage_key);
            // The primary round also opens by its id, so no fork may use that id.
            assigned.insert(board.with_id(record.began.to_round_id(0)));
        }
        // The records left in `local` have been moved, superseded or set aside.
        for storage_key in local.keys() {
            writes.push(KeyWrite::new(repository, storage_key.to_round_key(), None));
        }
        writes
    }

    /// Reads the local rounds of `board`. A damaged or invalid record is `None`, so that it cannot
    /// supersede its copy in the backup. A newer release's record is omitted, and keeps its key.
    fn read_board(
        &mut self,
        repository: RoundRepository,
        board: &StorageKey,
        is_valid: impl Fn(&RoundRecord) -> bool,
    ) -> FxHashMap<StorageKey, Option<RoundRecord>> {
        let mut storage_keys = self
            .storage_keys
            .remove(&board.board_key)
            .unwrap_or_default();
        storage_keys.push(board.clone());
        storage_keys
            .into_iter()
            .filter_map(|storage_key| match repository.read_record(&storage_key)? {
                Err(RecordError::Newer) => None,
                parsed => Some((storage_key, parsed.ok().filter(&is_valid))),
            })
            .collect()
    }

    /// Skips each board that has been played since it was merged, so that no move is lost.
    fn roll_back(&self, repository: RoundRepository) {
        for transaction in self.transactions.iter().rev() {
            if transaction
                .writes
                .iter()
                .all(|write| write.is_current(repository))
            {
                transaction.roll_back(repository);
            }
        }
    }
}

/// The writes for one board.
#[derive(Debug, PartialEq, Eq)]
struct Transaction {
    /// In milliseconds since 1970.
    time: u64,
    writes: Vec<KeyWrite>,
}

impl Transaction {
    /// Returns `false` at the first write that fails.
    fn commit(&self, repository: RoundRepository) -> bool {
        self.writes
            .iter()
            .all(|write| write_key(repository, &write.key, write.after.as_deref()))
    }

    fn roll_back(&self, repository: RoundRepository) {
        for write in self.writes.iter().rev() {
            write_key(repository, &write.key, write.before.as_deref());
        }
    }
}

/// One key's value before and after the import. `None` means that the key is absent.
#[derive(Debug, PartialEq, Eq)]
struct KeyWrite {
    key: String,
    before: Option<String>,
    after: Option<String>,
}

impl KeyWrite {
    fn new(repository: RoundRepository, key: String, after: Option<String>) -> Self {
        Self {
            before: repository.storage.get(&key),
            after,
            key,
        }
    }

    /// Whether the key still has the value that the import wrote.
    fn is_current(&self, repository: RoundRepository) -> bool {
        repository.storage.get(&self.key) == self.after
    }
}

fn write_key(repository: RoundRepository, key: &str, value: Option<&str>) -> bool {
    match value {
        Some(value) => repository.storage.set(key, value),
        None => {
            repository.storage.remove(key);
            true
        }
    }
}
