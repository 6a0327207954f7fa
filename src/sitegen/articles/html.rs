use super::text::article::Article;
use super::view::ArticlePage;
use crate::sitegen::listing;
use crate::sitegen::markup::Markup;
use crate::sitegen::site::Site;
use crate::sitegen::static_page::render_static_page;
use std::error::Error;
use yew::prelude::*;

pub async fn render_page(
    article: Article,
    program_name: &str,
    site: Option<&Site>,
) -> Result<Markup, Box<dyn Error>> {
    let head = listing::render_head(article.cover(), site).await?;
    let mut page = render_static_page(&head, html! { <ArticlePage {article} /> }).await?;
    // The app's components link to a fragment of the current page, which here is not the app.
    page.0 = page.0.replace(r##"href="#/"##, r#"href="./#/"#);
    let prefetch = format!(r#"<link rel="prefetch" href="{program_name}">"#);
    let script = include_str!("../../../static/article.js");
    page.add_before("</body>", &format!("{prefetch}<script>{script}</script>"))?;
    Ok(page)
}
