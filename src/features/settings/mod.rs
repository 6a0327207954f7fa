//! The Settings page. The root component owns its [`Importer`], so an import survives navigation.

mod state;
#[cfg(test)]
mod tests;
pub mod text;
mod view;

pub use state::{ImportAction, Importer};
pub use view::SettingsPage;
