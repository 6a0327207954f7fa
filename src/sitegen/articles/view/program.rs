use crate::components::controls::Button;
use crate::features::learn::{CodeBlock, Listing};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub listing: Listing,
}

/// A program and its Copy button, which `static/article.js` handles.
#[styled_component]
pub fn Program(Props { name, listing }: &Props) -> Html {
    let style = css!(
        r#"
        .copy {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            gap: 0 var(--space-3);
            margin-top: var(--space-2);
        }
        @media (min-width: 35rem) {
            --code-text: var(--text-sm);
        }
        @media (scripting: none) {
            .copy {
                display: none;
            }
        }
        @media print {
            --code-text: var(--text-xs);
            break-inside: avoid;
            /* The longest program then fits on one page. */
            code {
                line-height: 1.2;
            }
        }
        "#
    );
    html! {
        <div class={classes!("program", style)}>
            <CodeBlock listing={Rc::new(listing.clone())} {name} />
            <div class="copy unprinted">
                <Button
                    label="Copy"
                    name={format!("Copy: {name}")}
                    onclick={Callback::noop()}
                />
                <output class="note" />
            </div>
        </div>
    }
}
