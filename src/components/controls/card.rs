use super::typography::Text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub title: Option<AttrValue>,
}

/// A box on the page, adjusted by `--card-padding`, `--card-gap` and `--card-border`.
#[styled_component]
pub fn Card(
    Props {
        children,
        class,
        title,
    }: &Props,
) -> Html {
    // With no weight of their own, these rules give way to any class that the card is given.
    let style = css!(
        r#"
        :where(&) {
            display: grid;
            align-content: start;
            gap: var(--card-gap, var(--space-3));
            padding: var(--card-padding);
            border: var(--card-border, 1px solid var(--line));
            border-radius: var(--radius-lg);
            background: var(--surface);
        }
        "#
    );
    html! {
        <section class={classes!("card", style, class.clone())}>
            if let Some(title) = title {
                <h2><Text text={title} /></h2>
            }
            { children.clone() }
        </section>
    }
}
