use crate::router::Route;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Tab {
    pub label: &'static str,
    pub to: Route,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub tabs: Vec<Tab>,
    pub current: Option<Route>,
}

/// Links to the parts of a place.
#[styled_component]
pub fn Tabs(
    Props {
        name,
        tabs,
        current,
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        border-radius: var(--radius-full);
        background: var(--overlay);
        a {
            display: grid;
            min-width: var(--touch-size);
            min-height: var(--touch-size);
            padding: 4px;
            border-radius: inherit;
            color: var(--ink);
            font-size: var(--text-sm);
            font-weight: 700;
            text-decoration: none;
            outline-offset: -3px;
        }
        span {
            display: grid;
            place-items: center;
            padding-inline: min(0.875rem, 2.4vw);
            border-radius: inherit;
        }
        @media (max-height: 30rem) {
            span {
                padding-inline: 0.5rem;
            }
        }
        a:hover span {
            text-decoration: underline;
        }
        [aria-current] span {
            background: var(--surface-raised);
            box-shadow: 0 1px 3px var(--shadow);
        }
        @media (forced-colors: active) {
            [aria-current] span {
                border: 2px solid;
            }
        }
        "#
    );
    html! {
        <nav {class} aria-label={*name}>
            for Tab { label, to } in tabs {
                <a
                    key={*label}
                    href={to.href()}
                    aria-current={(current.as_ref() == Some(to)).then_some("true")}
                >
                    <span>{ *label }</span>
                </a>
            }
        </nav>
    }
}
