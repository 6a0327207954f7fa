use super::typography::{Note, Text};
use crate::router::Route;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq)]
pub struct ListedLink {
    pub to: Route,
    pub title: String,
    pub note: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub links: Vec<ListedLink>,
    /// For each link.
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

/// Links, each with a line beneath.
#[styled_component]
pub fn LinkList(Props { links, test_id }: &Props) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
        gap: var(--space-1) var(--space-5);
        a {
            display: flex;
            align-items: end;
            min-height: var(--touch-size);
            font-weight: 700;
        }
        "#
    );
    html! {
        <ul class={classes!("entries", style)}>
            for link in links {
                <li>
                    <a href={link.to.href()} data-testid={*test_id}>
                        <Text text={link.title.clone()} />
                    </a>
                    <Note text={link.note.clone()} />
                </li>
            }
        </ul>
    }
}
