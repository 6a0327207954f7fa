use crate::game::journey::JourneyStatus;
use crate::game::{Difficulty, Gesture, Mode};
use crate::router::{Arrival, PlayParams};
use crate::storage::{
    OpenedRound, Preference, Preferences, RoundHandle, SaveOutcome, SavedRound, Timestamp,
};
use crate::worker::{BoardRequest, BoardResponse, Pars, WorkerError};

pub enum Action {
    // From the player.
    Arrive(PlayParams, Arrival),
    Gesture(Gesture),
    /// It takes two presses, so that no single key can end a round.
    GiveUp,
    /// Takes the first of those presses back.
    PlayOn,
    /// Opens the board as practice, from after so many of the round's moves.
    Practise(usize),
    NewBoard,
    Difficulty(Difficulty),
    Prefer(Preference),
    UsedKeys,
    /// A key was released while focus was on the board.
    BoardKeyReleased,
    ToggleKeys,
    OpenSidePanel(SidePanel),
    CloseSidePanel,
    ShowChapterEnding,
    DismissLoadError,
    Retry,

    // From outside.
    /// Another tab or an import may have written something, perhaps this round.
    SavesChanged,
    Tick(Timestamp),
    BoardReceived(Result<BoardResponse, WorkerError>),
    /// The last move's water has landed.
    Landed,
    ParsReceived(Result<Pars, WorkerError>),
    /// A daily round is over, and the frame that shows it has been drawn.
    CountStreak,

    // From tasks.
    Refreshed(Box<Surroundings>),
    JourneyStatusLoaded(JourneyStatus),
    SettingNotSaved,
    Resolved(PendingBoard),
    Opened(Box<Opening>),
    Saved(SaveOutcome, Box<RoundHandle>, Timestamp),
    Branched {
        practice: PlayParams,
        /// Whether it took the place of one in progress.
        has_displaced: bool,
    },
    StreakCounted(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    Review,
    Calendar,
}

/// The board that a URL resolves to, given the stored data and the date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingBoard {
    pub request: BoardRequest,
    pub mode: Mode,
    pub id: Option<String>,
}

pub struct Opening {
    pub opened: OpenedRound,
    pub surroundings: Surroundings,
    pub journey_status: JourneyStatus,
    pub now: Timestamp,
}

/// What Play shows of the saved data, besides its own round.
pub struct Surroundings {
    pub preferences: Preferences,
    pub previous_round: Option<SavedRound>,
}
