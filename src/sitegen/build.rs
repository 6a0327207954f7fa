//! Trunk's last build step: turns the staged files into a release that any static host can serve.

use super::app_page::{self, Program};
use super::articles::text::article::Article;
use super::markup::Markup;
use super::offline::{self, Release};
use super::site::Site;
use super::{articles, hash, listing, manifest, not_found, redaction};
use std::error::Error;
use std::fs;
use std::path::Path;

/// If `is_release` is set, this also writes the precompressed copies.
pub async fn build_site(
    staging_directory: &Path,
    site: Option<&Site>,
    is_release: bool,
) -> Result<(), Box<dyn Error>> {
    let app = Markup(String::from_utf8(take_file(
        &staging_directory.join("index.html"),
    )?)?);
    // Trunk adds its reloading script only while it is serving a developer.
    let is_developing = app.0.contains("__TRUNK_ADDRESS__");

    let mut wasm = take_file(&staging_directory.join("app_bg.wasm"))?;
    redaction::redact_directories(&mut wasm, &redaction::list_private_directories()?);
    let program = Program {
        file_name: format!("app-{}.wasm", hash::name_for(&wasm)),
        byte_count: wasm.len(),
        integrity: hash::integrity(&wasm),
        bindings: String::from_utf8(take_file(&staging_directory.join("app.js"))?)?,
    };
    let wasm_path = staging_directory.join(&program.file_name);
    fs::write(&wasm_path, &wasm)?;
    fs::write(
        staging_directory.join("manifest.webmanifest"),
        manifest::text(),
    )?;

    let app = app_page::complete_page(app, &program, site).await?;
    let mut pages = vec![("index.html", app)];
    for article in Article::all() {
        let page = articles::render_page(article, &program.file_name, site).await?;
        pages.push((article.cover().file, page));
    }
    let page_text: String = pages.iter().map(|(_, page)| page.0.as_str()).collect();
    let release = Release::new(staging_directory, &page_text)?;
    // The service worker finds this in a complete page of its release, whatever a host has added.
    let version_tag = format!(r#"<data hidden value="{}"></data>"#, release.version);
    let mut compressible_paths = vec![wasm_path];
    for (file_name, mut page) in pages {
        if !is_developing {
            page.add_policy()?;
        }
        page.add_before("</body>", &version_tag)?;
        let path = staging_directory.join(file_name);
        fs::write(&path, page.0)?;
        compressible_paths.push(path);
    }

    // `release` has already listed the directory, so the following files are not cached.
    let service_worker = if is_developing {
        offline::IDLE_WORKER.into()
    } else {
        release.format_worker(&program.file_name)
    };
    fs::write(staging_directory.join("sw.js"), service_worker)?;
    // It has no version tag, so it is never cached in place of a page that the host lacks.
    let mut not_found_page = not_found::render_page(site).await?;
    not_found_page.add_policy()?;
    fs::write(staging_directory.join("404.html"), not_found_page.0)?;
    if is_release {
        for path in compressible_paths {
            water_jugs_precompress::write_compressed_copies(&path)?;
        }
    }
    if let Some(site) = site {
        fs::write(
            staging_directory.join("sitemap.xml"),
            listing::render_sitemap(site).await?,
        )?;
    }
    Ok(())
}

/// Reads the file at `path`, and deletes it.
fn take_file(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let bytes = fs::read(path)?;
    fs::remove_file(path)?;
    Ok(bytes)
}
