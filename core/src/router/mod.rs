//! Routes as plain data, parsed with `FromStr` and formatted with `Display`.
//!
//! A URL describes a puzzle, never a seed or a level number, so it stays valid across releases.
//! Parameter names and values are public, and keep their spelling whatever the code calls them.

mod error;
mod format;
mod language;
mod lesson_params;
mod parameter;
mod parse;
mod play_params;
mod repair;
mod route;
mod search_params;
mod solve_params;
#[cfg(test)]
mod tests;
mod visit;
mod visualizer_params;
mod worksheet_params;

pub use error::RouteError;
pub use language::Language;
pub use lesson_params::{LESSON_PART_COUNT, LessonParams};
pub use play_params::PlayParams;
pub use route::Route;
pub use search_params::{ProblemParams, SearchParams};
pub use solve_params::SolveParams;
pub use visit::{Arrival, Visit};
pub use visualizer_params::{SearchView, VisualizerParams};
pub use worksheet_params::{WorksheetPages, WorksheetParams};
