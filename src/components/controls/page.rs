use super::page_heading::use_page_heading;
use super::typography::{Text, TextProps};
use crate::text::app;
use gloo::utils::document;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
    /// Reduces the vertical spacing, for a page that must fit one screen.
    #[prop_or_default]
    pub is_compact: bool,
}

#[styled_component]
pub fn Page(props: &Props) -> Html {
    let style = css!(
        r#"
        display: grid;
        gap: var(--space-4);
        padding: var(--space-5) var(--gutter);
        &.compact {
            gap: var(--space-3);
            padding-top: var(--space-2);
        }
        "#
    );
    let class = classes!(style, props.is_compact.then_some("compact"));
    html! { <div {class}>{ props.children.clone() }</div> }
}

#[derive(PartialEq, Properties)]
pub struct ColumnsProps {
    pub children: Html,
}

/// Lays out its children in equal columns on a wide screen, and in one column otherwise.
#[styled_component]
pub fn Columns(ColumnsProps { children }: &ColumnsProps) -> Html {
    let class = css!(
        r#"
        & > * {
            margin-bottom: var(--space-4);
            break-inside: avoid;
        }
        @media (min-width: 60rem) {
            columns: 2;
            column-gap: var(--space-4);
        }
        "#
    );
    html! { <div {class}>{ children.clone() }</div> }
}

/// A page's heading, which also names the tab.
#[component]
pub fn Heading(TextProps { text, class }: &TextProps) -> Html {
    let heading = use_page_heading();
    let title = if heading.is_home {
        app::HOME_TITLE.into()
    } else {
        text.clone()
    };
    use_effect_with(title, |title| document().set_title(&app::tab_title(title)));
    html! {
        <h1 ref={heading.node} class={class.clone()} tabindex="-1">
            <Text {text} />
        </h1>
    }
}
