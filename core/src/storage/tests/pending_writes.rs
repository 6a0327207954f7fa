//! Writes that fail while storage is full, and their retry.

use crate::game::Mode;
use crate::storage::{BufferedStorage, KeyValueStore, RoundRepository, SaveOutcome, Timestamp};
use crate::testing::{BOARD, Memory, WIN, day, played};

/// One tab's handle to a store that it shares with other tabs.
struct SharedMemory<'a>(&'a Memory);

impl KeyValueStore for SharedMemory<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.room.get() != Some(0) && self.0.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

fn save_moves(storage: &dyn KeyValueStore, moves: &str, milliseconds: u64) -> SaveOutcome {
    let repository = RoundRepository::new(storage);
    let round = played(BOARD, Mode::Standard, moves).round;
    let now = Timestamp {
        milliseconds,
        day: day("2027-01-02"),
    };
    repository.save_round(
        &mut repository.open_round(round.to_restarted(), None).handle,
        &round,
        now,
    )
}

fn get_move_counts(storage: &dyn KeyValueStore) -> Vec<usize> {
    let rounds = RoundRepository::new(storage).list_rounds();
    rounds
        .iter()
        .map(|saved| saved.record.moves.len())
        .collect()
}

/// Wins in a tab while `store` is full, and then makes room.
fn win_while_full(store: &Memory) -> BufferedStorage<SharedMemory<'_>> {
    let tab = BufferedStorage::new(SharedMemory(store));
    store.room.set(Some(0));
    assert_eq!(save_moves(&tab, WIN, 2), SaveOutcome::Failed);
    assert!(!RoundRepository::new(&tab).retry_pending_writes());
    store.room.set(None);
    tab
}

#[test]
fn a_round_won_while_storage_is_full_is_exported_and_later_written() {
    let store = Memory::default();
    let tab = win_while_full(&store);
    assert!(
        RoundRepository::new(&tab)
            .export()
            .json
            .contains("over=yes")
    );
    assert!(get_move_counts(&store).is_empty());
    assert!(RoundRepository::new(&tab).retry_pending_writes());
    assert_eq!(get_move_counts(&store), [4]);
}

#[test]
fn a_retry_loses_neither_its_own_round_nor_another_tabs() {
    for (other_moves, expected) in [("f3 p31", vec![4]), ("f3 f1", vec![2, 4])] {
        let store = Memory::default();
        save_moves(&store, "f3", 1);
        let tab = win_while_full(&store);
        save_moves(&store, other_moves, 3);
        assert!(RoundRepository::new(&tab).retry_pending_writes());
        assert_eq!(get_move_counts(&store), expected, "{other_moves}");
    }
}

#[test]
fn a_round_is_written_after_storage_is_cleared_to_make_room() {
    let store = Memory::default();
    save_moves(&store, "f3", 1);
    let tab = win_while_full(&store);
    store.items.take();
    assert!(RoundRepository::new(&tab).retry_pending_writes());
    assert_eq!(get_move_counts(&store), [4]);
}

#[test]
fn a_retry_does_not_restore_an_erased_round() {
    let store = Memory::default();
    let tab = win_while_full(&store);
    RoundRepository::new(&tab).discard_pending_writes();
    assert!(RoundRepository::new(&tab).retry_pending_writes());
    assert!(store.keys().is_empty());
}
