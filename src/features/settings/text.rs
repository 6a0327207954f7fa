//! The text of the data card, and the messages of an import.

use crate::storage::{Backup, ImportError, ImportSummary, SkippedCounts};
use crate::text::{count, number, paragraph};

pub const ABOUT: &str = "Your rounds are saved only on this device. To back them up or move \
    them, export a file. Importing a file adds its rounds to those already here.";
pub const ABOUT_TEXT_BACKUP: &str =
    "If this browser cannot download or open files, copy and paste the backup as text.";
pub const ERASE_QUESTION: &str = "Erase everything?";
pub const ERASE_CONSEQUENCE: &str = "Every saved round, statistic and setting on this device \
    will be erased. This cannot be undone.";
pub const IMPORT_BEGUN: &str = "The import has started.";
pub const IMPORT_CANCELLED: &str = "The import was stopped because everything was erased.";
pub const CHECKING: &str = "Checking the file…";
pub const NOT_CHECKED: &str = "The rounds could not be checked in time. \
    Nothing was changed. Import the file again.";

pub fn checking(done_count: usize, round_count: usize) -> String {
    format!(
        "Checking the file: {} of {}.",
        number(done_count as u64),
        count(round_count as u64, "round")
    )
}

pub fn importing(done_count: usize, round_count: usize) -> String {
    format!(
        "Importing: {} of {}.",
        number(done_count as u64),
        count(round_count as u64, "round")
    )
}

pub fn describe_import(summary: ImportSummary) -> String {
    let added = count(summary.added_count as u64, "round");
    let known = match summary.known_count {
        0 => String::new(),
        1 => "1 round was already on this device.".into(),
        known_count => format!(
            "{} rounds were already on this device.",
            number(known_count as u64)
        ),
    };
    paragraph([
        format!("Imported {added}."),
        known,
        describe_skipped(summary.skipped),
    ])
}

/// One sentence for each reason that applies.
fn describe_skipped(skipped: SkippedCounts) -> String {
    let reasons = [
        (skipped.damaged, "with damaged data"),
        (skipped.illegal, "with a move that breaks the rules"),
        (skipped.wrong_board, "played on the wrong daily board"),
        (
            skipped.newer,
            "from a newer version. Update the app, then import again",
        ),
    ];
    let sentences = reasons
        .into_iter()
        .filter(|&(round_count, _)| round_count > 0)
        .map(|(round_count, reason)| {
            format!("Skipped {} {reason}.", count(round_count as u64, "round"))
        });
    paragraph(sentences)
}

pub fn describe_import_error(error: &ImportError) -> String {
    let why = match error {
        ImportError::StorageFull => "This browser's storage is full or blocked".into(),
        ImportError::TooLarge => format!(
            "The file is over {} MB, which is too large for a backup",
            Backup::MAX_BYTES / 1_000_000
        ),
        ImportError::Unreadable => "The file could not be read".into(),
        ImportError::Empty => "The backup is empty".into(),
        ImportError::Truncated => {
            "The backup is cut off before its end. Export or copy it again".into()
        }
        ImportError::NotJson(line) => {
            format!("The backup is damaged at line {line}, or is not a single Water Jugs export")
        }
        ImportError::NotAnExport => "This is not a Water Jugs export".into(),
        ImportError::NewerVersion => {
            "The backup comes from a newer version. Reload this page and press Update".into()
        }
        ImportError::MissingVersion => "The backup has no valid version number".into(),
        ImportError::MissingRounds => "The backup has no list of rounds".into(),
    };
    format!("{why}. Nothing was changed.")
}
