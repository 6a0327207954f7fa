//! The journey's levels and the player's progress through them.
//!
//! A chapter is a sequence of levels about one idea. A level's par is the fewest moves from its
//! start. To add a level, add a line to `journey.txt`; `cargo run --release --example levels`
//! grades the levels, and with `find` lists candidates. A chapter with extras also needs a
//! `Family`, its patterns in `generation/pattern.rs`, and an entry in `router/parameter.rs`.

mod levels;
mod post_round_prompt;
mod progress;
mod scenery;
mod scorecard;
mod status;

pub use levels::{Chapter, Level, Withheld, chapters, find, levels, stars};
pub use post_round_prompt::PostRoundPrompt;
pub use progress::{LevelWin, Progress};
pub use scenery::Scenery;
pub use scorecard::Scorecard;
pub use status::{JourneyStatus, ResumePoint};
