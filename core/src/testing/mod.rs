//! Fixtures and helpers for the unit tests of both crates.

#![allow(
    dead_code,
    unused_imports,
    reason = "each crate's tests use only some of the helpers"
)]

mod oracle;
mod property;
mod puzzles;
mod rounds;
mod searches;
mod storage;
mod strategies;
mod urls;

pub use oracle::{
    assert_table_is_right, checked_length, fewest, least_cost, plain_search, replays,
};
pub use property::{check_property, sample_values};
pub use puzzles::{build_list, list, puzzle, solved};
pub use rounds::{BOARD, CATALOGUE, WIN, day, gestures, make, played, session};
pub use searches::{get_path_length, list_searches, run_query, run_search};
pub use storage::{Memory, build_backup, checked, exported, import};
pub use strategies::{generate_mangled_text, generate_puzzle, generate_tiny_puzzle, scale_index};
pub use urls::{DOCUMENTED, parse_route};
