//! The text of the lesson and the visualizer.

pub mod code;
pub mod comparison;
pub mod exercises;
pub mod export;
pub mod figures;
pub mod narration;
pub mod parts;
pub mod prediction;
pub mod problems;
pub mod quiz;
pub mod searches;
pub mod toolbar;
pub mod trace;
pub mod visualizer;
pub mod worksheet;
