//! The Help page.

pub mod text;
mod view;

pub use view::HelpPage;
