//! Completes `index.html`.

use super::articles::text::cover;
use super::markup::Markup;
use super::site::Site;
use super::styles::{format_style_element, is_used_in};
use super::{articles, first_paint, listing};
use crate::components::StyleSource;
use std::error::Error;
use std::path::Path;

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
    page.fill("{frame}", &first_paint::render_frame().await)?;
    page.fill("{first boards}", &first_paint::render_first_boards().await)?;
    page.fill("{articles}", &articles::render_list().await)?;

    let is_prerendered = |source: &StyleSource| is_used_in(source, &page.0);
    let first_styles = format_style_element(is_prerendered)?;
    let other_styles = format_style_element(|source| {
        !is_prerendered(source) && !Path::new(source.file).starts_with("src/sitegen")
    })?;
    page.add_before("</head>", &first_styles)?;
    // What only the program needs comes last, so that it does not delay the first paint.
    let bindings = format!(r#"<script id="bindings">{}</script>"#, program.bindings);
    page.add_before("</body>", &(other_styles + &bindings))?;
    page.join_scripts();
    Ok(page)
}
