//! The reducers for preferences and for importing.

mod importer;
pub mod page;

pub use importer::{ImportAction, Importer};
