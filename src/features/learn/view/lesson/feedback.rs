use crate::components::controls::Text;
use crate::platform::screen;
use crate::text::unbroken;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It begins with the mark, in words.
    pub text: AttrValue,
    pub is_right: bool,
}

/// What is said of an answer. It brings itself into view.
#[styled_component]
pub fn Feedback(Props { text, is_right }: &Props) -> Html {
    let style = css!(
        r#"
        padding: var(--space-2) var(--space-3);
        border: 1px solid var(--gold-ink);
        border-radius: var(--radius-md);
        background: var(--gold-tint);
        font-size: var(--text-sm);
        scroll-margin: var(--space-3);
        &.right {
            border-color: var(--success);
            background: var(--success-tint);
        }
        "#
    );
    let node = use_node_ref();
    use_effect_with((node.clone(), text.clone()), |(node, _)| {
        screen::bring_into_view(node)
    });
    html! {
        <p ref={node} class={classes!("feedback", style, is_right.then_some("right"))}>
            <Text text={unbroken(text)} />
        </p>
    }
}
