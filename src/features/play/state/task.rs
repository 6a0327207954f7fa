//! Play's work on the saved data.

use super::action::{Action, Opening, PendingBoard, Surroundings};
use crate::game::{Mode, Round, Rules, Streaks};
use crate::router::PlayParams;
use crate::storage::{Preference, RoundHandle, RoundRepository, SaveOutcome};
use crate::store::{Task, TaskContext};
use crate::worker::BoardRequest;

pub enum PlayTask {
    Resolve(PlayParams),
    Open {
        fresh: Round,
        id: Option<String>,
        purpose: Purpose,
    },
    Save(Round, Box<RoundHandle>),
    Branch(Round),
    /// A new board is about to replace the round with this handle, if one is on screen.
    RecordPreviousRound(Option<Box<RoundHandle>>),
    Prefer(Preference),
    /// A setting that the game changes for itself, which nobody need be told was not saved.
    PreferQuietly(Preference),
    Refresh,
    LoadJourneyStatus(Rules, Box<RoundHandle>),
    CountStreak,
}

/// Why a board is being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Review,
    /// Another tab has changed or erased the round, so nothing is to be written.
    Follow,
    /// Whoever follows a link to practice or a level wants to play it, not to see it solved.
    ReplayPractice,
    /// The board has just been generated, so a finished round on it is not reopened.
    Generated,
}

impl Task<Action> for PlayTask {
    fn run(self, context: TaskContext) -> Option<Action> {
        let repository = context.repository;
        Some(match self {
            Self::Resolve(params) => Action::Resolved(resolve(params, context)),
            Self::Open { fresh, id, purpose } => open(fresh, id, purpose, context),
            Self::Save(round, handle) => save(&round, handle, context),
            Self::Branch(practice) => branch(&practice, context),
            Self::RecordPreviousRound(handle) => {
                repository.record_previous_round(handle.as_deref());
                return None;
            }
            Self::Prefer(preference) => {
                if repository.save_preference(preference) {
                    refreshed(repository)
                } else {
                    Action::SettingNotSaved
                }
            }
            Self::PreferQuietly(preference) => {
                repository.save_preference(preference);
                refreshed(repository)
            }
            Self::Refresh => refreshed(repository),
            Self::LoadJourneyStatus(rules, handle) => {
                Action::JourneyStatusLoaded(repository.load_journey_status(rules, &handle))
            }
            Self::CountStreak => {
                let streaks = Streaks::new(repository.load_daily_results(), context.now.day);
                Action::StreakCounted(streaks.current)
            }
        })
    }
}

fn surroundings(repository: RoundRepository) -> Surroundings {
    Surroundings {
        preferences: repository.load_preferences(),
        previous_round: repository.find_previous_round(),
    }
}

fn refreshed(repository: RoundRepository) -> Action {
    Action::Refreshed(Box::new(surroundings(repository)))
}

fn resolve(params: PlayParams, context: TaskContext) -> PendingBoard {
    let TaskContext {
        repository,
        now,
        seed,
    } = context;
    let resume = |in_progress| {
        let params = match (in_progress, repository.find_untouched_board()) {
            (Some(saved), _) => PlayParams::for_saved_round(&saved),
            (None, Some(puzzle)) => PlayParams::for_round(&puzzle, Mode::Standard, None),
            (None, None) => PlayParams::NewRandom,
        };
        resolve(params, context)
    };
    match params {
        PlayParams::Resume => resume(repository.find_round_to_resume(now.day)),
        PlayParams::ResumeStandard => resume(repository.find_standard_round_to_resume()),
        PlayParams::NewRandom => PendingBoard {
            request: BoardRequest::Random {
                seed,
                difficulty: repository.load_preferences().difficulty,
                recent: repository.load_recent_boards(),
            },
            mode: Mode::Standard,
            id: None,
        },
        PlayParams::NewExtra(family) => PendingBoard {
            request: BoardRequest::Extra {
                seed,
                family,
                recent: repository.load_recent_extras(),
            },
            mode: Mode::Extra(family),
            id: None,
        },
        PlayParams::Daily { day, id } => {
            let day = day.unwrap_or(now.day);
            let counts = day.is_due(now.day) || repository.has_daily_round(day);
            PendingBoard {
                request: BoardRequest::Daily(day),
                mode: if counts {
                    Mode::Daily(day)
                } else {
                    Mode::Practice
                },
                id,
            }
        }
        PlayParams::Board { puzzle, mode, id } => PendingBoard {
            request: BoardRequest::Puzzle(puzzle),
            mode,
            id,
        },
    }
}

fn open(fresh: Round, id: Option<String>, purpose: Purpose, context: TaskContext) -> Action {
    let TaskContext {
        repository, now, ..
    } = context;
    let mut opened = repository.open_round(fresh.clone(), id.as_deref());
    match purpose {
        Purpose::Generated if fresh.rules().is_random => {
            repository.record_generated_board(fresh.puzzle())
        }
        Purpose::Generated => repository.record_generated_extra(fresh.puzzle()),
        _ => {}
    }
    let plays_afresh = match purpose {
        Purpose::Generated => true,
        Purpose::ReplayPractice => !fresh.rules().is_counted && id.is_none(),
        Purpose::Review | Purpose::Follow => false,
    };
    if plays_afresh && opened.round.is_over() {
        opened = repository.begin_round(fresh, now);
    }
    if purpose != Purpose::Follow {
        repository.record_opened(&opened.round, &opened.handle);
    }
    Action::Opened(Box::new(Opening {
        journey_status: repository.load_journey_status(opened.round.rules(), &opened.handle),
        opened,
        surroundings: surroundings(repository),
        now,
    }))
}

fn save(round: &Round, mut handle: Box<RoundHandle>, context: TaskContext) -> Action {
    let TaskContext {
        repository, now, ..
    } = context;
    let outcome = repository.save_round(&mut handle, round, now);
    if matches!(outcome, SaveOutcome::Written | SaveOutcome::Failed) {
        repository.record_opened(round, &handle);
        repository.record_played(&handle);
    }
    Action::Saved(outcome, handle, now)
}

/// Saves another try at a board, beside any earlier one.
fn branch(
    practice: &Round,
    TaskContext {
        repository, now, ..
    }: TaskContext,
) -> Action {
    let earlier = repository.open_round(practice.to_restarted(), None).round;
    let has_displaced = !earlier.is_untouched() && !earlier.is_over();
    let mut handle = repository.begin_round(practice.clone(), now).handle;
    repository.save_round(&mut handle, practice, now);
    let id = handle.explicit_id();
    Action::Branched {
        practice: PlayParams::for_round(practice.puzzle(), practice.mode(), id),
        has_displaced,
    }
}
