use super::typography::Text;
use crate::text::number;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: u32,
    pub label: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub figures: Vec<Figure>,
}

/// A row of large numbers, each above its label.
#[styled_component]
pub fn Figures(Props { figures }: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: var(--space-3) 0;
        text-align: center;
        div {
            display: flex;
            flex: 1 1 5.25rem;
            flex-direction: column-reverse;
            justify-content: start;
            max-width: 9rem;
        }
        dt {
            color: var(--muted);
            font-size: var(--text-sm);
        }
        dd {
            font-size: var(--text-xl);
            font-weight: 800;
            line-height: 1.15;
        }
        "#
    );
    html! {
        <dl class={classes!("totals", style)}>
            for &Figure { value, label } in figures {
                <div>
                    <dt><Text text={label} /></dt>
                    <dd><Text text={number(value.into())} /></dd>
                </div>
            }
        </dl>
    }
}
