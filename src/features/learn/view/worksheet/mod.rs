//! The worksheet page: printable sheets and their answer keys.

mod options;
mod page;
mod sheet;

pub use page::WorksheetPage;
