//! The Solve page.

mod state;
#[cfg(test)]
mod tests;
pub mod text;
mod view;

pub use view::SolvePage;

#[cfg(test)]
pub use state::{Action, Edit, Solve};
