//! Text that survives the browser's Translate.
//!
//! Translate swaps each text node for its own, and Yew would go on updating the old one, or panic
//! on inserting beside it. So text that can change, or has siblings that can, gets an element keyed
//! by its words: when they change, Yew replaces the element and never touches the text node.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Text(TextProps { text, class }: &TextProps) -> Html {
    html! { <span key={text.as_str()} class={class.clone()}>{ text }</span> }
}

/// A quiet line of explanation.
#[component]
pub fn Note(TextProps { text, class }: &TextProps) -> Html {
    html! { <p key={text.as_str()} class={classes!("note", class.clone())}>{ text }</p> }
}

#[derive(PartialEq, Properties)]
pub struct UnseenProps {
    pub text: AttrValue,
}

/// For the ear only.
#[component]
pub fn Unseen(UnseenProps { text }: &UnseenProps) -> Html {
    html! { <span key={text.as_str()} class="unseen">{ text }</span> }
}

/// A place in a drawing: so far across, and so far down.
pub type Point = (i32, i32);

#[derive(PartialEq, Properties)]
pub struct SvgTextProps {
    pub at: Point,
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn SvgText(SvgTextProps { at, text, class }: &SvgTextProps) -> Html {
    let (x, y) = at;
    html! {
        <text key={text.as_str()} class={class.clone()} x={x.to_string()} y={y.to_string()}>
            { text }
        </text>
    }
}
