//! The daily board: dates, the board for each date, and streaks. What a daily round allows is set
//! in `Rules::new`, with the other modes.

mod board;
mod day;
mod streaks;
#[cfg(test)]
mod tests;

pub use board::get_daily_board;
pub use day::Day;
pub use streaks::{DailyResults, DayResult, Streaks};
