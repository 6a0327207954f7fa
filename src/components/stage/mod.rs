//! Draws and animates jugs, for the board, the replay and the articles. It handles no input.

mod amount;
mod geometry;
mod glass;
mod motion;
mod outline;
mod places;
mod scene;
mod shelf;
mod stream;
#[cfg(test)]
mod tests;
mod tipping;
mod vessel;

pub use amount::Amount;
pub use geometry::Pixels;
pub use places::{JugRefs, Places, use_jug_refs, use_places};
pub use scene::Scene;
pub use shelf::Shelf;
pub use vessel::Vessel;
