//! The Statistics page.

mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use view::StatsPage;

#[cfg(test)]
pub use state::Stats;
