//! Trunk's `pre_build` and `post_build` hooks.

use water_jugs::sitegen;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("pre-build") => sitegen::write_path_remap_config(),
        Some("post-build") => sitegen::build_site().await,
        _ => Err("Usage: sitegen pre-build | post-build".into()),
    }
}
