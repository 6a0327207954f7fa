//! The Play page, for random boards, daily boards, journey levels and practice.

mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use state::FirstFill;
pub use view::PlayPage;

#[cfg(test)]
pub use state::{Action, Play};
