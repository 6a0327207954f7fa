//! The puzzle form of Solve and the visualizer, with its errors and suggestions.

mod error;
mod field;
mod state;
mod suggestion;
mod suggestion_buttons;
#[cfg(test)]
mod tests;
pub mod text;
mod view;

pub use state::FormState;
pub use suggestion::{Suggestion, suggest_for_impossible, suggest_for_sharing};
pub use suggestion_buttons::{SuggestionButtons, WaterQuestion};
pub use view::{OptionInUse, PuzzleForm};

#[cfg(test)]
pub use suggestion::suggest_water_sources;
