//! The interactive board, with its ruler and status bar. These components read a [`BoardState`]
//! from [`BoardContext`] and emit each input as a `Gesture`. They know no feature's actions.

mod backdrop;
mod claims;
mod column;
mod confetti;
mod context;
mod drag;
mod fill_and_empty;
mod jug;
mod key_list;
mod keys;
mod plate;
mod ruler;
mod state;
mod status_bar;
pub mod text;
mod view;
mod zones;

pub use claims::Claims;
pub use context::BoardContext;
pub use key_list::KeyList;
pub use keys::{Command, use_letter_shortcuts};
pub use ruler::{MAX_RULER_LENGTH_PER_ROW, Ruler};
pub use state::BoardState;
pub use status_bar::StatusBar;
pub use view::Board;
