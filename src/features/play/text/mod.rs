//! Play's text. The board's own is in `components::board::text`.

pub mod boards;
pub mod coach;
pub mod level;
pub mod prompt;
pub mod review;
pub mod round;
pub mod saves;
