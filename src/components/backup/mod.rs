//! Exports the saved rounds, from Settings or from a warning on another page.

mod button;
mod notice;
mod state;
mod text;

pub use button::ExportButton;
pub use notice::BackupNotice;
pub use state::{ExportDestination, Exporter};
