//! Where the site is published, as the build's environment describes it.

use std::error::Error;
use url::{ParseError, Url};

pub struct Site {
    /// The URL of the site's directory, with a trailing slash.
    pub base_url: Url,
    /// Whether the host redirects `/page.html` to `/page`.
    has_clean_urls: bool,
}

impl Site {
    /// Parses the values of `SITE_URL` and `CLEAN_URLS`. Returns `None` if `site_url` is blank.
    pub fn parse(site_url: &str, clean_urls: &str) -> Result<Option<Self>, Box<dyn Error>> {
        let site_url = site_url.trim();
        let has_clean_urls = parse_clean_urls(clean_urls.trim())?;
        match (site_url.is_empty(), has_clean_urls) {
            (true, false) => Ok(None),
            (true, true) => {
                Err("CLEAN_URLS changes only absolute links, so it needs SITE_URL".into())
            }
            (false, _) => Ok(Some(Self {
                base_url: parse_base_url(site_url)?,
                has_clean_urls,
            })),
        }
    }

    /// Returns the URL at which the host serves the page `file_name` without a redirect.
    pub fn get_page_url(&self, file_name: &str) -> Result<Url, ParseError> {
        if self.has_clean_urls {
            self.base_url.join(file_name.trim_end_matches(".html"))
        } else {
            self.base_url.join(file_name)
        }
    }
}

fn parse_clean_urls(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "true" | "1" => Ok(true),
        "no" | "false" | "0" | "" => Ok(false),
        _ => Err(format!("CLEAN_URLS must be yes or no, and is {text}")),
    }
}

fn parse_base_url(text: &str) -> Result<Url, Box<dyn Error>> {
    match Url::parse(text) {
        Ok(mut url) if matches!(url.scheme(), "http" | "https") => {
            let path = url
                .path()
                .trim_end_matches("index.html")
                .trim_end_matches('/');
            url.set_path(&format!("{path}/"));
            Ok(url.join("./")?)
        }
        _ => Err(format!("SITE_URL must be like https://example.org/jugs/, and is {text}").into()),
    }
}
