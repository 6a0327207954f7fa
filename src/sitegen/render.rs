//! Renders the app's components at build time.

use std::error::Error;
use stylist::manager::{StaticReader, StyleManager, render_static};
use yew::LocalServerRenderer;
use yew::prelude::*;

/// Renders the parts of one page, and collects the styles that they use.
pub struct PageRenderer {
    manager: StyleManager,
    reader: StaticReader,
}

impl PageRenderer {
    pub fn new() -> Result<Self, stylist::Error> {
        let (writer, reader) = render_static();
        // The program numbers its own classes, which must not collide with these.
        let builder = StyleManager::builder().prefix("static".into());
        let manager = builder.writer(writer).build()?;
        Ok(Self { manager, reader })
    }

    pub async fn render_part(&self, children: Html) -> String {
        render_markup(html! {
            <ContextProvider<StyleManager> context={&self.manager}>
                { children }
            </ContextProvider<StyleManager>>
        })
        .await
    }

    /// Returns a `<style>` element for each style that was rendered.
    pub fn into_styles(self) -> Result<String, Box<dyn Error>> {
        let mut styles = String::new();
        let style_data = self.reader.read_style_data();
        style_data.write_static_markup(&mut styles)?;
        Ok(collapse_whitespace(&styles))
    }
}

pub fn collapse_whitespace(css: &str) -> String {
    Vec::from_iter(css.split_ascii_whitespace()).join(" ")
}

/// Renders markup that has no styles.
pub async fn render_markup(children: Html) -> String {
    LocalServerRenderer::<Root>::with_props(Props { children })
        .hydratable(false)
        .render()
        .await
}

#[derive(PartialEq, Properties)]
struct Props {
    children: Html,
}

#[component]
fn Root(Props { children }: &Props) -> Html {
    children.clone()
}
