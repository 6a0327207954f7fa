//! Writes the export file.

use super::backup::{FORMAT, VERSION};
use super::{RoundRecord, RoundRepository, StorageKey};
use serde::Serialize;

#[derive(Serialize)]
struct ExportFile {
    format: &'static str,
    version: u64,
    rounds: Vec<String>,
}

pub struct Export {
    pub json: String,
    /// How many of its records are damaged or come from a newer release.
    pub unreadable_count: usize,
}

impl RoundRepository<'_> {
    /// Exports every stored record. One that cannot be opened is copied verbatim, since a later
    /// release or the user may be able to recover it.
    pub fn export(self) -> Export {
        let mut rounds = Vec::new();
        let mut unreadable_count = 0;
        for key in self.storage.keys() {
            let is_marked_damaged = StorageKey::is_damaged_key(&key);
            if (is_marked_damaged || StorageKey::from_round_key(&key).is_some())
                && let Some(text) = self.storage.get(&key)
            {
                match text.parse::<RoundRecord>() {
                    Ok(record) if !is_marked_damaged && record.is_replayable(None) => {
                        rounds.push(record.to_string());
                    }
                    _ => {
                        rounds.push(text);
                        unreadable_count += 1;
                    }
                }
            }
        }
        let file = ExportFile {
            format: FORMAT,
            version: VERSION,
            rounds,
        };
        Export {
            json: serde_json::to_string_pretty(&file).expect("strings and a number serialize"),
            unreadable_count,
        }
    }
}
