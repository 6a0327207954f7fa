//! The native build step that Trunk runs last. It renders the first board and the articles with the
//! app's components, and writes the manifest, the security policy and the service worker.

mod app_page;
mod articles;
mod build;
mod first_paint;
mod hash;
mod listing;
mod manifest;
mod markup;
mod not_found;
mod offline;
mod redaction;
mod render;
mod site;
mod static_page;
#[cfg(test)]
mod tests;
mod theme;

pub use build::build_site;
pub use site::Site;
