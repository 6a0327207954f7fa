//! Fixtures and helpers for the unit tests.

mod form_tabs;
mod oracle;
mod play_tab;
mod property;
mod puzzles;
mod rounds;
mod searches;
mod storage;
mod strategies;
mod tab;
mod urls;

pub use form_tabs::{open_visualizer, solving, type_in};
pub use oracle::{
    assert_table_is_right, checked_length, fewest, least_cost, plain_search, replays,
};
pub use property::{check_property, sample_values};
pub use puzzles::{build_list, list, puzzle, solved};
pub use rounds::{BOARD, CATALOGUE, WIN, day, make, played, session};
pub use searches::{get_path_length, list_searches, run_search, run_url};
pub use storage::{Memory, build_backup, checked, exported, import};
pub use strategies::{generate_mangled_text, generate_puzzle, generate_tiny_puzzle, scale_index};
pub use tab::{HOUR, Tab};
pub use urls::{DOCUMENTED, parse_route};
