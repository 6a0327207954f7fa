//! The root component, the route switch, and the header, footer and notifications around each page.

mod footer;
mod header;
mod install;
mod manual_copy;
mod notifications;
mod offline;
mod root;
mod start;
mod state;
mod storage_sync;
mod switch;
#[cfg(test)]
mod tests;
mod text;
mod visit;

pub use start::start;

pub(crate) use header::Header;
pub(crate) use root::App;
