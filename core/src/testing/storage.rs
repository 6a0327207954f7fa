//! In-memory storage, and backups of it.

use super::rounds::CATALOGUE;
use crate::storage::{
    Backup, BackupValidator, Import, ImportError, ImportSummary, KeyValueStore, RoundRepository,
};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    /// How many keys fit.
    pub room: Cell<Option<usize>>,
}

impl KeyValueStore for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits =
            self.get(key).is_some() || self.room.get().is_none_or(|room| self.keys().len() < room);
        if fits {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

pub fn checked(text: &str) -> Result<Backup, ImportError> {
    let mut check = BackupValidator::new(text)?;
    let backup = std::iter::repeat_with(|| check.advance(&CATALOGUE))
        .flatten()
        .next();
    Ok(backup.unwrap())
}

/// Validates an export file that holds `lines`.
pub fn build_backup(lines: &[String]) -> Backup {
    let file = serde_json::json!({ "format": "water-jugs", "version": 1, "rounds": lines });
    checked(&file.to_string()).unwrap()
}

pub fn exported(store: &Memory) -> Backup {
    checked(&RoundRepository::new(store).export().json).unwrap()
}

pub fn import(store: &Memory, backup: Backup) -> Result<ImportSummary, ImportError> {
    let mut import = Import::new(RoundRepository::new(store), backup);
    std::iter::repeat_with(|| import.advance(RoundRepository::new(store), 0))
        .flatten()
        .next()
        .unwrap()
}
