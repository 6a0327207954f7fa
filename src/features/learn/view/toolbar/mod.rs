//! The toolbar that selects a search, in the visualizer and on the worksheet page.

mod algorithm_menu;
mod bar;
mod conventions_menu;
mod problem_menu;
mod rule_order;

pub use bar::Toolbar;
