//! `404.html`. Without it, some hosts serve `index.html` for every unknown path.

use super::markup::Markup;
use super::site::Site;
use super::static_page::render_static_page;
use super::theme;
use crate::text::app::{self, NAME};
use std::error::Error;
use stylist::yew::styled_component;
use yew::prelude::*;

const TITLE: &str = "Page not found";

/// A host serves this page at any depth, so it has no relative URL. Without `site`, it links to
/// the root of the origin.
pub async fn render_page(site: Option<&Site>) -> Result<Markup, Box<dyn Error>> {
    let home_url = site.map_or("/", |site| site.base_url.as_str()).to_owned();
    let head = format!("<title>{}</title>{}", app::tab_title(TITLE), theme::head());
    render_static_page(&head, html! { <NotFound {home_url} /> }).await
}

#[derive(PartialEq, Properties)]
struct Props {
    home_url: AttrValue,
}

#[styled_component]
fn NotFound(Props { home_url }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        align-content: center;
        justify-items: center;
        gap: var(--space-3);
        padding: var(--gutter);
        text-align: center;
        a {
            padding: var(--space-3);
            font-weight: 700;
        }
        "#
    );
    html! {
        <main {class}>
            <h1>{ TITLE }</h1>
            <p>{ "There is no page at this address. Check the link for a typing mistake." }</p>
            <a href={home_url}>{ format!("Go to {NAME}") }</a>
        </main>
    }
}
