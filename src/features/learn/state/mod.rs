//! The reducers of the visualizer, the worksheet, the figures and the exercises. One search is
//! small enough to run on the main thread.

pub mod bug_hunt;

pub mod draft;
pub mod euclid;
pub mod lesson_search;
pub mod manual_play;
pub mod quizzing;
pub mod riddle;
pub mod setup;
pub mod stepping;
pub mod visualizer;
pub mod worksheet;

pub use euclid::{Euclid, FIRST_JUGS};

#[cfg(test)]
pub use visualizer::Visualizer;
