//! Saved rounds and preferences, with export and import. `docs/addresses-and-data.md` specifies the
//! format, and every released version of it must stay readable.

mod backend;
mod backup;
mod export;
mod history;
mod import;
mod key;
mod merge;
mod preferences;
mod record;
mod reminder;
mod repository;
mod resume;
mod retry;
#[cfg(test)]
mod tests;
mod timestamp;

pub use backend::{BufferedStorage, KeyValueStore};
pub use backup::{Backup, BackupValidator, ImportError, SkippedCounts};
pub use export::Export;
pub use history::{compute_daily_results, compute_progress};
pub use import::{Import, ImportSummary};
pub use key::StorageKey;
pub use merge::remove_superseded;
pub use preferences::{Preference, Preferences, Theme};
pub use record::{RecordError, RoundRecord, RoundSummary};
pub use repository::{OpenedRound, RoundHandle, RoundRepository, SaveOutcome, SavedRound};
pub use timestamp::Timestamp;
