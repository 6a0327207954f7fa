//! Fixtures and helpers for the unit tests.

// A Cargo feature for these would compile both crates again for the tests.
#[path = "../../core/src/testing/mod.rs"]
mod core_helpers;
mod form_tabs;
mod play_tab;
mod tab;

pub use core_helpers::*;
pub use form_tabs::{edit_form, open_visualizer, run_url, solving, type_in};
pub use tab::{HOUR, Tab};
