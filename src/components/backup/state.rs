//! Exports the saved rounds, as a file or as text.

use super::text;
use crate::storage::Export;
use crate::store::{Effect, Notice, Reducer, Task, TaskContext};
use crate::text::paragraph;

#[derive(Clone, Debug, Default)]
pub struct Exporter {
    /// Whether a download has been started. No browser reports whether it succeeded.
    pub has_started_download: bool,
    /// Describes the unreadable records in the last export. Empty if it had none.
    pub warning: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExportDestination {
    File,
    Clipboard,
}

pub enum ExportAction {
    Export(ExportDestination),
    Exported(ExportDestination, Export),
}

pub struct ExportTask(ExportDestination);

impl Reducer for Exporter {
    type Action = ExportAction;
    type Task = ExportTask;

    fn reduce(&mut self, action: ExportAction) -> Vec<Effect<Self>> {
        match action {
            ExportAction::Export(destination) => vec![Effect::RunTask(ExportTask(destination))],
            ExportAction::Exported(destination, export) => self.deliver_export(destination, export),
        }
    }
}

impl Exporter {
    fn deliver_export(
        &mut self,
        destination: ExportDestination,
        export: Export,
    ) -> Vec<Effect<Self>> {
        self.warning = text::describe_unreadable_records(export.unreadable_count);
        let add_warning = |message: &str| paragraph([message.into(), self.warning.clone()]);
        match destination {
            ExportDestination::File => {
                let notice = Notice::Toast(add_warning(text::CHECK_DOWNLOADS));
                self.has_started_download = true;
                vec![Effect::DownloadBackup(export.json), Effect::Notify(notice)]
            }
            ExportDestination::Clipboard => {
                let mut effects = vec![Effect::CopyText {
                    text: export.json,
                    confirmation: add_warning(text::BACKUP_COPIED),
                }];
                // `confirmation` is not shown if the clipboard is unavailable.
                if !self.warning.is_empty() {
                    effects.push(Effect::Notify(Notice::Toast(self.warning.clone())));
                }
                effects
            }
        }
    }
}

impl Task<ExportAction> for ExportTask {
    fn run(self, TaskContext { repository, .. }: TaskContext) -> Option<ExportAction> {
        Some(ExportAction::Exported(self.0, repository.export()))
    }
}
