//! Solve's components.

mod answer;
mod list;
mod page;
mod solved;
mod steps;

pub use page::SolvePage;
