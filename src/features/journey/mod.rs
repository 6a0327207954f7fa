//! The journey's map. Its levels are defined in `game::journey`, and played in `features::play`.

mod path;
mod state;
mod text;
mod view;

pub use view::JourneyPage;
