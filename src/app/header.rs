use crate::components::controls::{Dropdown, DropdownContent};
use crate::router::Route;
use crate::text::app;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Option<Route>,
}

/// One row. On a narrow screen the secondary links move into a menu.
#[styled_component]
pub fn Header(Props { route }: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        align-items: center;
        gap: var(--space-2);
        min-height: var(--header-height);
        padding-inline: var(--gutter);
        background: var(--surface);
        box-shadow: 0 -1px var(--line) inset;
        nav {
            display: flex;
            flex: 1;
            flex-wrap: wrap;
            align-items: center;
        }
        .links {
            display: flex;
            flex-wrap: wrap;
        }
        .links > a {
            display: grid;
            place-items: center;
            min-width: var(--touch-size);
            min-height: var(--header-height);
            padding-inline: min(0.875rem, 2.4vw);
            outline-offset: -3px;
            color: var(--muted);
            font-weight: 700;
            text-decoration: none;
        }
        .links > :hover,
        .links > [aria-current] {
            color: var(--primary);
        }
        .links > [aria-current] {
            text-decoration-line: underline;
            text-decoration-thickness: 3px;
            text-underline-offset: calc(var(--header-height) / 2 - 0.35em - 3px);
        }
        .secondary {
            display: none;
            margin: 0 -0.875rem 0 auto;
        }
        .menu {
            --button-padding: var(--space-2);
            margin: 0 calc(-1 * var(--space-2)) 0 auto;
        }
        .menu > summary.button {
            color: var(--muted);
            font-size: inherit;
        }
        @media (min-height: 30.01rem) {
            &.sticky {
                position: sticky;
                z-index: 3;
                top: 0;
            }
        }
        @media (min-width: 44rem) {
            gap: var(--space-4);
            .secondary {
                display: flex;
            }
            .menu {
                display: none;
            }
        }
        "#
    );
    let section = route.as_ref().map(get_section);
    let render_links = |links: [(&'static str, Route); 3]| {
        html! {
            for (label, to) in links {
                <a
                    href={to.href()}
                    aria-current={(section.as_ref() == Some(&to)).then_some("page")}
                >
                    { label }
                </a>
            }
        }
    };
    let primary_links = render_links([
        ("Play", Route::PLAY),
        ("Learn", Route::LEARN),
        ("Solve", Route::Solve(Box::default())),
    ]);
    let secondary_links = render_links([
        ("Statistics", Route::Stats),
        ("Settings", Route::Settings),
        ("Help", Route::Help),
    ]);
    // The journey map opens scrolled to the next level, so its header stays in view.
    let is_sticky = *route == Some(Route::Journey);
    html! {
        <header class={classes!(style, is_sticky.then_some("sticky"))}>
            <Brand />
            <nav aria-label="Pages">
                <div class="links">{ primary_links }</div>
                <div class="links secondary">{ secondary_links.clone() }</div>
                <Dropdown label="Menu" content={DropdownContent::ListBelow(secondary_links)} class="menu" />
            </nav>
        </header>
    }
}

/// Returns the header link whose section contains `route`.
fn get_section(route: &Route) -> Route {
    match route {
        Route::Play(_) | Route::Journey => Route::PLAY,
        Route::Lesson(_) | Route::Visualizer(_) | Route::Worksheet(_) => Route::LEARN,
        Route::Solve(_) => Route::Solve(Box::default()),
        other => other.clone(),
    }
}

#[styled_component]
fn Brand() -> Html {
    let class = css!(
        r#"
        display: flex;
        flex: none;
        align-items: center;
        gap: var(--space-2);
        font-size: var(--text-lg);
        font-weight: 800;
        letter-spacing: -0.02em;
        span {
            display: none;
        }
        @media (min-width: 35rem) {
            span {
                display: inline;
            }
        }
        "#
    );
    html! {
        <p {class} translate="no">
            <svg width="22" height="28" viewBox="1 0 22 28" aria-hidden="true">
                <path
                    d="M12 1C8 8 2 12 2 18a10 9.5 0 0 0 20 0c0-6-6-10-10-17z"
                    fill="var(--primary)"
                />
                <path
                    d="M7 18a5 5 0 0 0 4 5"
                    fill="none"
                    stroke="var(--surface)"
                    stroke-width="2"
                    stroke-linecap="round"
                />
            </svg>
            <span>{ app::NAME }</span>
        </p>
    }
}
