//! The service worker, and the list of files that it caches.

use super::articles::text::article::Article;
use super::hash::{integrity, name_for};
use super::listing::PREVIEW_IMAGE;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::Path;

const SCRIPT: &str = include_str!("../../static/sw.js");

/// Replaces the service worker under `trunk serve`.
pub const IDLE_WORKER: &str = include_str!("../../static/sw-off.js");

pub struct Release {
    pub version: String,
    /// The integrity hash of each file that is not a page, by relative URL.
    hashes: BTreeMap<String, String>,
}

impl Release {
    /// Derives the version from the files in `directory`, and from `pages`, which is the text of
    /// the pages that have not been written yet.
    pub fn new(directory: &Path, pages: &str) -> io::Result<Self> {
        let mut hashes = BTreeMap::new();
        hash_files(directory, "", &mut hashes)?;
        // Only other sites show it.
        hashes.remove(PREVIEW_IMAGE);
        let version = name_for(format!("{pages}{hashes:?}{SCRIPT}").as_bytes());
        Ok(Self { version, hashes })
    }

    /// Returns the text of `sw.js`.
    pub fn format_worker(&self, program_name: &str) -> String {
        let articles: Vec<&str> = Article::all().map(|article| article.cover().file).collect();
        let assets: Vec<&String> = self
            .hashes
            .keys()
            .filter(|url| *url != program_name)
            .collect();
        let release = json!({
            "version": self.version,
            "program": { "url": program_name, "integrity": self.hashes[program_name] },
            "articles": articles,
            "assets": assets,
        });
        format!("const RELEASE = {release};\n{SCRIPT}")
    }
}

/// Skips dotfiles, such as `.DS_Store`, which many hosts refuse to serve.
fn hash_files(
    directory: &Path,
    url_prefix: &str,
    hashes: &mut BTreeMap<String, String>,
) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let url = format!("{url_prefix}{name}");
        if entry.file_type()?.is_dir() {
            hash_files(&entry.path(), &format!("{url}/"), hashes)?;
        } else {
            hashes.insert(url, integrity(&fs::read(entry.path())?));
        }
    }
    Ok(())
}
