//! The components around the board.

mod amounts;
mod calendar;
mod chart;
mod context;
mod difficulty;
mod give_up;
mod layout;
mod notice_area;
mod page;
mod reminder;
mod result;
mod result_button;
mod review;
mod side_panel;
mod sum;
mod top_bar;
mod tray;
mod your_moves;

pub use page::PlayPage;
