//! Checks what the build writes for hosts and search engines.

use super::articles::text::article::Article;
use super::{Site, build_site};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const SITE_URL: &str = "https://example.org/water%20jugs/";

struct Build {
    directory: TempDir,
}

impl Build {
    /// Builds the site from the source page, an empty program and a dotfile.
    async fn run(site_url: &str, clean_urls: &str) -> Self {
        let directory = TempDir::new().unwrap();
        let path = directory.path();
        fs::write(path.join("index.html"), include_str!("../../index.html")).unwrap();
        for name in ["app_bg.wasm", "app.js", ".DS_Store"] {
            fs::write(path.join(name), "").unwrap();
        }
        let site = Site::parse(site_url, clean_urls).unwrap();
        build_site(path, site.as_ref(), false).await.unwrap();
        Self { directory }
    }

    fn read_file(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.directory.path().join(name)).unwrap()
    }

    /// Asserts that each article's canonical URL and sitemap entry end in `extension`.
    fn assert_absolute_urls(&self, extension: &str) {
        let articles = Article::all().map(|article| {
            let file_name = article.cover().file;
            (file_name, file_name.replace(".html", extension))
        });
        for (file_name, path) in articles.chain([("index.html", String::new())]) {
            let page = self.read_file(file_name);
            assert!(page.contains(&format!(r#"rel="canonical" href="{SITE_URL}{path}""#)));
            assert!(page.contains(&format!(r#"content="{SITE_URL}icons/preview.png""#)));
            assert!(
                self.read_file("sitemap.xml")
                    .contains(&format!("<loc>{SITE_URL}{path}</loc>"))
            );
        }
    }
}

#[tokio::test]
async fn site_url_gives_a_sitemap_and_absolute_links() {
    let build = Build::run(SITE_URL, "").await;
    build.assert_absolute_urls(".html");
    let expected_link = format!(r#"href="{SITE_URL}""#);
    assert!(build.read_file("404.html").contains(&expected_link));
}

#[test]
fn site_url_is_normalized() {
    for (site_url, expected) in [
        (" https://Example.org/water jugs ", SITE_URL),
        (
            "https://example.org/water%20jugs/index.html#/play",
            SITE_URL,
        ),
        ("https://krüge.example", "https://xn--krge-1ra.example/"),
    ] {
        let site = Site::parse(site_url, "").unwrap().unwrap();
        assert_eq!(site.base_url.as_str(), expected);
    }
}

#[tokio::test]
async fn clean_urls_removes_the_extension_from_absolute_links() {
    Build::run(SITE_URL, " Yes").await.assert_absolute_urls("");
}

#[tokio::test]
async fn without_site_url_nothing_is_absolute() {
    let build = Build::run("", "").await;
    let page = build.read_file("index.html");
    assert!(page.contains(r#"content="icons/preview.png""#));
    assert!(!page.contains("canonical"));
    assert!(!build.directory.path().join("sitemap.xml").exists());
}

#[tokio::test]
async fn the_offline_cache_omits_files_that_no_page_requests() {
    let worker = Build::run(SITE_URL, "").await.read_file("sw.js");
    assert!(worker.contains(r#""assets":["manifest.webmanifest"]"#));
    assert!(!worker.contains("404.html"));
}

#[test]
fn an_invalid_variable_is_an_error() {
    for (site_url, clean_urls, expected) in [
        ("example.org/jugs", "", "SITE_URL must be like"),
        ("", "sometimes", "CLEAN_URLS must be yes or no"),
        ("", "yes", "it needs SITE_URL"),
    ] {
        let error = Site::parse(site_url, clean_urls).err().unwrap();
        assert!(error.to_string().contains(expected), "{error}");
    }
}
