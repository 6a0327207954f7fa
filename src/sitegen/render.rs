//! Renders the app's components at build time.

use yew::LocalServerRenderer;
use yew::prelude::*;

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
