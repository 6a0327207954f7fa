//! The map page.

mod chapter;
mod level_link;
mod page;

pub use page::JourneyPage;
