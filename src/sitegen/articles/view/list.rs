use crate::sitegen::articles::text::article::{self, Article};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub current: Option<Article>,
}

/// At the foot of the app, and of every article.
#[styled_component]
pub fn ArticleList(&Props { current }: &Props) -> Html {
    let style = css!(
        r#"
        padding: var(--space-4) var(--gutter) var(--space-5);
        border-top: 1px solid var(--line);
        font-size: var(--text-sm);
        ul {
            columns: 9rem 4;
            column-gap: var(--space-3);
            padding: 0;
            list-style: none;
        }
        a {
            display: flex;
            align-items: center;
            min-height: var(--touch-size);
            color: var(--muted);
            line-height: 1.2;
            break-inside: avoid;
        }
        [aria-current] {
            color: var(--ink);
            font-weight: 700;
            text-decoration: none;
        }
        "#
    );
    html! {
        <nav class={classes!("unprinted", style)} aria-label="Articles">
            <p class="caption">{ article::LIST }</p>
            <ul>
                for article in Article::all() {
                    <li>
                        <a
                            href={article.cover().file}
                            aria-current={(current == Some(article)).then_some("page")}
                        >
                            { article.cover().name }
                        </a>
                    </li>
                }
            </ul>
        </nav>
    }
}
