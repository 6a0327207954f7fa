use crate::game::{Day, Family, Mode};
use crate::puzzle::Puzzle;
use crate::storage::SavedRound;

/// The round that a URL opens. An `id` selects one of the rounds saved on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayParams {
    /// The round in progress, or else a new one.
    Resume,
    /// Like `Resume`, among standard rounds only.
    ResumeStandard,
    NewRandom,
    /// A new board like the levels of one chapter.
    NewExtra(Family),
    /// Today's board if `day` is `None`.
    Daily {
        day: Option<Day>,
        id: Option<String>,
    },
    Board {
        puzzle: Puzzle,
        mode: Mode,
        id: Option<String>,
    },
}

impl PlayParams {
    pub fn for_round(puzzle: &Puzzle, mode: Mode, id: Option<String>) -> Self {
        match mode {
            Mode::Daily(day) => Self::Daily { day: Some(day), id },
            _ => Self::Board {
                puzzle: puzzle.clone(),
                mode,
                id,
            },
        }
    }

    pub fn for_saved_round(SavedRound { id, record }: &SavedRound) -> Self {
        Self::for_round(&record.puzzle, record.mode, Some(id.clone()))
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Daily { id, .. } | Self::Board { id, .. } => id.as_deref(),
            Self::Resume | Self::ResumeStandard | Self::NewRandom | Self::NewExtra(_) => None,
        }
    }
}
