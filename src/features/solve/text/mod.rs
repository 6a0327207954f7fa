//! Solve's text, and the classic puzzles that it offers.

pub mod classics;
pub mod route_text;
pub mod solution;
