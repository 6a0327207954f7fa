//! Trunk's `post_build` hook.

use std::env;
use std::path::PathBuf;
use water_jugs::sitegen::{Site, build_site};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let site = Site::parse(
        &env::var("SITE_URL").unwrap_or_default(),
        &env::var("CLEAN_URLS").unwrap_or_default(),
    )?;
    let staging_directory = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    build_site(&staging_directory, site.as_ref(), is_release).await
}
