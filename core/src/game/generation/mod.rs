//! Generates random boards, and extras.
//!
//! An extra is a new puzzle like the levels of one chapter. A [`Family`] is the set of one
//! chapter's extras, and a `Pattern` is one kind of puzzle in a family. An extra names its family
//! in its URL and its record, because the puzzle alone does not determine its rules.

mod board;
mod board_index;
mod extra;
mod family;
mod grade;
mod pattern;
mod random;
#[cfg(test)]
mod tests;

pub use board::{AmountDepths, Board, Catalogue, DEPTHS};
pub use board_index::{count_boards, find_board};
pub use extra::{RECENT_EXTRAS, generate_extra_puzzle};
pub use family::Family;
pub use grade::Grade;
pub use random::{Difficulty, RecentBoards, generate_board};
