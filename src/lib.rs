//! Water Jugs: a game, a lesson and a solver. `docs/architecture.md` has the layout.
//!
//! Only what the binaries, benchmarks and examples use is public, so that rustc reports dead code.

// `sitegen` is native only, and is the only user of some items. The native build checks them.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub mod app;
mod components;
mod features;
pub mod game;
mod platform;
pub mod puzzle;
mod router;
pub mod search;
#[cfg(not(target_arch = "wasm32"))]
pub mod sitegen;
mod storage;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod worker;
