use super::typography::Text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// What can be done about it.
    pub children: Html,
}

/// A sentence that wants attention.
#[styled_component]
pub fn Banner(Props { text, children }: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: var(--space-2) var(--space-3);
        padding: var(--space-2) var(--space-3);
        border: 1px solid var(--gold-edge);
        border-radius: var(--radius-md);
        background: var(--gold-tint);
        font-size: var(--text-sm);
        --button-text: var(--text-sm);
        --primary-tint: var(--surface);
        & > p {
            flex: 1 1 11rem;
        }
        "#
    );
    html! {
        <div {class}>
            <p><Text {text} /></p>
            { children.clone() }
        </div>
    }
}
