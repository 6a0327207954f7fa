//! The rules, searches, storage formats and URLs of Water Jugs. It has no dependency on Yew or on
//! browser APIs. `docs/architecture.md` has the layout.

pub mod game;
pub mod puzzle;
pub mod router;
pub mod search;
pub mod storage;
#[cfg(test)]
mod testing;
pub mod text;
pub mod worker;
