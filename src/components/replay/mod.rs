//! Plays a path on the jugs, or lists it in a table.

mod playback;
mod player;
mod slider;
mod state;
mod table;
mod text;

pub use playback::{Cue, Playback};
pub use player::{MovePlayer, Player, use_replay};
pub use slider::Slider;
pub use state::{Replay, ReplayAction};
pub use table::MoveTable;
