use super::icon::{IconButton, Symbol};
use super::typography::Text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    /// It has no background, for text that belongs to the page.
    Plain,
    Tip,
    Warning,
    Danger,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    #[prop_or_default]
    pub tone: Tone,
    /// Adds a Dismiss button.
    #[prop_or_default]
    pub ondismiss: Option<Callback<MouseEvent>>,
    /// One button or link.
    #[prop_or_default]
    pub children: Html,
}

/// A sentence and its buttons. On a phone, it is one row of up to three lines.
#[styled_component]
pub fn NoticeBar(props: &Props) -> Html {
    let style = css!(
        r#"
        --button-text: 1em;
        --button-padding: var(--space-2);
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: end;
        max-width: 48rem;
        border: 1px solid var(--line);
        border-radius: var(--radius-md);
        background: var(--surface);
        font-size: var(--text-sm);
        line-height: 1.15;
        text-align: center;
        & > p {
            flex: 1 1 auto;
            padding: max(0px, 1em - 14px) var(--space-2);
            text-wrap: balance;
        }
        & > p:only-child {
            padding-block: 3px;
        }
        & > p:not(:only-child) {
            flex-basis: 7rem;
            padding-right: var(--space-1);
            text-align: left;
        }
        .actions {
            display: flex;
        }
        .actions > .button {
            max-width: 7em;
            background: none;
            text-decoration: underline;
        }
        .actions > button.button {
            max-width: 5.25em;
        }
        &.plain {
            border-color: transparent;
            background: none;
        }
        &.plain > p {
            padding-inline: 0;
        }
        &.tip {
            border-color: var(--ink);
            background: var(--ink);
            color: var(--surface);
            font-weight: 700;
            forced-color-adjust: none;
        }
        &.tip button {
            outline-color: currentColor;
        }
        &.warning {
            border-color: var(--gold-ink);
            background: var(--gold-tint);
        }
        &.danger {
            border-color: var(--danger);
            background: var(--danger-tint);
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            font-size: var(--text-md);
            & > p {
                padding-inline: var(--space-3);
            }
            .actions > a.button,
            .actions > button.button {
                max-width: none;
            }
        }
        "#
    );
    let tone_class = match props.tone {
        Tone::Neutral => None,
        Tone::Plain => Some("plain"),
        Tone::Tip => Some("tip"),
        Tone::Warning => Some("warning"),
        Tone::Danger => Some("danger"),
    };
    let has_actions = props.ondismiss.is_some() || props.children != Html::default();
    html! {
        <div class={classes!("notice", style, tone_class)}>
            <p><Text text={&props.text} /></p>
            if has_actions {
                <div class="actions">
                    { props.children.clone() }
                    if let Some(onclick) = &props.ondismiss {
                        <IconButton symbol={Symbol::Close} name="Dismiss" {onclick} />
                    }
                </div>
            }
        </div>
    }
}
