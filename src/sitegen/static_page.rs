//! A page that is complete without the program.

use super::markup::Markup;
use super::render::{PageRenderer, collapse_whitespace};
use std::error::Error;
use yew::Html;

/// Returns a document that has `head` in its head, and `body` with the styles that it needs.
pub async fn render_static_page(head: &str, body: Html) -> Result<Markup, Box<dyn Error>> {
    let renderer = PageRenderer::new()?;
    let markup = renderer.render_part(body).await;
    let styles = renderer.into_styles()?;
    let base_styles = collapse_whitespace(include_str!("../../static/base.css"));
    let mut page = Markup(include_str!("../../static/page.html").into());
    page.fill("{head}", head)?;
    page.fill("{theme script}", include_str!("../../static/theme.js"))?;
    page.fill("{styles}", &format!("<style>{base_styles}</style>{styles}"))?;
    page.fill("{body}", &markup)?;
    Ok(page)
}
