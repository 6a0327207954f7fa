//! What search engines and link previews read.

use super::articles::text::article::Article;
use super::articles::text::cover::{self, Cover};
use super::render::render_markup;
use super::site::Site;
use super::theme;
use crate::text::app;
use std::error::Error;
use std::iter;
use url::Url;
use yew::prelude::*;

pub const PREVIEW_IMAGE: &str = "icons/preview.png";

/// All of a page's head that it shares with the others: title, link preview, icons and theme.
pub async fn render_head(cover: &Cover, site: Option<&Site>) -> Result<String, Box<dyn Error>> {
    let canonical = site.map(|site| site.get_page_url(cover.file)).transpose()?;
    let image = match site {
        Some(site) => site.base_url.join(PREVIEW_IMAGE)?.into(),
        None => PREVIEW_IMAGE.to_owned(),
    };
    let tags = html! {
        <>
            <title>{ app::tab_title(cover.title) }</title>
            <meta name="description" content={cover.description} />
            <meta property="og:type" content="website" />
            <meta property="og:site_name" content={app::NAME} />
            <meta property="og:title" content={cover.title} />
            <meta property="og:description" content={cover.description} />
            <meta property="og:image" content={image} />
            <meta property="og:image:alt" content={cover::PREVIEW} />
            <meta name="twitter:card" content="summary_large_image" />
            if let Some(url) = canonical {
                <meta property="og:url" content={url.to_string()} />
                <link rel="canonical" href={url.to_string()} />
            }
            <link rel="icon" href="icons/icon.svg" type="image/svg+xml" />
            <link rel="apple-touch-icon" href="icons/apple-180.png" />
        </>
    };
    Ok(render_markup(tags).await + &theme::head())
}

pub async fn render_sitemap(site: &Site) -> Result<String, Box<dyn Error>> {
    let urls: Vec<Url> = iter::once(&cover::APP)
        .chain(Article::all().map(Article::cover))
        .map(|cover| site.get_page_url(cover.file))
        .collect::<Result<_, _>>()?;
    let list = html! {
        <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
            for url in urls {
                <url>
                    <loc>{ url.to_string() }</loc>
                </url>
            }
        </urlset>
    };
    let list = render_markup(list).await;
    Ok(format!(r#"<?xml version="1.0" encoding="UTF-8"?>{list}"#))
}
