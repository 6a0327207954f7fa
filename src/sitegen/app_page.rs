//! Completes `index.html`.

use super::articles::ArticleList;
use super::articles::text::cover;
use super::markup::Markup;
use super::render::PageRenderer;
use super::site::Site;
use super::{first_paint, listing};
use std::error::Error;
use yew::html;

pub struct Program {
    pub file_name: String,
    pub byte_count: usize,
    pub integrity: String,
    /// The script that wasm-bindgen generated.
    pub bindings: String,
}

/// Fills each placeholder in `page`, which is Trunk's output.
pub async fn complete_page(
    mut page: Markup,
    program: &Program,
    site: Option<&Site>,
) -> Result<Markup, Box<dyn Error>> {
    let head = listing::render_head(&cover::APP, site).await?;
    page.fill("<title>Water Jugs</title>", &head)?;
    page.fill("app_bg.wasm", &program.file_name)?;
    page.fill("{program size}", &program.byte_count.to_string())?;
    page.fill("{program hash}", &program.integrity)?;

    let renderer = PageRenderer::new()?;
    for (placeholder, part) in [
        ("{frame}", first_paint::render_frame()),
        ("{first boards}", first_paint::render_first_boards()),
        ("{articles}", html! { <ArticleList /> }),
    ] {
        page.fill(placeholder, &renderer.render_part(part).await)?;
    }
    page.add_before("</head>", &renderer.into_styles()?)?;
    // The bindings come last, so that they do not delay the first paint.
    let bindings = format!(r#"<script id="bindings">{}</script>"#, program.bindings);
    page.add_before("</body>", &bindings)?;
    page.join_scripts();
    Ok(page)
}
