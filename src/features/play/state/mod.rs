//! Play's reducer: `opening` resolves a URL to a round, and `playing` applies and saves gestures.

mod action;
pub mod calendar;
mod ending;
mod first_visit;
mod game;
mod notice;
mod opening;
mod page;
mod panels;
mod playing;
mod reduce;
pub mod reminder;
mod result_actions;
mod task;

pub use action::{Action, SidePanel};
pub use first_visit::FirstFill;
pub use game::Game;
pub use notice::GameNotice;
pub use page::{Phase, Play};
pub use result_actions::ResultAction;
