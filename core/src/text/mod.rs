//! Shared formatting of numbers, amounts, moves and puzzles, for the screen and for screen readers.

pub mod app;
mod block;
mod date;
mod format;
pub mod impossibility;
pub mod input;
pub mod journey;
pub mod puzzle;
mod section;
pub mod verdict;

pub use block::Block;
pub use date::{WEEKDAYS, date, month, short_date};
pub use format::{
    amount, capitalised, count, list, moves, number, paragraph, right_or_wrong, sentence, unbroken,
    volume,
};
pub use section::Section;
