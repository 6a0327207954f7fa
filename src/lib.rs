//! Water Jugs: a game, a lesson and a solver. `docs/architecture.md` has the layout.
//!
//! Only what the binaries use is public, so that rustc reports dead code.

// `sitegen` is native only, and is the only user of some items. The native build checks them.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub mod app;
mod components;
mod features;
mod platform;
#[cfg(not(target_arch = "wasm32"))]
pub mod sitegen;
mod store;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use water_jugs_core::{game, puzzle, router, search, storage, text, worker};
