//! Reads and validates an export file: JSON around the same lines that storage holds.

use super::{RecordError, RoundRecord, StorageKey};
use crate::game::{Catalogue, get_daily_board};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::vec;

pub(super) const FORMAT: &str = "water-jugs";
pub(super) const VERSION: u64 = 1;

/// Why an import changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ImportError {
    #[error("the file exceeds Backup::MAX_BYTES")]
    TooLarge,
    #[error("the browser could not read the file")]
    Unreadable,
    #[error("the file is empty")]
    Empty,
    #[error("the JSON ends unexpectedly")]
    Truncated,
    #[error("invalid JSON at line {0}")]
    NotJson(usize),
    #[error("the format field is not {FORMAT:?}")]
    NotAnExport,
    #[error("the version field is greater than {VERSION}")]
    NewerVersion,
    #[error("the version field is missing or invalid")]
    MissingVersion,
    #[error("the rounds field is not an array")]
    MissingRounds,
    #[error("a write failed, so the import was rolled back")]
    StorageFull,
}

/// How many of a file's rounds failed validation, by reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkippedCounts {
    pub damaged: usize,
    /// Written by a later release.
    pub newer: usize,
    /// With an illegal move, or more moves than the budget.
    pub illegal: usize,
    /// Daily rounds whose board is not their date's.
    pub wrong_board: usize,
}

/// The valid rounds of an export file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub(super) boards: Vec<BoardLines>,
    pub skipped: SkippedCounts,
}

/// The rounds of one board, as they are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BoardLines {
    pub board_key: String,
    /// The most moves that a round on this board can have.
    pub move_limit: Option<u32>,
    pub lines: Vec<String>,
}

impl Backup {
    pub const MAX_BYTES: u64 = 20_000_000;
}

/// An export file being checked, a round at a time.
pub struct BackupValidator {
    lines: vec::IntoIter<Value>,
    boards: FxHashMap<String, BoardLines>,
    skipped: SkippedCounts,
    pub round_count: usize,
}

impl BackupValidator {
    /// # Errors
    /// If the text is not an export.
    pub fn new(text: &str) -> Result<Self, ImportError> {
        if text.len() as u64 > Backup::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let mut file = parse_json(&text.replace("&amp;", "&"))?;
        if file["format"] != FORMAT {
            return Err(ImportError::NotAnExport);
        }
        match file["version"].as_f64() {
            Some(version) if version == VERSION as f64 => {}
            Some(version) if version > VERSION as f64 => return Err(ImportError::NewerVersion),
            _ => return Err(ImportError::MissingVersion),
        }
        let Value::Array(lines) = file["rounds"].take() else {
            return Err(ImportError::MissingRounds);
        };
        Ok(Self {
            round_count: lines.len(),
            lines: lines.into_iter(),
            boards: FxHashMap::default(),
            skipped: SkippedCounts::default(),
        })
    }

    pub fn get_checked_count(&self) -> usize {
        self.round_count - self.lines.len()
    }

    /// Validates the next round. Returns the backup once no round remains.
    pub fn advance(&mut self, catalogue: &Catalogue) -> Option<Backup> {
        let Some(line) = self.lines.next() else {
            let boards = self.boards.drain().map(|(_, board)| board).collect();
            return Some(Backup {
                boards,
                skipped: self.skipped,
            });
        };
        match line.as_str().unwrap_or_default().parse::<RoundRecord>() {
            Ok(record) => self.add_record(record, catalogue),
            Err(RecordError::Damaged) => self.skipped.damaged += 1,
            Err(RecordError::Newer) => self.skipped.newer += 1,
        }
        None
    }

    fn add_record(&mut self, mut record: RoundRecord, catalogue: &Catalogue) {
        let Some(summary) = record.summarize(catalogue) else {
            self.skipped.illegal += 1;
            return;
        };
        if let Some(day) = record.rules().day
            && get_daily_board(day, &|jugs| catalogue.get_amount_depths(jugs)).puzzle()
                != record.puzzle
        {
            self.skipped.wrong_board += 1;
            return;
        }
        record.over |= summary.is_won;
        let board_key = StorageKey::for_board(&record.puzzle, record.mode).board_key;
        let board = self
            .boards
            .entry(board_key)
            .or_insert_with_key(|key| BoardLines {
                board_key: key.clone(),
                move_limit: summary.move_limit,
                lines: Vec::new(),
            });
        board.lines.push(record.to_string());
    }
}

/// Parses `text` as it is, or else without the formatting that a message or a note has added.
fn parse_json(text: &str) -> Result<Value, ImportError> {
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    serde_json::from_str(text).or_else(|error| {
        let object = extract_json_object(text).ok_or(ImportError::NotJson(error.line()))?;
        serde_json::from_str(&object).map_err(|object_error| {
            if object_error.is_eof() {
                ImportError::Truncated
            } else {
                ImportError::NotJson(error.line())
            }
        })
    })
}

/// Returns the text between the outermost braces, with straight quotes and with no line wrapping,
/// `>` quoting or invisible characters. A valid export needs none of what this removes.
fn extract_json_object(text: &str) -> Option<String> {
    let text = &text[text.find('{')?..];
    let end = text.rfind('}').map_or(text.len(), |index| index + 1);
    let mut object = text[..end].replace(['“', '”'], "\"");
    object.retain(|character| character.is_ascii_graphic() && character != '>');
    Some(object)
}
