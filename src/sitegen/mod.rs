//! The native build steps that Trunk runs. The last one renders the first board and the articles
//! with the app's components, and writes the manifest, the security policy and the
//! service worker.

mod app_page;
mod articles;
mod build;
mod compression;
mod first_paint;
mod hash;
mod listing;
mod manifest;
mod markup;
mod not_found;
mod offline;
mod path_remap;
mod render;
mod site;
mod static_page;
mod theme;

pub use articles::Article;
pub use build::build_site;
pub use path_remap::write_path_remap_config;
