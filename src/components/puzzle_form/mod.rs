//! The puzzle form of Solve, the visualizer and the worksheet, with its errors and suggestions.

mod binding;
mod error;
mod field;
mod main_fields;
mod options;
mod riddle;
mod state;
mod suggestion;
mod suggestion_buttons;
#[cfg(test)]
mod tests;
pub mod text;
mod view;
mod water_source;

pub use options::OptionInUse;
pub use state::{FormEdit, FormState, WaterSource};
pub use suggestion::{Suggestion, suggest_for_impossible};
pub use suggestion_buttons::{SuggestionButtons, WaterQuestion};
pub use view::PuzzleForm;

#[cfg(test)]
pub use suggestion::suggest_water_sources;
