//! The Settings page.

mod data_card;
mod erase_button;
mod page;
mod paste_form;

pub use page::SettingsPage;
