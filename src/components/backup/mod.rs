//! Exports the saved rounds, from Settings or from a warning on another page.

mod button;
mod state;
mod text;

pub use button::ExportButton;
pub use state::{ExportDestination, Exporter};
