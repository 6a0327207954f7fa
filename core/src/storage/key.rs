use crate::game::{Day, Mode};
use crate::puzzle::Puzzle;
use std::fmt;

const ROUND: &str = "round:";
const DAMAGED: &str = "damaged:";
const ID: &str = "&round=";
const DAILY: &str = "daily?date=";
const JOURNEY: &str = "&mode=journey";

/// Where a round is stored. Users have these keys stored, so their spelling must not change.
///
/// A board's primary round, the one that it opens on, is stored under `board_key`. Its other rounds
/// add an `id`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct StorageKey {
    pub board_key: String,
    pub id: Option<String>,
}

impl StorageKey {
    pub fn for_board(puzzle: &Puzzle, mode: Mode) -> Self {
        match mode {
            Mode::Standard => Self::primary(format!("play?{puzzle}")),
            Mode::Daily(day) => Self::for_daily(day),
            Mode::Practice => Self::primary(format!("play?{puzzle}&mode=practice")),
            Mode::Journey => Self::primary(format!("play?{puzzle}{JOURNEY}")),
            Mode::Extra(family) => {
                Self::primary(format!("play?{puzzle}{JOURNEY}&like={}", family.name()))
            }
        }
    }

    pub fn for_daily(day: Day) -> Self {
        Self::primary(format!("{DAILY}{day}"))
    }

    pub fn primary(board_key: String) -> Self {
        Self {
            board_key,
            id: None,
        }
    }

    pub fn with_id(&self, id: impl ToString) -> Self {
        Self {
            board_key: self.board_key.clone(),
            id: Some(id.to_string()),
        }
    }

    /// `None` for a key that holds no round.
    pub fn from_round_key(key: &str) -> Option<Self> {
        key.strip_prefix(ROUND).map(Self::from)
    }

    pub fn is_damaged_key(key: &str) -> bool {
        key.starts_with(DAMAGED)
    }

    pub fn is_daily(&self) -> bool {
        self.board_key.starts_with(DAILY)
    }

    pub fn is_level(&self) -> bool {
        self.board_key.ends_with(JOURNEY)
    }

    pub fn to_round_key(&self) -> String {
        format!("{ROUND}{self}")
    }

    /// The key that an unreadable record is moved to.
    pub fn to_damaged_key(&self) -> String {
        format!("{DAMAGED}{self}")
    }
}

/// The key without its prefix, as the `last-round` and other pointer keys store it.
impl fmt::Display for StorageKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.board_key)?;
        match &self.id {
            Some(id) => write!(f, "{ID}{id}"),
            None => Ok(()),
        }
    }
}

/// The inverse of `Display`. Every string is a valid key.
impl From<&str> for StorageKey {
    fn from(text: &str) -> Self {
        match text.split_once(ID) {
            Some((board_key, id)) => Self {
                board_key: board_key.into(),
                id: Some(id.into()),
            },
            None => Self::primary(text.into()),
        }
    }
}
