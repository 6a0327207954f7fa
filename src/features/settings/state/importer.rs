//! Importing. It belongs to the whole app, so that leaving Settings stops no import.

use crate::features::settings::text;
use crate::storage::{Backup, Import, ImportError, ImportSummary, RoundRepository, Timestamp};
use crate::store::{Effect, Notice, Reducer, Task, TaskContext};
use crate::worker::{ValidateRequest, ValidateResponse, WorkerError};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Importer {
    #[default]
    Idle,
    /// The worker has the file, and has yet to count its rounds.
    Opening,
    Checking {
        done_count: usize,
        round_count: usize,
    },
    Merging {
        done_count: usize,
        round_count: usize,
    },
    /// An erase at `erase_time` interrupted the merge, which ends in place of its next batch.
    Cancelling { erase_time: u64 },
    /// It keeps the import, since an erase can overlap its last batch.
    Done(ImportSummary, Rc<Import>),
    /// With the reason.
    Failed(String),
}

pub enum ImportAction {
    /// The text of the file chosen, or the text pasted.
    Start(Result<String, ImportError>),
    Validated(Result<ValidateResponse, WorkerError>),
    Paused(Box<Import>),
    Resume(Box<Import>),
    Merged(Result<ImportSummary, ImportError>, Box<Import>),
    /// Some tab erased the saved data at this time, in milliseconds since 1970.
    Erased(u64),
}

pub enum ImportTask {
    Begin(Backup),
    Advance(Box<Import>),
    Cancel(Rc<Import>, u64),
}

impl Importer {
    pub fn is_busy(&self) -> bool {
        matches!(
            self,
            Self::Opening | Self::Checking { .. } | Self::Merging { .. } | Self::Cancelling { .. }
        )
    }

    pub fn sentence(&self) -> String {
        match self {
            Self::Idle => String::new(),
            Self::Opening => text::CHECKING.into(),
            Self::Checking {
                done_count,
                round_count,
            } => text::checking(*done_count, *round_count),
            Self::Merging {
                done_count,
                round_count,
            } => text::importing(*done_count, *round_count),
            Self::Cancelling { .. } => text::IMPORT_CANCELLED.into(),
            Self::Done(summary, _) => text::describe_import(*summary),
            Self::Failed(why) => why.clone(),
        }
    }

    /// Whatever the worker still has to say is no longer wanted.
    fn end(&mut self, end: Self) -> Vec<Effect<Self>> {
        *self = end;
        vec![
            Effect::CancelRequest,
            Effect::Notify(Notice::Toast(self.sentence())),
        ]
    }

    fn handle_erase(&mut self, erase_time: u64) -> Vec<Effect<Self>> {
        match self {
            Self::Opening | Self::Checking { .. } => {
                return self.end(Self::Failed(text::IMPORT_CANCELLED.into()));
            }
            Self::Merging { .. } | Self::Cancelling { .. } => {
                *self = Self::Cancelling { erase_time }
            }
            Self::Done(_, import) => {
                let task = ImportTask::Cancel(import.clone(), erase_time);
                *self = Self::Idle;
                return vec![Effect::RunTask(task)];
            }
            Self::Idle | Self::Failed(_) => *self = Self::Idle,
        }
        Vec::new()
    }

    fn handle_validation(
        &mut self,
        result: Result<ValidateResponse, WorkerError>,
    ) -> Vec<Effect<Self>> {
        match result {
            Ok(ValidateResponse::Progress {
                checked_count,
                round_count,
            }) => {
                *self = Self::Checking {
                    done_count: checked_count,
                    round_count,
                };
                Vec::new()
            }
            Ok(ValidateResponse::Done(Ok(backup))) => {
                vec![Effect::RunTask(ImportTask::Begin(backup))]
            }
            Ok(ValidateResponse::Done(Err(error))) => self.fail(&error),
            Err(WorkerError::Timeout) => self.end(Self::Failed(text::NOT_CHECKED.into())),
        }
    }

    fn fail(&mut self, error: &ImportError) -> Vec<Effect<Self>> {
        self.end(Self::Failed(text::describe_import_error(error)))
    }
}

impl Reducer for Importer {
    type Action = ImportAction;
    type Task = ImportTask;

    fn reduce(&mut self, action: ImportAction) -> Vec<Effect<Self>> {
        match action {
            ImportAction::Start(_) if self.is_busy() => vec![Effect::Announce(self.sentence())],
            ImportAction::Start(Ok(text)) => {
                *self = Self::Opening;
                vec![
                    Effect::Announce(text::IMPORT_BEGUN.into()),
                    Effect::send_request(
                        ValidateRequest {
                            file_text: text.into(),
                        },
                        ImportAction::Validated,
                    ),
                ]
            }
            ImportAction::Validated(result) => self.handle_validation(result),
            ImportAction::Paused(import) => {
                *self = Self::Merging {
                    done_count: import.get_merged_count(),
                    round_count: import.round_count,
                };
                vec![Effect::Schedule(0, ImportAction::Resume(import))]
            }
            ImportAction::Resume(import) => match *self {
                Self::Cancelling { erase_time } => {
                    let mut effects = vec![Effect::RunTask(ImportTask::Cancel(
                        import.into(),
                        erase_time,
                    ))];
                    effects.extend(self.end(Self::Failed(text::IMPORT_CANCELLED.into())));
                    effects
                }
                _ => vec![Effect::RunTask(ImportTask::Advance(import))],
            },
            ImportAction::Erased(erase_time) => self.handle_erase(erase_time),
            ImportAction::Merged(Ok(summary), import) => {
                self.end(Self::Done(summary, import.into()))
            }
            ImportAction::Start(Err(error)) | ImportAction::Merged(Err(error), _) => {
                self.fail(&error)
            }
        }
    }
}

impl Task<ImportAction> for ImportTask {
    fn run(
        self,
        TaskContext {
            repository, now, ..
        }: TaskContext,
    ) -> Option<ImportAction> {
        match self {
            Self::Begin(backup) => Some(advance(
                Box::new(Import::new(repository, backup)),
                repository,
                now,
            )),
            Self::Advance(import) => Some(advance(import, repository, now)),
            Self::Cancel(import, erase_time) => {
                import.cancel(repository, erase_time);
                None
            }
        }
    }
}

fn advance(mut import: Box<Import>, repository: RoundRepository, now: Timestamp) -> ImportAction {
    match import.advance(repository, now.milliseconds) {
        Some(outcome) => ImportAction::Merged(outcome, import),
        None => ImportAction::Paused(import),
    }
}
